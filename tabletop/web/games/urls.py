from django.urls import path

from tabletop.web.games import views

urlpatterns = [
    path("", views.home, name="home"),
    path("games/<slug>/", views.examples, name="examples"),
    path("games/<slug>/rules/", views.rules, name="rules"),
    path("themes.css", views.stylesheet, name="themes"),
]
