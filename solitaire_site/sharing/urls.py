from django.urls import path, re_path

from solitaire_site.sharing import discovery, views

urlpatterns = [
    path("solitaire/replay/<str:code>/frames/<int:chunk>", views.replay_frames),
    re_path(r"^solitaire/replay/(?P<code>[^/]*)\Z", views.replay_page, name="replay"),
    re_path(
        r"^solitaire/(?P<day>\d{4}-\d\d-\d\d)/preview\.png\Z",
        discovery.daily_preview,
        name="preview",
    ),
    re_path(rf"^icons/(?P<name>{'|'.join(discovery.ICONS)})\.png\Z", discovery.icon),
    path("favicon.ico", discovery.favicon),
    path("manifest.webmanifest", discovery.manifest),
    path("robots.txt", discovery.robots),
]
