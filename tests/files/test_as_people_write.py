"""Decks, cards and center cards as people write them."""

# ruff: noqa: RUF001

import json

import pytest

from tests.solver.test_command import TABLE
from tests.support.games import classic_script, script
from tests.support.words import pattern
from werewolf import Refused, replay, to_script
from werewolf._games import GAMES, ruleset
from werewolf._scripts.decks import read_deck
from werewolf._text import LANGUAGES, in_language, say
from werewolf.solver._files import question_in

DECK = ["werewolf", "werewolf", "seer", "villager", "villager", "villager"]
CARDS = "seer werewolf villager robber troublemaker werewolf"


@pytest.mark.parametrize(
    "written",
    [
        "2x Werewolves, Seer, 3 Villagers",
        "Werewolf x2, Seer x 1, Villager ×3",
        "werewolf=2; seer; villager: 3",
        "Wolves (2), Seer, Villager - 3",
        "two wolves, a Seer, and three villagers.",
        "2 werewolves 1 seer 3 villagers",
        "- 2 X Werewolf\n- Seer\n- 3 Villagers",
        "2 wolves + seer & 3*villager, 0 robbers",
        "2 Hombres Lobo, Vidente y 3 Aldeanos",
        "2 Werwölfe, eine Seherin und drei Dorfbewohner",
        "两个狼人、一个预言家和三个村民",
        "２狼人1预言家3平民",
        "٢ مستذئب، العرافة و ٣ قرويين",
    ],
)
def test_a_deck_is_read_as_it_was_meant(written):
    assert read_deck([written], ruleset("one-night")) == DECK


@pytest.mark.parametrize(
    ("written", "why"),
    [
        *((each, "lab-bad-copies") for each in ("999999999x", "wolf x" + "9" * 9000, "100 wolves", "wolf=-1", "wolf=")),
        *((each, "unknown-card") for each in ("2. Werewolf", "2-3 wolves", "-2 wolves", "2 mafia", "2 vampires")),
    ],
    ids=lambda each: each[:20],
)
def test_a_count_or_card_that_is_unclear_is_refused(written, why):
    with pytest.raises(Refused) as refused:
        read_deck([written], ruleset("one-night"))
    assert refused.value.why == why


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_taken_by_the_name_on_its_face(language):
    for game, book in ((game, ruleset(game)) for game in GAMES):
        with in_language(language):
            names = [say(f"{game}-{card}") for card in book.roles]
        assert read_deck([", ".join(f"1 {name}" for name in names)], book) == list(book.roles)


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("simulate one-night --bots random --games 4", "--deck"),
        ("tournament one-night random novice --deals 1", "--deck"),
        ("balance one-night --bots random --games 4", "--own"),
        ("balance one-night --bots random --games 4", "--include"),
    ],
)
def test_every_flag_that_takes_cards_takes_them_so(command, line, flag):
    arguments = [*line.split(), "--players", "3", "--seed", "1", "--jobs", "1", "--json", flag]
    expected = command(*arguments, ",".join(DECK))
    assert command(*arguments, "2x Werewolves, Seer, 3 Villagers") == expected
    assert json.loads(expected[1])["games"] > 0


@pytest.mark.parametrize(
    "deck", ["2 wolves, Seer, 3 Villagers", ["Werewolf x2", "预言家", "3 Villagers"], {"Wolves": 2, "seer": 1, "民": 3}]
)
def test_a_claim_file_takes_them_so(deck):
    claims = [{"by": "Cy", "role": "Seherin", "targets": ["Card 1"], "saw": ["wolf"]}]
    view, (claim,) = question_in(TABLE | {"deck": deck, "claims": claims}, None)
    assert view.deck == tuple(sorted(DECK))
    assert (claim.role, claim.targets, claim.saw) == ("seer", ("center-1",), ("werewolf",))


def test_a_script_takes_them_so():
    loose = script("预言家 Wolf Aldeano x x x") | {"center": "Robber, 2 Villagers"}
    assert to_script(replay(loose)) == to_script(replay(script("seer werewolf villager robber villager villager")))
    village = replay(classic_script(cards="酒鬼 Hexe Werwolf Alpha villager villager villager"))
    assert list(village.cards.values())[:4] == ["drunkard", "witch", "werewolf", "alpha-werewolf"]


def looking_at(*targets):
    return script(CARDS) | {"night": [{"by": "Ann", "does": "look", "targets": list(targets)}]}


@pytest.mark.parametrize(
    "targets",
    [
        ("Card 1", "card #3"),
        ("Center card 1", "Centre Card 3"),
        ("middle 1", "C3"),
        ("first center card", "3rd card"),
        ("Carta central 1", "Mittelkarte 3"),
        ("1号底牌", "بطاقة الوسط ٣"),
    ],
)
def test_a_center_card_has_many_names(targets):
    assert replay(looking_at(*targets)).view("Ann").seen == [("center-1", "robber"), ("center-3", "werewolf")]


def test_a_player_keeps_such_a_name():
    table = looking_at("CARD 1") | {"players": {"Ann": "seer", "Card 1": "werewolf", "Cy": "villager"}}
    assert replay(table).view("Ann").seen == [("Card 1", "werewolf")]


@pytest.mark.parametrize("unclear", ["Card 4", "left", "1"])
def test_an_unclear_center_card_is_refused(unclear):
    with pytest.raises(Refused, match=pattern("wrong-targets", given=[unclear, "center-2"])):
        replay(looking_at(unclear, "Card 2"))


@pytest.mark.parametrize("written", ["2 Maldito", "dos Maldito", "- 2 Maldito", "2 mal Maldito", "Maldito x2"])
def test_a_name_that_begins_like_a_word_for_times_is_whole(written):
    assert read_deck([written], ruleset("classic")) == ["cursed", "cursed"]
