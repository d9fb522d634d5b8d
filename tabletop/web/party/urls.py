from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.party import views

urlpatterns = [
    path(f"{CAMPAIGN}/", views.dashboard, name="dashboard"),
    path(f"{CAMPAIGN}/summary/", views.summary, name="party_summary"),
]
