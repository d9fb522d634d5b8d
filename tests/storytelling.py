"""Playing by post, through the services."""

import re
from functools import cache
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tabletop.db.ids import random_id
from tabletop.services import book
from tabletop.services.pictures import new_picture
from tabletop.services.threads import asking, managing, posting, reading


@cache
def a_jpeg():
    Image.new("RGB", (30, 20), "teal").save(content := BytesIO(), "JPEG")
    return content.getvalue()


def a_picture():
    return SimpleUploadedFile("picture.jpg", a_jpeg())


def hang(campaign, **holder):
    picture = new_picture(campaign, a_jpeg(), **holder)
    picture.save()
    return picture


def told_of(by, campaign):
    """The whole story, as text. An imported campaign has no members yet for a whisper to name."""
    text = book.text(by, book.Wanted(campaign.public_id), "text")[1].decode()
    return re.sub("whispered to [^·]+", "whispered ", text)


class Story:
    """`thread` is open to everyone. Whoever acts is given by their seat."""

    def __init__(self, table):
        self.table, self.id = table, table.campaign.public_id
        self.thread = self.start("The road")

    def call(self, service, seat, *arguments, **named):
        return service(seat.viewer, random_id(), self.id, *arguments, **named)

    def start(self, title, *readers, **answers):
        chosen = {"open_to": "chosen", "readers": [each.public_id for each in readers]}
        answers |= {"title": title} | (chosen if readers else {})
        return self.call(managing.start, self.table.head, answers)

    def configure(self, thread=None, **answers):
        self.call(managing.configure, self.table.head, (thread or self.thread).public_id, answers)

    def say(self, seat, text, to_thread=None, **answers):
        thread = (to_thread or self.thread).public_id
        return self.call(posting.post, seat, thread, {"text": text} | answers)

    def edit(self, seat, post, text):
        return self.call(posting.edit, seat, post.public_id, {"text": text})

    def delete(self, seat, post, **how):
        return self.call(posting.delete, seat, post.public_id, **how)

    def ask(self, *who, **answers):
        answers["who"] = [each.public_id for each in who]
        return self.call(asking.ask, self.table.head, self.thread.public_id, answers)

    def answer(self, seat, post, character, faces=(), **answers):
        return self.call(asking.answer, seat, post.public_id, character.public_id, answers, faces)

    def seen(self, seat, post):
        return reading.one_post(seat.viewer, self.id, post.public_id)

    def open(self, seat, start="", new=""):
        return reading.open_thread(seat.viewer, self.id, self.thread.public_id, start, new)

    def listed(self, seat):
        return {each.thread.title: each for each in managing.threads(seat.viewer, self.id).threads}

    def page(self, client, **query):
        return self.table.read(client, "thread", self.thread.public_id, **query)
