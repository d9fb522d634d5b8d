import csv
import sys
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core import library
from rulesets.core.discovery import games
from rulesets.core.inputs import inputs_of
from rulesets.core.library import Listed
from tabletop.formats.spreadsheet import numbers, reading, writing
from tabletop.services.library import listing
from tests.campaigning import accepted, every_game, filled, refusal
from tests.factories import CampaignFactory
from tests.library.test_library import CHOICES
from tests.transfer.helpers import confirmation, download, preview, upload
from tests.transfer.workbooks import ods, xlsx
from tests.web import words

ROWS = "name,price,description\nÉpée oil,12,Slick\nSilk rope,3,\n"
CELLS = [["Gear"], [], ["Name", "Price", "Notes"], ["Épée oil", 12, "Slick"], ["Silk rope", 3]]


def stock(table, content, campaign=None, **data):
    campaign = campaign or table.campaign
    assert "HX-Redirect" in upload(table.gm, "library", content, campaign.public_id, **data)
    return {key: each.thing for key, each in listing(campaign).items() if not each.usual}


def tried(table, content):
    return preview(table.gm, "library", content, table.campaign.public_id)


def shelves(campaign):
    return {each.thing.name: each._replace(key="") for each in listing(campaign).values()}


@every_game
def test_every_kind_goes_out_and_comes_in(table):
    game = table.campaign.game
    needed = {kind: more for slug, kind, more, *_ in CHOICES if slug == game.slug}
    for kind, shape in library.kinds(game).items():
        answers = {"name": f'-Moon, "{kind}"', "price": 30, **needed.get(kind, {})}
        table.run("add_to_library", kind, **filled(inputs_of(shape), **answers))
    for key in list(game.defaults.gear)[:3]:
        table.run("offer_in_library", key, hide="yes")
    content = download(table.gm, "export_library", table.campaign)
    other = CampaignFactory(system=game.slug, gm=table.head.user)
    for campaign in (other, other, table.campaign):
        stock(table, content, campaign)
        assert shelves(other) == shelves(table.campaign)
        assert other.library.count() == table.campaign.library.count()


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_all_of_a_games_own_gear_reads_back_as_written(game):
    own = {key: Listed(g.kind, key, g, False, g) for key, g in game.defaults.gear.items()}
    hidden = [each._replace(hidden=True) for each in own.values()]
    sheet = reading.read(game, writing.exported(game, hidden), own, "item")
    assert sheet.faults == []
    assert [each for _, each in sheet.entries] == hidden


@every_game
def test_the_template_needs_only_a_name(table):
    template = download(table.gm, "export_library", table.campaign, template="")
    assert "no named rows" in refusal(tried(table, template))
    named = template.replace(b"\nitem,,", b"\nitem,Moon gift,")
    assert list(stock(table, named)) == ["moon_gift"]


@pytest.mark.parametrize(
    "content",
    [
        ROWS,
        ROWS.replace(",", ";"),
        ROWS.replace(",", "\t"),
        ROWS.replace(",", ", "),
        ROWS.replace("\n", "\r\n").encode(),
        ROWS.replace("\n", "\n\n,,\n"),
        "Gear; and, more\n\n" + ROWS,
        "Campaign,Name\n" + ROWS,
        ROWS.replace("name,price", " NAME ,Price"),
        f"```csv\n{ROWS}```\n",
        f"```\n{ROWS}```".encode(),
        ROWS.replace(" ", "\N{NO-BREAK SPACE}"),
        ROWS.encode("utf-8-sig"),
        ROWS.replace(",", ";").encode("cp1252"),
        "The Anvil\n\nItem,Cost,Notes\nÉpée oil,12 gp,Slick\nSilk rope,3 GP,",
        *(pytest.param(make(CELLS), id=make.__name__) for make in (xlsx, ods)),
        ROWS.replace(",", "\t").encode("utf-16"),
    ],
)
def test_how_it_was_saved_makes_no_difference(table, content):
    found = [(each.name, each.price, each.description) for each in stock(table, content).values()]
    assert sorted(found) == [("Silk rope", 3, ""), ("Épée oil", 12, "Slick")]


def test_errors_are_listed_by_row_and_nothing_comes_in(table):
    rows = "Gear\nname,price,kind,hidden\nA,1\n\nB,12.50\n,5\nC,1,ship\nA,2\nD,1,,perhaps\nE,-1"
    said = refusal(tried(table, rows))
    for fault in ("5: Price", "6: It has no name", "7: “ship”", "8: A is also", "9: Hid", "10: "):
        assert f"Row {fault}" in said
    assert "Row 3:" not in said
    assert not table.campaign.library.exists()


def test_a_total_is_not_taken_for_gear(table):
    assert "Row 4: It looks like a total" in refusal(tried(table, ROWS + "Total,15,"))


def test_a_misspelt_column_is_named(table):
    assert "Did you mean “price”?" in refusal(tried(table, "name,prise\nA,1"))


def test_an_unclosed_quote_does_not_swallow_the_rows_after_it(table):
    assert "Row 2 cannot be read" in refusal(
        tried(table, 'name,description\nRope,"Long\nOil,Slick\n')
    )


def test_a_preview_stores_nothing_and_a_second_import_changes_in_place(table):
    assert "New" in words(accepted(tried(table, ROWS)))
    assert not table.campaign.library.exists()
    stock(table, ROWS)
    assert "Unchanged" in words(tried(table, ROWS))
    assert stock(table, "name,price\nSILK ROPE,4")["silk_rope"].price == 4
    assert table.campaign.library.count() == 2


