from django.urls import path, re_path

from solitaire_site.groups import change_views, joining_views, member_views, reports, signing_in

_GROUP = r"^solitaire/groups/(?P<key>[0-9a-f]{16})"

urlpatterns = [
    path("solitaire/groups", joining_views.groups_page, name="groups"),
    path("solitaire/groups/join/<str:token>", joining_views.invitation, name="group-invitation"),
    path("solitaire/groups/link/<str:token>", joining_views.private_link, name="group-link"),
    path("solitaire/groups/paste", joining_views.paste_link, name="group-paste"),
    path("solitaire/groups/switch", joining_views.switch_guest, name="group-switch"),
    path("solitaire/groups/is-this-you", signing_in.is_this_you, name="is-this-you"),
    path("solitaire/groups/report", reports.report, name="group-report"),
    re_path(rf"{_GROUP}\Z", member_views.group_page, name="group"),
    re_path(rf"{_GROUP}/invite\Z", member_views.invite, name="group-invite"),
    re_path(rf"{_GROUP}/replay\Z", member_views.watch, name="group-replay"),
    re_path(rf"{_GROUP}/settings\Z", change_views.settings_page, name="group-settings"),
    re_path(rf"{_GROUP}/settings/(?P<what>[a-z-]+)\Z", change_views.change, name="group-change"),
]
