from django.urls import path

from tabletop.web.house_rules import views
from tabletop.web.kit.addresses import CAMPAIGN

urlpatterns = [
    path(f"{CAMPAIGN}/rules/", views.switches, name="house_rules"),
    path(f"{CAMPAIGN}/rules/game/", views.in_force, name="rules_in_force"),
    path(f"{CAMPAIGN}/rules/preview/", views.preview, name="preview_house_rules"),
    path(f"{CAMPAIGN}/rules/save/", views.save, name="save_house_rules"),
]
