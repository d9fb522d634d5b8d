from django.urls import path

from tabletop.web.builder import views
from tabletop.web.kit.addresses import CHARACTER

urlpatterns = [
    path("games/<slug>/start/", views.start, name="start"),
    path(f"{CHARACTER}/build/<step>/", views.one_step, name="builder"),
    path(f"{CHARACTER}/build/<step>/choose/", views.choose, name="choose"),
    path(f"{CHARACTER}/surprise/", views.surprise, name="surprise"),
    path(f"{CHARACTER}/set-aside/", views.set_aside, name="set_aside"),
    path(f"{CHARACTER}/finish/", views.finish, name="finish"),
]
