from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.members import views

urlpatterns = [
    path(f"{CAMPAIGN}/people/", views.people, name="people"),
    path(
        f"{CAMPAIGN}/people/<slug:member_id>/",
        get_or_post(views.ask_to_manage, views.manage),
        name="manage_member",
    ),
    path(f"{CAMPAIGN}/people/<slug:member_id>/link/", views.offer_seat, name="offer_seat"),
    path(f"{CAMPAIGN}/invite/", views.invite, name="invite"),
    path(f"{CAMPAIGN}/leave/", get_or_post(views.ask_to_leave, views.leave), name="leave"),
    path("join/<slug:token>/", views.invitation, name="invitation"),
    path("join/<slug:token>/accept/", views.join, name="join"),
    path("seat/<slug:token>/", views.offered_seat, name="offered_seat"),
    path("seat/<slug:token>/accept/", views.take_seat_again, name="take_seat_again"),
]
