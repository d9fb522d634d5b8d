import pytest

from rulesets.core.words import matches


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("lucja", "Łucja"),
        ("łucja", "Lucja"),
        ("soren", "Søren"),
        ("aethel", "Æthelred"),
        ("dorde", "Đorđe"),
        ("isik", "Işık"),
        ("strasse", "Straße"),
        ("d'arc", "Jeanne d’Arc"),
        ("иван", "Иван"),
    ],
)
def test_a_search_finds_a_name_from_the_letters_on_any_keyboard(query, name):
    assert matches(query, name)


def test_other_scripts_are_not_matched_by_their_sound():
    assert not matches("山", "善")
