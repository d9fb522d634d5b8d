from django.urls import path

from tabletop.web.kit.addresses import CHARACTER
from tabletop.web.sharing import views

urlpatterns = [
    path(f"{CHARACTER}/share/", views.share, name="share"),
    path(f"{CHARACTER}/share/link/", views.set_link, name="set_share_link"),
    path(f"{CHARACTER}/share/notes/", views.share_notes, name="share_notes"),
    path("shared/<slug:token>/", views.sheet, name="shared_sheet"),
    path("shared/<slug:token>/portrait.jpg", views.portrait, name="shared_portrait"),
    path("rolls/<slug:entry_id>/", views.roll, name="shared_roll"),
]
