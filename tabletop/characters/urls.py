from django.urls import include, path

from tabletop.characters import my_characters, views

one_character = [
    path("", views.sheet, name="sheet"),
    path("portrait.jpg", views.portrait, name="portrait"),
    path("portrait/", views.set_portrait, name="set_portrait"),
    path("duplicate/", my_characters.duplicate, name="duplicate"),
    path("archive/", my_characters.archive, name="archive"),
    path("delete/", my_characters.delete, name="delete"),
    path("restore/", my_characters.restore, name="restore"),
]

urlpatterns = [
    path("characters/", my_characters.my_characters, name="characters"),
    path("characters/<slug:public_id>/", include(one_character)),
]
