from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, THREAD
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.pictures import views

PICTURE = f"{CAMPAIGN}/pictures/<slug:picture_id>"
_add = get_or_post(views.ask_to_add, views.add)

urlpatterns = [
    path(f"{THREAD}/picture/", _add, name="add_post_picture"),
    path(f"{CAMPAIGN}/journal/<slug:page_id>/picture/", _add, name="add_journal_picture"),
    path(f"{CAMPAIGN}/banner/", _add, name="add_banner"),
    path(f"{PICTURE}.jpg", views.picture, name="picture"),
    path(f"{PICTURE}/remove/", views.remove, name="remove_picture"),
    path(f"{PICTURE}/restore/", views.restore, name="restore_picture"),
]
