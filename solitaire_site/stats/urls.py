from django.urls import path
from django.views.generic import TemplateView

from solitaire_site import limits
from solitaire_site.daily.dates import FIRST_DAY

# The page is the same for everybody: its script draws what the browser has kept.
_page = TemplateView.as_view(
    template_name="stats/page.html", extra_context={"limits": limits, "first_day": FIRST_DAY}
)

urlpatterns = [path("solitaire/stats", _page, name="stats")]
