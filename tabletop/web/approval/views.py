from django.http import HttpRequest

from tabletop.services import approval
from tabletop.web.kit.dialogs import Dialog, dialog
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.pages import Notice, change
from tabletop.web.kit.viewer import viewer_and_key, viewer_of


@dialog
def ask_to_review(request: HttpRequest, public_id: str) -> Dialog:
    found = approval.ask_to_review(viewer_of(request), public_id)
    return Dialog(found.question, template="approval/review.html", more=found)


@change
def review(request: HttpRequest, public_id: str) -> Notice:
    character = approval.review(*viewer_and_key(request), public_id, answers_of(request))
    return Notice(f"{character.get_approval_display()} {character}.")
