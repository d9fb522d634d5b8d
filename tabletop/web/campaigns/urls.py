from django.urls import path

from tabletop.web.campaigns import views
from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path("campaigns/", views.my_campaigns, name="campaigns"),
    path("campaigns/new/", get_or_post(views.ask_to_start, views.start), name="start_campaign"),
    path(
        f"{CAMPAIGN}/settings/",
        get_or_post(views.ask_to_configure, views.configure),
        name="configure",
    ),
    path(
        f"{CAMPAIGN}/delete/",
        get_or_post(views.ask_to_delete, views.delete),
        name="delete_campaign",
    ),
    path(f"{CAMPAIGN}/restore/", views.restore, name="restore_campaign"),
]
