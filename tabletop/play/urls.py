from django.urls import path

from tabletop.play import views

urlpatterns = [
    path("characters/<slug:public_id>/ask/<key>", views.ask, name="ask"),
    path("characters/<slug:public_id>/act/<key>", views.act, name="act"),
]
