"""The Daybreak cards' rulings."""

from random import Random

import pytest

from tests.support.words import pattern, says, words
from werewolf import OneNight, Refused, replay, story, to_script
from werewolf._games import outcome, ruleset
from werewolf._games.one_night.night import plan_night

RULES = ruleset("one-night")
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
SLEEPERS = "villager villager villager"


def script(cards, night="", center=SLEEPERS, votes="", **more):
    """`night` is "Ann shield Bo; Cy look center-1", and `votes` has each player's in seating order."""
    deeds = [each.split() for each in night.split(";") if each]
    return {
        "game": "one-night",
        "players": dict(zip(NAMES, cards.split(), strict=False)),
        "center": center.split(),
        "night": [{"by": by, "does": does, "targets": targets} for by, does, *targets in deeds],
        **({"votes": dict(zip(NAMES, votes.split(), strict=False))} if votes else {}),
        **more,
    }


def played(*args, **kwargs):
    return outcome(replay(script(*args, **kwargs)))


def test_a_shielded_card_cannot_be_reached_even_by_its_owner():
    for card in ("robber", "drunk", "insomniac"):
        game = replay(script(f"sentinel {card} werewolf", "Ann shield Bo"))
        assert (game.cards["Bo"], game.view("Bo").seen) == (card, [])
        assert says(story(game, "Bo"), "blocked-shield.you")
    shifted = played("sentinel seer werewolf village-idiot tanner", "Ann shield Bo; Dee shift-left")
    assert [shifted["cards"][name] for name in NAMES[:5]] == ["tanner", "seer", "sentinel", "village-idiot", "werewolf"]


def test_the_alpha_hands_out_what_lies_at_the_fourth_place_by_then():
    center = f"{SLEEPERS} dream-wolf"
    game = played("doppelganger alpha-wolf seer tanner", "Ann copy Bo; Ann bite Cy; Bo bite Dee", center)
    assert [game["cards"][at] for at in ("Cy", "Dee", "center-4")] == ["dream-wolf", "seer", "tanner"]
    assert played("alpha-wolf werewolf dream-wolf", "", f"{SLEEPERS} werewolf")["cards"]["center-4"] == "werewolf"


def test_only_the_waking_wolves_learn_who_sleeps_and_a_sleeper_spoils_the_lone_look():
    game = replay(script("werewolf dream-wolf minion"))
    assert outcome(game)["met"] == {"Ann": ("Bo",), "Cy": ("Ann", "Bo")}
    assert [says(story(game, name), "slept-on") for name in NAMES[:3]] == [True, False, False]
    with pytest.raises(Refused, match=pattern("not-a-lone-wolf")):
        played("werewolf dream-wolf minion", "Ann look center-1", options={"lone_wolf": True})


def test_the_investigators_card_turns_wherever_it_goes_and_a_turned_copier_does_not_meet_the_pack():
    night = "Ann copy Bo; Ann investigate Cy; Bo investigate Ann Dee; Eli rob Bo"
    game = played("doppelganger paranormal-investigator werewolf tanner robber", night)
    assert (game["roles"]["Ann"], game["roles"]["Eli"], game["met"]) == ("werewolf", "tanner", {"Cy": ()})


def test_dawn_shows_everyone_the_marks_and_only_its_holder_an_artifact():
    night = "Ann shield Bo; Bo reveal Cy; Cy bestow Dee"
    views = []
    for artifact in ("claw", "void"):
        game = replay(script("sentinel revealer curator villager", night, artifacts=[artifact]))
        views.append([game.view(name) for name in (None, *NAMES[:4])])
    assert [one == other for one, other in zip(*views, strict=True)] == [True, True, True, True, False]
    found = [(each.by, each.at, each.cards) for each in views[0][0].events if each.kind.endswith("-found")]
    assert found == [(None, ("Bo",), ()), (None, ("Cy",), ("curator",)), (None, ("Dee",), ())]


def test_an_artifact_overrules_a_card_and_its_power():
    game = played("curator hunter werewolf", "Ann bestow Bo", votes="Bo Cy Bo", artifacts=["cudgel"])
    assert (game["dead"], game["winners"]) == (("Bo",), ("Bo",))


def test_a_protected_player_is_neither_voted_out_nor_shot():
    game = replay(script("bodyguard werewolf hunter villager villager", votes="Bo Cy Bo Cy Bo"))
    assert game.result.dead == ("Cy",)
    assert words("voted-out", count=1, names=["Cy"], votes=2) in story(game)
    assert played("bodyguard werewolf villager", votes="Bo Ann Bo")["dead"] == ()


