"""A connection that loses requests and answers."""

from contextlib import suppress

from playwright.sync_api import Error, expect


def deliver(route):
    route.continue_()


def lose_request(route):
    route.abort()


def lose_answer(route):
    route.fetch()
    route.abort()


def answer_with(status):
    return lambda route: route.fulfill(status=status, content_type="text/html", body="<p>Oops")


class Network:
    """`posts` and `gets` are what happens to a script's requests. A whole page always arrives."""

    def __init__(self, tab, posts=deliver, gets=deliver):
        self.posts, self.gets = posts, gets
        tab.context.expects_failures = True
        tab.context.route(lambda url: "/static/" not in url, self._handle)

    def _handle(self, route):
        sent = route.request
        fate = self.posts if sent.method == "POST" else self.gets
        # The page may have gone meanwhile.
        with suppress(Error):
            (fate if sent.resource_type == "fetch" else deliver)(route)

    def mend(self, tab):
        self.posts = self.gets = deliver
        tab.evaluate("dispatchEvent(new Event('online'))")


def expect_waiting(tab, reason="The server cannot be reached"):
    expect(tab.locator("#held-up")).to_contain_text(f"Waiting to save. {reason}")
    expect(tab.locator("#held-up")).to_be_visible()
    expect(tab.get_by_text("not saved")).to_have_count(0)
