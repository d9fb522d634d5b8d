from django.urls import path

from tabletop.web.characters import views
from tabletop.web.kit.addresses import CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path("characters/", views.my_characters, name="characters"),
    path(f"{CHARACTER}/", views.sheet, name="sheet"),
    path(f"{CHARACTER}/gm-notes/", views.write_gm_notes, name="gm_notes"),
    path(f"{CHARACTER}/portrait.jpg", views.portrait, name="portrait"),
    path(f"{CHARACTER}/portrait/", views.set_portrait, name="set_portrait"),
    path(f"{CHARACTER}/uncropped.jpg", views.uncropped, name="uncropped"),
    path(f"{CHARACTER}/crop/", get_or_post(views.ask_to_crop, views.crop), name="crop"),
    path(f"{CHARACTER}/duplicate/", views.duplicate, name="duplicate"),
    path(f"{CHARACTER}/archive/", views.archive, name="archive"),
    path(f"{CHARACTER}/delete/", views.delete, name="delete"),
    path(f"{CHARACTER}/restore/", views.restore, name="restore"),
]
