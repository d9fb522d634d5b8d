from django.urls import path

from tabletop.sharing import public, views

_FIGHTS = "campaigns/<slug:campaign_id>/fights"

urlpatterns = [
    path("characters/<slug:public_id>/share/", views.share, name="share"),
    path("characters/<slug:public_id>/share/link/", views.set_link, name="set_share_link"),
    path("characters/<slug:public_id>/share/copy/", views.copy_sheet, name="copy_sheet"),
    path(
        "campaigns/<slug:campaign_id>/standings/copy/", views.copy_standings, name="copy_standings"
    ),
    path(
        f"{_FIGHTS}/<slug:encounter_id>/calls/<slug:call_id>/copy/<span>/",
        views.copy_fight,
        name="copy_fight",
    ),
    path("shared/<slug:token>/", public.sheet, name="shared_sheet"),
    path("shared/<slug:token>/sheet.pdf", public.sheet_pdf, name="shared_pdf"),
    path("shared/<slug:token>/portrait.jpg", public.portrait, name="shared_portrait"),
    path("rolls/<slug:entry_id>/", public.roll, name="shared_roll"),
    path("rolls/<slug:entry_id>/copy/", views.copy_roll, name="copy_roll"),
]
