from tests.campaigning import accepted, playing, refusal
from tests.playing import undo
from tests.web import stored

PART, CHAPTER, SCENE = range(3)


def levels(table):
    return [stored(each).character.build.level for each in (table.hero, table.rival)]


def close(table, *who):
    return table.post(table.gm, "close_division", who=[each.public_id for each in who])


@playing("soar")
def test_closing_a_chapter_levels_the_party_once_and_undo_opens_it_again(table):
    table.run("begin_division", CHAPTER, title="The ford")
    accepted(close(table, table.hero, table.rival))
    assert "No Chapter is open." in refusal(close(table, table.hero))
    assert levels(table) == [2, 2]
    assert "Chapter 1: The ford Closed" in table.read(table.ann, "dashboard")
    accepted(undo(table.gm, table.hero, table.campaign.history.get(kind="award")))
    assert levels(table) == [1, 1]
    assert "Close the Chapter" in table.read(table.gm, "dashboard")


@playing("soar")
def test_whoever_is_unticked_is_left_out(table):
    table.run("begin_division", CHAPTER)
    accepted(close(table, table.rival))
    assert levels(table) == [1, 2]


@playing("soar")
def test_scenes_are_counted_within_a_chapter_and_chapters_run_on(table):
    for depth in (PART, CHAPTER, SCENE, SCENE):
        table.run("begin_division", depth)
    for depth in (PART, CHAPTER):
        assert "Close Chapter 1 first." in refusal(table.post(table.gm, "begin_division", depth))
    accepted(close(table))
    for depth in (PART, CHAPTER, SCENE):
        table.run("begin_division", depth)
    outline = "Part 1 Chapter 1 Scene 1 Scene 2 Part 2 Chapter 2 Scene 1"
    assert outline in table.read(table.ann, "journal")
    assert table.post(table.gm, "begin_division", SCENE + 1).status_code == 404


def test_a_game_without_chapters_has_none(table):
    assert table.post(table.gm, "begin_division", PART).status_code == 404
    assert close(table).status_code == 404


@playing("soar")
def test_an_undone_closing_is_undone_in_the_log_too(table):
    table.run("begin_division", CHAPTER)
    accepted(close(table, table.hero))
    accepted(undo(table.gm, table.hero, table.campaign.history.get(kind="award")))
    assert "Undid: Closed Chapter 1" in table.read(table.bob, "log")


@playing("soar")
def test_a_closing_stands_once_the_next_chapter_has_begun(table):
    table.run("begin_division", CHAPTER)
    accepted(close(table, table.hero))
    table.run("begin_division", CHAPTER)
    reward = table.campaign.history.get(kind="award")
    assert "Chapter 2 has begun since" in refusal(undo(table.gm, table.hero, reward))