@given(st.text("=+-@' \t\r\n\",;a1", max_size=6))
def test_exported_text_never_becomes_a_formula_and_comes_back(text):
    game = games()["gaia"]
    thing = game.gear_kinds["item"](name=f"{text}x", description=f"{text}x")
    content = writing.exported(game, [Listed("item", "x", thing, False, None)])
    for row in csv.reader(StringIO(content.decode("utf-8-sig"), newline="")):
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in row)
    [(_, back)] = reading.read(game, content, {}, "item").entries
    assert back.thing.description.split() == thing.description.split()


def test_usual_names_are_understood_and_other_columns_are_named_as_left_out(table):
    rows = "Name,Cost,Weight,Notes\nSilk rope,3,2 kg,Fifty feet"
    assert "column is left out: Weight" in words(accepted(tried(table, rows)))
    rope = stock(table, rows)["silk_rope"]
    assert (rope.price, rope.description) == (3, "Fifty feet")


@pytest.mark.parametrize(
    "price",
    [
        "1,200",
        "1.200",
        "1 200",
        "1.2E+03",
        "1,200.00",
        "1.200,00 €",
        "$1,200",
        "1200 gp.",
        "１２００",
    ],
)
def test_a_price_is_whole_however_it_is_written(table, price):
    assert stock(table, f"name;price\nHorse;{price}")["horse"].price == 1200


@pytest.mark.parametrize(
    "price", ["12.50", "0.500", "1,20", "5k", "1½", "2 gp 5 sp", "5-9", "1E+99"]
)
def test_any_other_price_is_refused_with_its_row(table, price):
    assert "Row 2: Price must be a whole" in refusal(tried(table, f"name;price\nHorse;{price}"))


def test_two_currencies_are_refused(table):
    said = refusal(tried(table, "name,price\nRope,12 gp\nOil,5 sp"))
    assert "Row 3: “5 sp” is not in “gp”, as row 2 is" in said


@given(st.integers(0, 10**9), st.sampled_from(["", ",", ".", " ", "'", "\N{NO-BREAK SPACE}"]))
def test_any_grouping_of_digits_reads_back(number, mark):
    assert numbers.whole("Price", f"{number:,}".replace(",", mark)) == number


def test_a_copied_cell_may_start_with_a_quotation(table):
    rows = 'name\tdescription\n"Lucky" coin\t6" wide\nPole\t"Two\n""long"" lines"'
    found = {each.name: each.description for each in stock(table, rows).values()}
    assert found == {'"Lucky" coin': '6" wide', "Pole": 'Two\n"long" lines'}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (xlsx([["name", "price"], ["Oil", 1.125]]), "Row 2: Price must be a whole"),
        (ods(CELLS, CELLS), "several sheets"),
        (xlsx(CELLS)[:300], "damaged"),
        pytest.param(
            xlsx(CELLS, '<row r="20000"><c r="XFD20000"><v>1</v></c></row>'),
            "too large",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Memory is capped on Linux"),
        ),
    ],
    ids=["a fraction", "two sheets", "cut short", "a far corner"],
)
def test_a_bad_workbook_says_why(table, content, reason):
    assert reason in refusal(tried(table, content))


def test_the_gm_says_which_column_an_unknown_heading_is(table):
    rows = "Laden\nGegenstand;Preis;Gewicht\nSeil;3;2"
    assert "Say which one has the names" in refusal(tried(table, rows))
    chosen = {"heading:gegenstand": "name", "heading:preis": "price", "heading:gewicht": ""}
    assert stock(table, rows, **chosen)["seil"].price == 3


def test_a_column_that_looks_misspelt_can_be_taken_or_left_out(table):
    assert stock(table, "name,prise\nA,1", **{"heading:prise": "price"})["a"].price == 1
    assert stock(table, "name,prise\nB,1", **{"heading:prise": ""})["b"].price is None


def test_a_column_chosen_after_the_preview_is_previewed_before_it_is_imported(table):
    rows, here = "name,Gold\nRope,7", table.campaign.public_id
    confirm = confirmation(tried(table, rows))
    again = preview(table.gm, "library", rows, here, confirm=confirm, **{"heading:gold": "price"})
    assert "Price 7" in words(again)
    assert not table.campaign.library.exists()


def test_a_list_with_no_header_does_not_lose_its_first_row_to_one(table):
    assert "No header was found" in refusal(tried(table, "Rope,3\nOil,4"))


def test_a_read_me_beside_the_sheet_is_passed_over(table):
    assert stock(table, ods([["Fill in the next sheet"]], CELLS))["silk_rope"].price == 3


@pytest.mark.parametrize(
    ("rows", "chosen"),
    [
        ("#,name,$\n1,Rope,3", {"sign": "", "sign_2": "price"}),
        ("name,Price ($),Price (€)\nRope,3,4", {"price_2": ""}),
        (
            "Thing\tValue\tValue\nRope\tlong, thin, strong, new\t3",
            {"thing": "name", "value_2": "price"},
        ),
    ],
)
def test_any_heading_can_be_placed_or_left_out(table, rows, chosen):
    placed = {f"heading:{key}": each for key, each in chosen.items()}
    assert all(name in tried(table, rows).content.decode() for name in placed)
    assert stock(table, rows, **placed)["rope"].price == 3


def test_a_second_table_is_not_passed_over_for_its_headings(table):
    assert "several sheets" in refusal(tried(table, ods(CELLS, [["Armour", "Value"], ["Mail", 3]])))
