from django.urls import path

from solitaire_site.guide import views

urlpatterns = [path("solitaire/rules", views.rules_page, name="rules")]
