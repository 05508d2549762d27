"""What /rules says is what the engine does."""

import re

import msgspec
import pytest

from tests.narration.test_script import BOX, VILLAGE
from tests.support.own_roles import OWN
from werewolf import replay
from werewolf._games import GAMES, ruleset
from werewolf._games import one_night as _one_night
from werewolf._lesson.examples import lessons, words_without_lesson
from werewolf._lesson.reference import Power, role_entry, suggested_from
from werewolf._server.http.sprite import drawings, picture_of
from werewolf._text import LANGUAGES, page_catalog
from werewolf.roles import Action, Among, Look, NightStep, Protect, Role


def powers(game, cards=None, roles=()):
    rules = ruleset(game, roles)
    return {card: found for card in cards or rules.roles if (found := role_entry(rules, card)["powers"])}


def wake_order(game, cards):
    places = {card: role_entry(ruleset(game), card)["wakes"] for card in cards}
    return [[card for card in cards if places[card] == place] for place in sorted(set(places.values()) - {None})]


def example(game):
    told = msgspec.to_builtins(lessons("en"))["games"][game]["example"]
    return told["parts"], {scene["stage"]: scene for scene in told["scenes"]}


def moves(scene):
    return [{"by": by, "does": does, "targets": [at]} for by, at, does in scene["arrows"]]


def votes(scene):
    return {by: at for by, at, _ in scene["arrows"]}


def test_one_nights_reference_gives_each_roles_choices():
    assert powers("one-night", BOX) == {
        "doppelganger": [Power("copy", "others", 1, ("look", "become"), forced=True)],
        "werewolf": [Power("look", "center", 1, ("look",), needs=("lone_wolf", True))],
        "seer": [Power("look", "others", 1, ("look",)), Power("look", "center", 2, ("look",))],
        "robber": [Power("rob", "others", 1, ("trade", "look"))],
        "troublemaker": [Power("swap", "others", 2, ("swap",))],
        "drunk": [Power("drink", "center", 1, ("trade",), forced=True)],
    }


def test_the_classic_reference_gives_each_roles_choices():
    assert powers("classic", VILLAGE) == {
        "werewolf": [Power("kill", "prey", 1, ("attack",))],
        "alpha-werewolf": [Power("kill", "prey", 1, ("attack",))],
        "doctor": [Power("heal", "anyone", 1, ("protect",))],
        "seer": [Power("inspect", "others", 1, ("inspect",))],
        "witch": [
            Power("save", "victim", 1, ("protect",), once=True, needs=("witch", "heals")),
            Power("resurrect", "dead", 1, ("revive",), once=True, needs=("witch", "resurrects")),
            Power("poison", "others", 1, ("poison",), once=True),
        ],
    }


def test_the_reference_reads_a_new_role():
    spy = Role("spy", "one-night", [NightStep([Action("look", Among.CENTER, [Look()], count=3)], forced=True)])
    nun = Role("nun", "classic", [NightStep([Action("bless", Among.OTHERS, [Protect()], once=True)])])
    assert powers("one-night", roles=[spy])["spy"] == [Power("look", "center", 3, ("look",), forced=True)]
    assert powers("classic", roles=[nun])["nun"] == [Power("bless", "others", 1, ("protect",), once=True)]
    assert [power.shift for power in powers("one-night", roles=OWN)["whirlwind"]] == [1, -1]


def test_a_picture_is_a_roles_own_or_else_its_namesakes_and_replaces_no_other():
    drawn_doctor = Role("doctor", "one-night", picture='<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>')
    drawn = drawings([drawn_doctor])
    roles = drawn_doctor, ruleset("classic").roles["doctor"], ruleset("classic").roles["seer"], Role("nun", "classic")
    assert [picture_of(role, drawn) for role in roles] == ["one-night-doctor", "classic-doctor", "one-night-seer", None]
    assert drawn["classic-doctor"] == drawings([])["classic-doctor"]


def test_the_wake_order_is_that_of_a_night_played_out():
    cards = BOX
    game = _one_night.OneNight({card: card for card in cards[:10]}, [*cards[10:], "villager"])
    while game.phase == "night":
        for player, prompt in game.prompts.items():
            option = prompt.options[0]
            game.act(player, option.does, *option.among[-option.count :])
        game.advance()
    woke = [event.what for event in game.events if event.kind == "woke"]
    assert wake_order("one-night", BOX) == [[role] for role in woke]
    assert wake_order("classic", VILLAGE) == [["werewolf", "alpha-werewolf"], ["doctor"], ["seer"], ["witch"]]


