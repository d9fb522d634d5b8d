from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER, THREAD
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.threads import post_views, roll_views, views

POST = f"{CAMPAIGN}/posts/<slug:post_id>"

urlpatterns = [
    path(f"{CAMPAIGN}/threads/", views.threads, name="threads"),
    path(
        f"{CAMPAIGN}/threads/new/",
        get_or_post(views.ask_to_start, views.start),
        name="start_thread",
    ),
    path(f"{CAMPAIGN}/threads/first/", views.start_first, name="start_first_thread"),
    path(f"{THREAD}/", views.thread, name="thread"),
    path(
        f"{THREAD}/settings/",
        get_or_post(views.ask_to_configure, views.configure),
        name="configure_thread",
    ),
    path(f"{THREAD}/delete/", views.delete, name="delete_thread"),
    path(f"{THREAD}/restore/", views.restore, name="restore_thread"),
    path(f"{THREAD}/post/", post_views.post, name="post"),
    path(f"{THREAD}/preview/", post_views.preview, name="preview_post"),
    path(f"{POST}/edit/", get_or_post(post_views.ask_to_edit, post_views.edit), name="edit_post"),
    path(f"{POST}/versions/", post_views.versions, name="post_versions"),
    path(f"{POST}/delete/", post_views.delete, name="delete_post"),
    path(f"{POST}/restore/", post_views.restore, name="restore_post"),
    path(f"{POST}/read/", post_views.mark_read, name="mark_read"),
    path(f"{THREAD}/rolls/", roll_views.offered, name="rolls_to_write"),
    path(
        f"{CHARACTER}/write-roll/<action_key>",
        get_or_post(roll_views.ask_to_write, roll_views.write),
        name="write_roll",
    ),
    path(f"{THREAD}/ask/", get_or_post(roll_views.ask_to_ask, roll_views.ask), name="ask_for_roll"),
    path(
        f"{POST}/answer/<slug:public_id>/",
        get_or_post(roll_views.ask_to_answer, roll_views.answer),
        name="answer_roll",
    ),
    path(f"{POST}/answer/<slug:public_id>/now/", roll_views.answer_now, name="answer_roll_now"),
    path(f"{POST}/roll-the-rest/", roll_views.roll_the_rest, name="roll_the_rest"),
]
