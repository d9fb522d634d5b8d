from django.urls import path

from tabletop.web.copying import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER, DAY, FIGHT

urlpatterns = [
    path(f"{CHARACTER}/share/copy/", views.sheet, name="copy_sheet"),
    path(f"{CAMPAIGN}/standings/copy/", views.standings, name="copy_standings"),
    path(f"{DAY}/copy/", views.bill, name="copy_bill"),
    path(f"{FIGHT}/calls/<slug:call_id>/copy/<span>/", views.fight, name="copy_fight"),
    path("rolls/<slug:entry_id>/copy/", views.roll, name="copy_roll"),
]
