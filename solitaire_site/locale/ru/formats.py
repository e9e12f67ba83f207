"""After a day, Django leaves the month in the nominative."""

MONTH_DAY_FORMAT = "j E"