@pytest.mark.parametrize(
    "written, why",
    [
        (script("sentinel seer werewolf", "Ann shield Cy; Bo look Cy"), "card-shielded"),
        (script("sentinel robber werewolf", "Ann shield Bo; Bo rob Cy"), "card-shielded"),
        (script("paranormal-investigator werewolf seer", "Ann investigate Bo Cy"), "had-to-stop"),
        (script("paranormal-investigator werewolf seer", "Ann investigate Cy Cy"), "wrong-targets"),
        (script("curator werewolf seer", "Ann bestow Bo"), "no-artifact-listed"),
        (script("curator werewolf seer", artifacts=["clow"]), "unknown-artifact"),
        (script("curator werewolf seer", artifacts=["claw", "Claw"]), "repeated-artifact"),
        (script("alpha-wolf werewolf seer", "Ann bite Cy"), "center-size-with-wolf"),
        (script("alpha-wolf werewolf seer", "Ann bite Cy", f"{SLEEPERS} tanner"), "no-center-wolf"),
        (script("alpha-wolf werewolf seer", "Ann bite Bo", f"{SLEEPERS} werewolf"), "wrong-targets"),
        (script("alpha-wolf werewolf seer", "", f"{SLEEPERS} werewolf"), "must-act"),
        (script("alpha-wolf dream-wolf seer", "Ann bite Cy", f"{SLEEPERS} dream-wolf"), "repeated-card"),
        (script("mystic-wolf werewolf seer", "", f"{SLEEPERS} werewolf"), "center-size"),
    ],
)
def test_an_illegal_script_is_refused_for_its_cause(written, why):
    with pytest.raises(Refused) as refused:
        replay(written)
    assert refused.value.why == why


def test_a_deal_leaves_the_center_wolf_in_place_and_shuffles_the_chosen_artifacts():
    deck, drawn = ["alpha-wolf", "curator", "seer", "robber", "villager", "villager", "mystic-wolf"], set()
    for seed in range(40):
        game = play_at_random(OneNight.deal(NAMES[:3], Random(seed), deck=deck, artifacts=["claw", "mask"]), seed)
        assert to_script(game)["center"][3] == game.view().deck[-1] == "mystic-wolf"
        assert game.view().left_out == ("brand", "cudgel", "void", "shroud")
        drawn.update(to_script(game).get("artifacts", ()))
    assert drawn == {"claw", "mask"}


def test_with_no_artifacts_the_curator_is_asked_nothing():
    game = OneNight({"Ann": "curator", "Bo": "werewolf", "Cy": "villager"}, SLEEPERS.split(), artifacts=[])
    assert not game.prompts


@pytest.mark.parametrize(
    "deck, rounds",
    [
        ("werewolf dream-wolf apprentice-seer village-idiot revealer curator bodyguard", 1),
        ("sentinel werewolf apprentice-seer insomniac", 1),
        ("sentinel werewolf seer", 2),
        ("alpha-wolf seer mystic-wolf", 2),
        ("paranormal-investigator robber witch", 2),
        ("sentinel alpha-wolf mystic-wolf paranormal-investigator witch werewolf", 3),
        (" ".join([*RULES.roles, "werewolf"]), 6),
    ],
)
def test_a_night_has_only_the_rounds_that_its_deck_needs(deck, rounds):
    options = {name: values[0] for name, values in RULES.options.items()}
    assert len(plan_night(RULES, tuple(deck.split()), options, False)) == rounds


def play_at_random(game, seed):
    """A player's answer to a question does not depend on when it is asked."""
    while not game.result:
        for player, prompt in game.prompts.items():
            choice = Random(f"{seed} {player} {prompt}").choice(prompt.choices())
            game.act(player, choice.does, *choice.targets)
        game.advance()
    return game


@pytest.mark.slow
def test_any_deck_plays_the_same_in_rounds_role_by_role_and_from_its_script():
    def known(game):
        views = map(game.view, game.seats)
        return [[each for each in view.events if each.kind not in ("night-fell", "round-ended")] for view in views]

    waking = [card for card, role in RULES.roles.items() if role.night or role.sleeps_among]
    for seed in range(400):
        rng = Random(seed)
        players = NAMES[: rng.randint(3, 10)]
        deck = rng.sample([*waking, "tanner", "bodyguard"], len(players) + 3)
        deck += ["werewolf"] * ("alpha-wolf" in deck)
        how = {"deck": deck, "options": {"lone_wolf": bool(seed % 2)}}
        game, called = (
            play_at_random(OneNight.deal(players, Random(seed), role_by_role=each, **how), seed)
            for each in (False, True)
        )
        assert (outcome(game), known(game), story(game)) == (outcome(called), known(called), story(called)), seed
        assert replay(to_script(game)).events == game.events, seed
