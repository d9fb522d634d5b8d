from django.urls import path

from tabletop.web.journal import views
from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CAMPAIGN}/journal/", views.read, name="journal"),
    path(
        f"{CAMPAIGN}/journal/new/",
        get_or_post(views.ask_to_begin, views.begin),
        name="begin_journal_page",
    ),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/", views.edit, name="journal_page"),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/read/", views.one, name="handout"),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/on-screen/", views.on_screen, name="on_screen"),
    path(
        f"{CAMPAIGN}/journal/<slug:page_id>/show/",
        get_or_post(views.ask_to_show, views.show),
        name="show_journal_page",
    ),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/write/", views.write, name="write_journal_page"),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/file/", views.shelve, name="file_journal_page"),
]
