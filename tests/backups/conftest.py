from types import SimpleNamespace

import pytest

from tests.backups.helpers import every_row, shell
from tests.server import manage

MORE = """
from django.contrib.sessions.backends.db import SessionStore
from tabletop.characters.models import Character, Portrait
Portrait.objects.create(character=Character.objects.last(), jpeg=bytes(range(256)))
Character.objects.update(gm_notes="Œuf 🐉 \\u2028 100%s \\\\u0000 \\r\\n")
from tabletop.threads.models import Post
post = Post.objects.first()
post.pictures.create(campaign=post.thread.campaign, jpeg=b"\\xff\\x00", width=1, height=1, size=2)
from tabletop.encounters.models import Board
Board.objects.filter(campaign=post.thread.campaign).update(picture=post.pictures.get())
SessionStore().create()
from tabletop.campaigns.models import Member
from tabletop.services import companions
from tabletop.services.fights import days
from tabletop.services.shelf import putting
gm = Member.objects.get(role="head", campaign__system="roma")
arena, by = gm.campaign.public_id, gm.viewer
hero, npc = (gm.campaign.characters.filter(role=e).first().public_id for e in ("player", "npc"))
companions.give(by, "given", npc, {"owner": hero})
putting.put(by, "put", arena, {"creature": [npc]})
day = days.begin(by, "begun", arena, {}).public_id
days.add(by, "added", arena, day, {"east": [hero], "west": [npc]})
"""


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """Its `data` folder, its `rows` and a `backup`, none of which a test may change."""
    folder = tmp_path_factory.mktemp("demo")
    data, backup = folder / "data", folder / "backup.zip"
    manage(data, "demo")
    shell(data, MORE)
    manage(data, "backup", backup)
    return SimpleNamespace(data=data, backup=backup, rows=every_row(data))
