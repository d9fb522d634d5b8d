from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import asks_again, get_or_post
from tabletop.web.play import views

urlpatterns = [
    path(f"{CHARACTER}/ask/<key>", views.ask, name="ask"),
    path(f"{CHARACTER}/act/<key>", asks_again(views.ask, views.act), name="act"),
    path(f"{CAMPAIGN}/roll/", get_or_post(views.ask_to_roll, views.roll), name="roll"),
]
