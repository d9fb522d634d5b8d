from django.urls import include, path

from tabletop.web.games import views

urlpatterns = [
    path("", views.home, name="home"),
    path("", include("tabletop.web.builder.urls")),
    path("", include("tabletop.campaigns.urls")),
    path("", include("tabletop.chronicle.urls")),
    path("", include("tabletop.encounters.urls")),
    path("", include("tabletop.party.urls")),
    path("", include("tabletop.characters.urls")),
    path("", include("tabletop.history.urls")),
    path("", include("tabletop.inventory.urls")),
    path("", include("tabletop.play.urls")),
    path("", include("tabletop.printing.urls")),
    path("", include("tabletop.sharing.urls")),
    path("", include("tabletop.transfer.urls")),
    path("account/", include("tabletop.web.accounts.urls")),
    path("games/<slug>/", views.examples, name="examples"),
    path("games/<slug>/rules/", views.rules, name="rules"),
    path("themes.css", views.stylesheet, name="themes"),
]

handler404 = "tabletop.web.kit.errors.not_found"
# django-allauth looks for this one.
handler429 = "tabletop.web.kit.errors.too_often"
