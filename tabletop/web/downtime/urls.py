from django.urls import path

from tabletop.web.downtime import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CAMPAIGN}/downtime/", views.between, name="downtime"),
    path(
        f"{CAMPAIGN}/downtime/pass/",
        get_or_post(views.ask_to_pass, views.let_pass),
        name="pass_time",
    ),
    path(f"{CHARACTER}/pursuit/", views.choose, name="choose_pursuit"),
]
