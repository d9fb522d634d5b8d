from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.pitch import views

urlpatterns = [
    path(f"{CAMPAIGN}/pitch/", get_or_post(views.ask_to_write, views.write), name="write_pitch"),
    path("join/<slug:token>/banner.jpg", views.invited_banner, name="invited_banner"),
]
