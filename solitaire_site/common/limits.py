"""The server's limits on sizes, rates and queues. docs/limits.md explains them."""

from typing import NamedTuple


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int


ACTIONS_IN_A_GAME = 10_000
ACTIONS_IN_A_BATCH = 100
REQUEST_BYTES = 512 * 1024
BODY_SECONDS = 30
DEAL_CHARACTERS = 10_000
DEAL_LINES = 200
MOVES_IN_A_SOLUTION = 1000

# Mining puzzles in the background, when few are left.
REFILL_GAMES = 150
REFILL_EVERY_SECONDS = 600
REFILL_UP_TO = 5000

# The quota of processor time, for one visitor in each worker.
WORK_FREE_SECONDS = 0.005  # of each request
WORK_AT_ONCE_SECONDS = 2
WORK_SHARE = 0.2
WORK_WAIT_SECONDS = 5
REQUESTS_AT_ONCE = 4
WAITING_BYTES = 32 * 1024 * 1024
# A turn of that quota is one request, so a batch must not be a way to make it long.
BATCH_SECONDS = 0.25

MS_FOR_A_MOVE_BY_HAND = 100
CLOCK_STEP_MS = 2000  # the clocks of two servers may differ by less

# The longest game, and the finish that may follow its last action.
MOVES_IN_A_REPLAY = ACTIONS_IN_A_GAME + 1000
# Common proxies refuse a request line of more than 8 KB.
LINK_CHARACTERS = 8000

IMPORT_BYTES = 32 * 1024 * 1024
RECORDS_IN_AN_IMPORT = 50_000
RECORDS_IN_A_SYNC = 500
RECORDS_IN_AN_ACCOUNT = 100_000
MISTAKES_IN_A_SUMMARY = 20
SUMMARIES_IN_A_SYNC = 50

SOLVER_RATE = Rate("solver", times=300, seconds=60)
SOLVER_SECONDS = 2  # for one answer, with its wait
SOLVER_SEARCHES = 1  # at a time, in each worker
SOLVER_QUEUE = 8
SUMMARY_SECONDS = 3  # of processor time, for one game
SUMMARY_WAIT_SECONDS = 12  # with its rests
PREPARING_QUEUE = 8
# A date takes about two seconds, so this is about a visitor's share of a worker.
PREPARING_RATE = Rate("preparing", times=1, seconds=10)
# Drawing one holds up a worker's moves for a moment.
PREVIEW_RATE = Rate("preview", times=20, seconds=60)

NAME_CHARACTERS = 30
SIGN_UP_RATE = Rate("sign-up", times=20, seconds=60)
CONFIRMATION_RATE = Rate("confirmation", times=5, seconds=900)
WRONG_PASSWORD_RATE = Rate("wrong-password", times=5, seconds=300)
SYNC_RATE = Rate("sync", times=600, seconds=300)
DOWNLOAD_RATE = Rate("download", times=10, seconds=3600)
LEADERBOARD_PAGES = 40
EDIT_RATE = Rate("edit", times=30, seconds=300)
POST_CHARACTERS = 2000
POST_LINES = 50
POST_RATE = Rate("post", times=10, seconds=300)
REPORT_RATE = Rate("report", times=20, seconds=3600)

MEMBERS_IN_A_GROUP = 100
GROUPS_FOR_A_PERSON = 20
GUESTS_IN_A_BROWSER = 8
MAKING_RATE = Rate("making", times=30, seconds=3600)
# A whole office may join from one address.
JOINING_RATE = Rate("joining", times=150, seconds=3600)
GAMES_IN_A_REPORT = 4
LATE_DAYS = 7
IDLE_DAYS = 365
