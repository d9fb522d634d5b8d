from django.urls import include, path

from tabletop.characters import shelf, views

one_character = [
    path("", views.sheet, name="sheet"),
    path("portrait.jpg", views.portrait, name="portrait"),
    path("portrait/", views.set_portrait, name="set_portrait"),
    path("duplicate/", shelf.duplicate, name="duplicate"),
    path("archive/", shelf.archive, name="archive"),
    path("delete/", shelf.delete, name="delete"),
    path("restore/", shelf.restore, name="restore"),
]

urlpatterns = [
    path("characters/", shelf.my_characters, name="characters"),
    path("characters/<slug:public_id>/", include(one_character)),
]
