from django.urls import path

from tabletop.web.consent import views
from tabletop.web.kit.addresses import CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CHARACTER}/requests/<slug:request_id>/consent/", views.agree, name="consent"),
    path(
        f"{CHARACTER}/requests/<slug:request_id>/decline/",
        get_or_post(views.ask_to_decline, views.decline),
        name="decline",
    ),
    path(f"{CHARACTER}/requests/dismiss/", views.dismiss_declined, name="dismiss_declined"),
]
