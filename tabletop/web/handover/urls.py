from django.urls import path

from tabletop.web.handover import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER

urlpatterns = [
    path(f"{CHARACTER}/hand-over/", views.offer, name="offer_handover"),
    path(f"{CAMPAIGN}/hand-back/", views.hand_back, name="hand_back"),
    path("take-over/<slug:token>/", views.invitation, name="handover"),
    path("take-over/<slug:token>/accept/", views.take_over, name="take_over"),
]
