"""Finding the site's forms by reading its pages."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urlsplit

from django.urls import resolve

from tests.playing import IN_A_PAGE


@dataclass
class Form:
    url: str
    page: str
    # What a browser would send if nothing were touched.
    answers: dict = field(default_factory=dict)
    names: set = field(default_factory=set)

    @property
    def route(self):
        return resolve(urlsplit(self.url).path).url_name

    @property
    def kind(self):
        verb = str(self.answers.get("do", "")).partition(" ")[0]
        return self.route, verb, *sorted(self.names)


class Reader(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.page, self.forms, self.dialogs = page, [], []
        self.form, self.select, self.by_id, self.buttons = None, None, {}, []

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        name, value = given.get("name"), given.get("value") or ""
        if "hx-get" in given:
            self.dialogs.append(given["hx-get"])
        if "hx-post" in given or given.get("method") == "post":
            answers = json.loads(given.get("hx-vals") or "{}")
            if "data-saves" in given:
                answers |= {"do": given["data-saves"], "text": "Words", "previous": value}
            url = given.get("hx-post") or given.get("action") or self.page
            self.forms.append(form := Form(url, self.page, answers, set(answers)))
            if tag == "form":
                self.form = self.by_id[given.get("id")] = form
        if tag == "button" and name:
            self.buttons.append((given.get("form"), self.form, name, value))
        elif self.form and name and name != "csrfmiddlewaretoken":
            self.form.names.add(name)
            if tag == "select":
                self.select = name
            elif given.get("type") not in ("radio", "checkbox"):
                filler = "1" if given.get("type") == "number" else "d6"
                self.form.answers[name] = value or (filler if "required" in given else "")
            elif "checked" in given:
                self.form.answers[name] = value or "on"
        elif self.select and tag == "option":
            first = self.form.answers.get(self.select, value)
            self.form.answers[self.select] = value if "selected" in given else first

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = self.select = None

    def close(self):
        super().close()
        for form_id, around, name, value in self.buttons:
            if form := self.by_id.get(form_id) if form_id else around:
                answers = form.answers | {name: value}
                self.forms.append(Form(form.url, self.page, answers, form.names | {name}))


def forms_from(client, urls):
    """One of each kind, on these pages and in the dialogs that they open."""
    waiting, seen, found = [(url, url) for url in urls], set(urls), {}
    for url, page in waiting:
        response = client.get(url, headers=IN_A_PAGE)
        if response.status_code != 200 or "text/html" not in response["Content-Type"]:
            continue
        reader = Reader(page)
        reader.feed(response.content.decode())
        reader.close()
        for form in reader.forms:
            found.setdefault(form.kind, form)
        for dialog in reader.dialogs:
            if dialog not in seen and "/rehears" not in dialog:
                seen.add(dialog)
                waiting.append((dialog, page))
    return list(found.values())
