"""Threads in the archive and an account's download, and after an account has gone."""

from django.test import Client
from django.urls import reverse

from tabletop.threads.models import Post
from tests.accounts.test_export_and_deletion import everything, leave
from tests.campaigning import accepted, view
from tests.storytelling import a_jpeg, hang, told_of
from tests.transfer.archives import import_campaign
from tests.transfer.helpers import download
from tests.web import send


def test_an_archive_has_all_of_it_and_its_secrets_wait_for_their_players(
    table, story, bout, player
):
    ann, bob = table.anns_seat, table.bobs_seat
    bout.run("configure_encounter", name="Ambush", thread=story.thread.public_id)
    bout.strike(table.hero, bout.ogre, harm=1)
    whisper = story.say(ann, "Psst [[d6]]", whisper=True)
    story.say(table.head, "So?", quotes=whisper.public_id)
    story.answer(bob, story.ask(table.hero, table.rival), table.rival)
    story.say(bob, "Bob's own", to_thread=story.start("Aside", bob))
    hang(table.campaign, post=whisper, caption="Map")
    hang(table.campaign, draft=story.thread, uploader=ann.public_id)
    copy = import_campaign(player, download(table.gm, "export_campaign", table.campaign))
    head, thread = copy.members.get(), copy.threads.get(title="The road")
    assert told_of(head.viewer, copy) == told_of(table.head.viewer, table.campaign)
    assert copy.encounters.get().thread == thread
    assert copy.pictures.get().post.text == whisper.text

    def arrives(name, character):
        client, link = Client(), copy.characters.get(document__name=character).handover
        accepted(send(client, reverse("take_over", args=[link]), name=name))
        return view(client, "thread", copy, thread.public_id) + view(client, "threads", copy)

    as_ann, as_a_stranger = arrives("Ann", "Hero"), arrives("Zed", "Rival")
    assert ("Psst" in as_ann, "Aside" in as_ann, "to succeed" in as_ann) == (True, False, True)
    assert ("Psst" in as_a_stranger, "Aside" in as_a_stranger) == (False, False)


def test_a_players_download_has_what_they_can_read_and_their_pictures(table, story):
    ann = table.anns_seat
    hang(table.campaign, post=story.say(ann, "Mine", whisper=True), uploader=ann.public_id)
    story.say(table.bobs_seat, "Theirs", whisper=True)
    files = {name.rpartition(".")[2]: each for name, each in everything(table.ann).items()}
    assert (b"Mine" in files["md"], b"Theirs" in files["md"]) == (True, False)
    assert files["jpg"] == a_jpeg()


def test_deleting_an_account_takes_its_name_off_its_posts(table, story):
    story.say(table.anns_seat, "Good night", voice="ooc")
    story.say(table.anns_seat, "Farewell [[d6]]", voice=table.hero.public_id)
    story.say(table.bobs_seat, "Psst", to=[table.anns_seat.public_id])
    leave(table.ann)
    page = story.page(table.gm)
    assert ("Good night" in page, "Farewell" in page) == (True, True)
    assert "ann" not in page.casefold().split()
    assert not Post.objects.filter(author_name="ann").exists()
