from django.urls import path

from tabletop.web.inventory import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CHARACTER}/gear/", views.gear, name="inventory"),
    path(f"{CHARACTER}/give/<what>/", get_or_post(views.ask_to_give, views.give), name="give"),
    path(f"{CAMPAIGN}/stash/", views.stash, name="stash"),
]
