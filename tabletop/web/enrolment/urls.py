from django.urls import path

from tabletop.web.enrolment import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(
        f"{CAMPAIGN}/build/", get_or_post(views.ask_to_build, views.build), name="build_in_campaign"
    ),
    path(
        f"{CAMPAIGN}/bring/", get_or_post(views.ask_to_bring, views.bring), name="bring_to_campaign"
    ),
    path(
        f"{CHARACTER}/withdraw/",
        get_or_post(views.ask_to_withdraw, views.withdraw),
        name="withdraw",
    ),
]
