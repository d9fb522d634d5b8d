from django.urls import path

from tabletop.web.builder import views

urlpatterns = [
    path("games/<slug>/start/", views.start, name="start"),
    path("characters/<slug:public_id>/build/<step>/", views.builder, name="builder"),
    path("characters/<slug:public_id>/build/<step>/choose/", views.choose, name="choose"),
    path("characters/<slug:public_id>/surprise/", views.surprise, name="surprise"),
    path("characters/<slug:public_id>/set-aside/", views.set_aside, name="set_aside"),
    path("characters/<slug:public_id>/finish/", views.finish, name="finish"),
]
