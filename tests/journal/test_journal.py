from tests.campaigning import accepted, do, fresh, refusal, view


def begin(table, client, title, **more):
    accepted(table.post(client, "begin_journal_page", title=title, **more))
    return table.campaign.journal.latest("pk")


def write(table, client, page, text, field="text"):
    return table.post(client, "write_journal_page", page.public_id, do=f"write {field}", text=text)


def test_an_entry_is_markdown_without_html(table):
    page = begin(table, table.ann, "Day one")
    accepted(write(table, table.ann, page, "**Rain** <blink>again</blink>"))
    shown = table.bob.get(table.url("journal")).content.decode()
    assert "<strong>Rain</strong> &lt;blink&gt;" in shown


def test_the_gm_shares_and_hides_an_entry(table):
    page = begin(table, table.gm, "The cellar", secret="on")
    assert "The cellar" not in table.read(table.ann, "journal")
    table.run("file_journal_page", page.public_id, do="share")
    assert "The cellar" in table.read(table.ann, "journal")
    table.run("file_journal_page", page.public_id, do="hide")
    assert "The cellar" not in table.read(table.ann, "journal")


def test_a_player_cannot_hide_an_entry_or_write_other_fields(table):
    page = begin(table, table.ann, "Day one", secret="on")
    refusal(table.post(table.ann, "file_journal_page", page.public_id, do="hide"))
    refusal(write(table, table.ann, page, "gwen", field="author_name"))
    assert (fresh(page).shared, fresh(page).author_name) == (True, "ann")


def test_two_writers_at_once_both_keep_their_words(table):
    page = begin(table, table.ann, "Day one")
    accepted(write(table, table.ann, page, "Rain."))
    accepted(write(table, table.gm, page, "Wolves."))
    assert fresh(page).text == "Rain.\n\nWolves."


def test_a_deleted_entry_can_be_brought_back(table):
    page = begin(table, table.ann, "Day one")
    accepted(table.post(table.ann, "file_journal_page", page.public_id, do="delete"))
    assert "Day one" not in table.read(table.bob, "journal")
    accepted(table.post(table.ann, "file_journal_page", page.public_id))
    assert "Day one" in table.read(table.bob, "journal")


def test_a_double_click_begins_one_entry(table):
    assert begin(table, table.ann, "Rain", key="a") == begin(table, table.ann, "Rain", key="a")


def test_gm_notes_are_on_the_sheet_for_gms_alone(table):
    accepted(do(table.gm, "gm_notes", table.hero, do="write gm_notes", text="The lost heir"))
    assert "The lost heir" in view(table.gm, "sheet", table.hero)
    assert "The lost heir" not in view(table.ann, "sheet", table.hero)


def file(table, client, page, do):
    return table.post(client, "file_journal_page", page.public_id, do=do)


def test_a_deleted_entry_waits_in_the_bin_and_comes_back_to_its_author(table):
    page = begin(table, table.ann, "Day one")
    accepted(file(table, table.gm, page, "delete"))
    assert "Journal: deleted Day one" in table.read(table.ann, "log")
    assert "Bring back" not in table.read(table.ann, "journal")
    assert "only the GM" in refusal(file(table, table.ann, page, "restore"))
    assert "Deleted entries Day one" in table.read(table.gm, "journal")
    accepted(file(table, table.gm, page, "restore"))
    accepted(write(table, table.ann, page, "Mine again"))
    assert fresh(page).author == table.anns_seat


def test_typing_in_a_deleted_entry_is_refused(table):
    page = begin(table, table.ann, "Day one")
    accepted(file(table, table.gm, page, "delete"))
    assert "has been deleted" in refusal(write(table, table.ann, page, "Rain."))


def test_hiding_an_entry_takes_its_old_title_out_of_the_players_log(table):
    page, other = begin(table, table.gm, "The traitor"), begin(table, table.gm, "Day one")
    accepted(write(table, table.gm, page, "Renamed", field="title"))
    accepted(file(table, table.gm, page, "hide"))
    log = table.read(table.ann, "log")
    assert "traitor" not in log
    assert other.title in log
