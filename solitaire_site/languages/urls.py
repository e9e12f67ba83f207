from django.urls import path

from solitaire_site.languages import views

urlpatterns = [
    path("solitaire/language", views.choose, name="choose-language"),
    path(
        "solitaire/scripts/<release>/<language>/<path:name>",
        views.translated_bundle,
        name="translated-bundle",
    ),
]
