from django.urls import path, re_path

from solitaire_site.offline import views

urlpatterns = [
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("solitaire/offline", views.offline_page, name="offline"),
    path("solitaire/offline/deals", views.spare_deals, name="spare-deals"),
    re_path(
        r"^solitaire/offline/(?P<kind>random|winnable|practice)\Z",
        views.empty_table,
        name="empty-table",
    ),
]
