from django.urls import path

from tabletop.web.boards import laying_views, screen_views, views
from tabletop.web.kit.addresses import CAMPAIGN, FIGHT, FIGHTER
from tabletop.web.kit.dialogs import get_or_post

BOARD = f"{FIGHT}/board"
KEPT = f"{CAMPAIGN}/boards/<slug:board_id>"
SCREEN = "screen/<slug:token>"

urlpatterns = [
    path(f"{BOARD}/view/", views.board, name="board_view"),
    path(f"{BOARD}/door/", views.use_door, name="use_door"),
    path(f"{BOARD}/copy/", views.copy, name="copy_board"),
    path(f"{BOARD}/board.png", views.picture, name="board_picture"),
    path(f"{BOARD}/<slug:picture_id>.jpg", views.ground, name="board_ground"),
    path(f"{FIGHTER}/walk/", views.walk, name="walk"),
    path(f"{FIGHTER}/put/", views.put, name="put_fighter"),
    path(f"{BOARD}/", laying_views.edit, name="edit_board"),
    path(f"{BOARD}/choose/", laying_views.choose, name="choose_board"),
    path(f"{BOARD}/add/", laying_views.add, name="add_board"),
    path(f"{BOARD}/upload/", laying_views.upload, name="upload_board"),
    path(
        f"{BOARD}/settings/",
        get_or_post(laying_views.ask_to_configure, laying_views.configure),
        name="configure_board",
    ),
    path(f"{BOARD}/line/", laying_views.draw, name="draw_line"),
    path(f"{BOARD}/cover/", laying_views.cover, name="mark_cover"),
    path(f"{BOARD}/erase/", laying_views.erase, name="erase_from_board"),
    path(f"{BOARD}/remove/", laying_views.remove, name="remove_board"),
    path(
        f"{BOARD}/keep/",
        get_or_post(laying_views.ask_to_keep, laying_views.keep),
        name="keep_board",
    ),
    path(f"{KEPT}/delete/", laying_views.delete, name="delete_board"),
    path(f"{KEPT}/restore/", laying_views.restore, name="restore_board"),
    path(f"{CAMPAIGN}/table-screen/", screen_views.link_page, name="screen_link"),
    path(f"{CAMPAIGN}/table-screen/set/", screen_views.set_link, name="set_screen_link"),
    path(f"{SCREEN}/", screen_views.screen, name="screen"),
    path(f"{SCREEN}/version", screen_views.version, name="screen_version"),
    path(f"{SCREEN}/<slug:picture_id>.jpg", screen_views.picture, name="screen_picture"),
]
