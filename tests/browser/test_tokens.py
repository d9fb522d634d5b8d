from playwright.sync_api import expect

from tests.browser.tabs import PHONE, do, follow, look, press


def test_making_using_and_revoking_a_token(gm):
    def status():
        return gm.request.get("/api/v1/games", headers={"Authorization": f"Bearer {token}"}).status

    gm.set_viewport_size(PHONE)
    gm.goto("/account/")
    follow(gm, "Tokens for bots and scripts")
    do(gm, "New token", "Make it", {"Name": "Dice bot"})
    token = gm.get_by_label("Copy it now").input_value()
    look(gm)
    assert status() == 200
    gm.reload()
    expect(gm.get_by_role("main")).to_contain_text("Last used")
    assert token not in gm.content() + gm.evaluate("JSON.stringify(localStorage)")
    press(gm, "Revoke Dice bot")
    assert status() == 401
