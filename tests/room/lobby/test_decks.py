"""Named decks, the center wolf and artifacts in the lobby. `refusal` also checks each time that nothing changed."""

from collections import Counter

import msgspec
import pytest

from tests.support.table import NAMES, Table
from tests.support.words import says
from werewolf._engine.named_deck import NamedDeck
from werewolf._games import GAMES, ruleset
from werewolf._games.one_night import RULES
from werewolf._room.settings import check_playable
from werewolf._text import page_catalog, say

NAMED = [pytest.param(book, deck, id=deck.id) for book in map(ruleset, GAMES) for deck in book.named_decks]


@pytest.mark.slow(but_for=3)
@pytest.mark.parametrize(("book", "named"), NAMED)
def test_a_named_deck_seats_every_table_in_its_range_without_a_warning(book, named):
    assert f"{book.id}-deck-{named.id}.about" in page_catalog()
    assert max(named.joining) <= named.most
    for players in named.players:
        deck = named.cards(players, book.filler)
        check_playable(deck, players, book)
        assert book.unshuffled(deck) == named.unshuffled
        assert book.warnings(deck) == []


def test_one_nights_named_decks_cover_every_table_and_every_card():
    assert {size for named in RULES.named_decks for size in named.players} == set(RULES.players)
    assert {card for named in RULES.named_decks for card in named.cards(named.most, None)} == set(RULES.roles)


def test_the_even_deck_comes_from_the_base_box_at_every_size_from_six():
    even = RULES.named_deck("even-odds")
    assert even.players == range(6, 11)
    assert all(Counter(even.cards(players, None)) <= Counter(RULES.box) for players in even.players)


def test_a_card_can_leave_a_named_deck_and_come_back():
    named = NamedDeck("any", {3: "werewolf werewolf seer", 5: "seer"}, most=5, leaving={4: "seer werewolf"})
    expected = [("werewolf", "werewolf", "seer"), ("werewolf",), ("werewolf", "seer")]
    assert [named.cards(players, None) for players in named.players] == expected


def test_a_filler_makes_a_named_deck_up_to_size():
    named = NamedDeck("any", {7: "werewolf seer", 9: "werewolf doctor"}, most=10)
    assert named.cards(2, "villager") == ("werewolf", "seer", *["villager"] * 5)
    assert named.cards(40, "villager") == ("werewolf", "seer", "werewolf", "doctor", *["villager"] * 6)


def test_a_named_deck_follows_the_table_within_its_range():
    table = Table.seated(3)
    table.do("Ann", "configure", settings={"named_deck": "fresh-bite"})
    for seated in range(3, 9):
        view = table.view("Bo")
        assert (len(view["deck"]), view["deck"][-1]) == (min(max(seated, 4), 7) + 4, "werewolf")
        if seated in (3, 8):
            assert table.refusal("Ann", "start") == "deck-not-for-table"
            assert says(view["next"]["problem"]["reason"], "deck-not-for-table", least=4, most=7, count=seated)
        else:
            assert view["next"]["problem"] is None
        table.join(NAMES[seated])


@pytest.mark.parametrize(("named", "players"), [("full-pack", 8), ("first-light", 5)])
def test_bots_fill_the_table_to_a_size_that_its_named_deck_seats(named, players):
    table = Table.seated(2)
    table.do("Ann", "configure", settings={"named_deck": named})
    table.do("Ann", "fill_table")
    assert (table.view()["next"]["players"], table.view()["next"]["problem"]) == (players, None)


@pytest.mark.parametrize(
    "command",
    [
        ("configure", {"settings": {"deck": None}}),
        ("configure", {"settings": {"named_deck": None}}),
        ("configure", {"settings": {"deck": ["seer"]}}),
        ("set_game", {"game": "classic"}),
    ],
)
def test_a_named_deck_lasts_until_another_is_chosen_and_then_leaves_no_trace(command):
    table = Table.seated(4)
    table.do("Ann", "configure", settings={"deck": ["robber"]})
    table.do("Ann", "configure", settings={"named_deck": "odd-gifts"})
    table.do("Ann", "configure", settings={"pace": "brisk"})
    assert "curator" in table.view()["deck"]
    table.do("Ann", command[0], **command[1])
    assert "curator" not in table.view()["deck"]
    assert b"named_deck" not in msgspec.json.encode(table.room.settings)


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"deck": ["alpha-wolf"]}, "no-center-wolf"),
        ({"deck": ["werewolf", "alpha-wolf", "seer"]}, "no-center-wolf"),
        ({"deck": ["alpha-wolf", "dream-wolf", "seer", "dream-wolf"]}, "repeated-card"),
        ({"named_deck": "fresh-bait"}, "unknown-deck"),
        ({"named_deck": ["fresh-bite"]}, "bad-settings"),
        ({"named_deck": "fresh-bite", "deck": ["seer"]}, "two-decks"),
        ({"left_out": ["sword"]}, "unknown-artifact"),
    ],
)
def test_an_illegal_deck_is_refused(settings, why):
    assert Table.seated(3).refusal("Ann", "configure", settings=settings) == why


def test_the_center_wolf_and_the_pile_last_from_deal_to_deal():
    table = Table.seated(3)
    deck = ["villager", "curator", "seer", "robber", "alpha-wolf", "witch", "mystic-wolf"]
    table.do("Ann", "configure", settings={"deck": deck, "left_out": ["mask"]})
    for _ in range(2):
        table.do("Ann", "start")
        setup = table.room.play.setup
        assert setup.center[-1] == table.view("Bo")["deck"][-1] == "mystic-wolf"
        assert sorted(setup.artifacts) == ["brand", "claw", "cudgel", "shroud", "void"]
        table.do("Ann", "abandon", step=table.view()["step"]["id"])
    table.do("Ann", "configure", settings={"left_out": list(RULES.artifacts(deck))})
    assert table.view("Bo")["next"]["warnings"] == [say("warning-no-artifacts")]


@pytest.mark.parametrize(
    ("deck", "warnings"),
    [
        ("dream-wolf seer robber villager villager villager", ["wolves-asleep"]),
        ("alpha-wolf seer robber villager villager villager dream-wolf", []),
        ("alpha-wolf werewolf seer robber villager villager werewolf", ["many-wolves"]),
        ("sentinel werewolf apprentice-seer villager villager hunter", ["idle-shield"]),
        ("sentinel werewolf drunk villager villager hunter", []),
        ("werewolf insomniac revealer curator villager villager", ["idle-insomniac"]),
        ("werewolf insomniac witch villager villager villager", []),
        ("werewolf bodyguard seer robber villager villager", ["two-voters"]),
        ("werewolf bodyguard seer robber villager villager villager", []),
    ],
)
def test_an_odd_daybreak_deck_is_warned_about(deck, warnings):
    assert RULES.warnings(deck.split()) == warnings


def test_every_card_that_can_be_warned_of_has_the_words():
    found = {odd for card in RULES.roles for odd in RULES.warnings([card])}
    assert {"single-mason", "idle-insomniac"} < found
    assert all(say(f"warning-{odd}") for odd in found)
