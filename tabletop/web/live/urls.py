from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.live import views

urlpatterns = [
    path(f"{CAMPAIGN}/version", views.version, name="version"),
]
