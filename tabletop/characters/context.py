from django.http import Http404, HttpRequest

from tabletop.accounts.viewer import viewer_of
from tabletop.characters.access import find
from tabletop.characters.models import Character, requests_of
from tabletop.characters.rights import Level
from tabletop.web.kit.controls import controls_for
from tabletop.web.kit.pages import Context, just_saved


def character_context(request: HttpRequest, public_id: str, need: Level = Level.EDIT) -> Context:
    """What every page of a character starts from."""
    character = just_saved(request, Character)
    if not character or character.public_id != public_id:
        character = find(viewer_of(request), public_id, need)
    if character.role == Character.Role.STASH:
        raise Http404
    return {
        "member": character.right.member,
        "character": character,
        "subject": character.subject,
        "game": character.subject.game,
        "controls": controls_for(character),
        "requests": requests_of([character.pk], character.right.gm)
        if character.approved and character.right.edits
        else [],
    }