def test_the_reference_says_when_a_role_is_first_suggested():
    first = suggested_from(ruleset("one-night"))
    assert (first["seer"], first["minion"], first["hunter"], first.get("mason")) == (3, 6, 10, None)


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_has_its_words(game):
    rules = ruleset(game)
    needed = {
        f"{key}{role_entry(rules, card)['side']}" for card in rules.roles for key in ("lesson-team.", "print-goal-")
    }
    needed |= {f"lesson-among.{among}" for among in Among}
    needed |= {f"power-{power.does}" for role in powers(game).values() for power in role}
    assert needed - page_catalog().keys() == set()


def test_one_nights_pictures_replay_to_the_story_that_is_told():
    parts, scenes = example("one-night")
    (one, other, _), (troublemaker,) = scenes["swap"]["arrows"][0], parts["troublemaker"]
    game = replay(
        {
            "game": "one-night",
            "players": scenes["deal"]["cards"],
            "center": [scenes["win"]["cards"][at] for at in _one_night.CENTER],
            "night": [*moves(scenes["night"]), {"by": troublemaker, "does": "swap", "targets": [one, other]}],
            "votes": votes(scenes["vote"]),
        }
    )
    assert game.view(*parts["seer"]).seen == [(*parts["wolf"], "werewolf")]
    assert (one, other) == (*parts["wolf"], *parts["holder"])
    assert game.cards == scenes["win"]["cards"] and game.cards[scenes["day"]["answer"]] == "werewolf"
    assert (game.result.rule, game.result.dead, parts["votes"]) == ("wolf-died", parts["holder"], 3)
    assert game.result.winners == parts["winners"] == (*parts["seer"], *parts["wolf"], troublemaker)


def test_daybreaks_pictures_agree_with_the_story_that_is_told():
    told = lessons("en")["games"]["one-night"]["expansions"]["daybreak"]
    night, dawn, win = told.scenes
    assert night.arrows == [("ann", "dee", "shield"), ("bo", "cy", "bite")]
    assert (night.cards["center-4"], win.cards["cy"], win.cards["bo"]) == ("werewolf", "werewolf", "alpha-wolf")
    assert (dawn.cards, dawn.lying) == ({"ann": "sentinel"}, {"dee": "shield", "bo": "artifact"})
    assert (win.lying["bo"], win.dead, win.winners) == ("brand", told.parts["bitten"], ("ann", "bo", "dee"))


def test_the_classic_pictures_replay_to_the_story_that_is_told():
    parts, scenes = example("classic")
    (seer,), (mate,) = parts["seer"], parts["mate"]
    last_vote = {name: mate for name in scenes["win"]["winners"] if name not in parts["killed"]}
    rounds = [
        {"night": moves(scenes["night"]), "day": {"votes": votes(scenes["vote"])}},
        {"night": moves(scenes["again"]), "day": {"votes": last_vote}},
    ]
    game = replay({"game": "classic", "players": scenes["deal"]["cards"], "rounds": rounds})
    told = [(event.kind, event.at) for event in game.events if event.kind in ("died", "saved", "voted-out")]
    assert told == [
        ("died", parts["killed"]),
        ("voted-out", parts["wolf"]),
        ("died", ()),
        ("saved", ()),
        ("voted-out", (mate,)),
    ]
    answers = [(event.what, event.at) for event in game.view(seer).events if event.kind == "inspected"]
    assert answers == [("wolf", parts["wolf"]), ("wolf", (mate,))]
    assert (parts["votes"], parts["voters"], scenes["vote"]["answer"]) == (4, 6, seer)
    assert game.result.rule == "no-wolves-left" and {*parts["killed"]} < {*game.result.winners}
    assert (game.result.dead, game.result.winners) == (scenes["win"]["dead"], scenes["win"]["winners"])


@pytest.mark.slow(but_for=1)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_names_nobody_whom_the_example_lacks(language):
    taught = lessons(language)
    examples = {game: lesson["example"] for game, lesson in taught["games"].items()}
    for topic, told in (examples | taught["games"]["one-night"]["expansions"]).items():
        story = [words for key, words in taught["words"].items() if key.startswith(f"lesson-{topic}")]
        named = set(re.findall(r"'of': '(\w+)'", str(story)))
        assert len(named) > 5 and named <= told.parts.keys()


def test_other_pages_are_not_sent_the_lesson():
    common, own = words_without_lesson("en"), lessons("en")["words"]
    assert "hint-deal" in own and "lesson-classic" in own and not common.keys() & own.keys()
    assert common | own == page_catalog()
