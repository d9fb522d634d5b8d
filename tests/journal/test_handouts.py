from tests.web import address


def page_of(client, table, page):
    return client.get(table.url("handout", page.public_id)).content.decode()


def on_screen(client, table):
    return b"data-on-screen" in client.get(address("sheet", table.hero)).content


def test_a_link_leads_only_where_its_reader_may_go(table):
    ghost, journal = table.npc("Ghost"), table.campaign.journal
    inn, plan = journal.create(title="The Inn", shared=True), journal.create(title="Plan")
    page = journal.create(title="Day", text="[[the inn]] [[Plan]] [[Hero]] [[Ghost]]", shared=True)
    links = [table.url("handout", each.public_id) for each in (inn, plan)]
    links += [address("sheet", each) for each in (table.hero, ghost)]
    assert [each in page_of(table.gm, table, page) for each in links] == [1, 1, 1, 1]
    assert [each in page_of(table.bob, table, page) for each in links] == [1, 0, 1, 0]


def test_showing_it_to_some_tells_only_their_pages(table):
    page = table.campaign.journal.create(title="Letter")
    anns, bobs = table.version(table.ann), table.version(table.bob)
    table.run("show_journal_page", page.public_id, to=table.anns_seat.public_id)
    assert ["Letter" in table.read(each, "journal") for each in (table.ann, table.bob)] == [1, 0]
    assert (table.version(table.ann) == anns, table.version(table.bob) == bobs) == (False, True)
    assert "For ann" in table.read(table.gm, "journal")


def test_putting_it_on_every_screen_shares_it_until_it_is_hidden(table):
    page = table.campaign.journal.create(title="Map", text="North")
    assert not on_screen(table.ann, table)
    table.run("file_journal_page", page.public_id, do="screen")
    assert on_screen(table.ann, table)
    assert "North" in table.read(table.ann, "on_screen", page.public_id)
    table.run("file_journal_page", page.public_id, do="hide")
    assert not on_screen(table.ann, table)
