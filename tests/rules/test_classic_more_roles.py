"""The rulings for the classic game's further roles."""

import pytest

from tests.support.words import words
from werewolf import Classic, Refused, replay, story, to_script
from werewolf._games import outcome
from werewolf._games.classic import RULES
from werewolf._games.classic.narration import ending

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus")


def dealt(cards, **options):
    return Classic(dict(zip(NAMES, [*cards.split(), *["villager"] * 7], strict=False)), options=options)


def play(game, *moves):
    """One round. A move reads "Ann kill Bo"."""
    for move in moves:
        game.act(*move.split())
    game.advance()


def vote_out(game, target):
    play(game, *(f"{voter} vote {target}" for voter in game.living if voter != target))


def known(game, player, kind):
    return [event for event in game.view(player).events if event.kind == kind]


def why(action, *arguments):
    with pytest.raises(Refused) as refused:
        action(*arguments)
    return refused.value.why


def test_decks_that_the_roles_rule_out():
    assert why(dealt, "werewolf werewolf minion sorcerer") == "side-count"
    assert why(dealt, "werewolf apprentice-seer") == "card-needed"


def test_lovers_know_before_the_wolves_choose_and_grief_comes_before_the_shot():
    game = dealt("werewolf cupid hunter")
    play(game, "Bo link Dee Cy")
    assert [player for player in (*NAMES, None) if known(game, player, "linked")] == ["Cy", "Dee"]
    play(game)
    vote_out(game, "Dee")
    assert list(game.prompts) == ["Cy"]
    play(game, "Cy shoot Ann")
    assert outcome(game)["rounds"][0]["died_after_vote"] == ["Ann", "Cy"]
    assert outcome(replay(to_script(game))) == outcome(game)
    assert words("classic-told-grief", player="Cy") in story(game)


@pytest.mark.parametrize("cheat", ["Bo", "Cy"])
def test_putting_out_cupid_or_a_lover_that_night_ends_the_bond(cheat):
    game = dealt("werewolf cupid")
    play(game, "Bo link Cy Dee")
    game.put_out(cheat)
    play(game)
    vote_out(game, "Dee")
    assert set(NAMES) - set(game.living) == {cheat, "Dee"}


@pytest.mark.parametrize(
    ("card", "winners", "rule"),
    [("tanner", ("Ann", "Cy"), "lovers-left"), ("minion", ("Ann", "Cy"), "only-wolves-side-left")],
)
def test_a_wolf_and_a_lover_left_alone(card, winners, rule):
    game = dealt(f"werewolf cupid {card}")
    play(game, "Bo link Ann Cy")
    for victim, condemned in (("Bo", "Dee"), ("Eli", "Fay")):
        play(game, f"Ann kill {victim}")
        vote_out(game, condemned)
    play(game, "Ann kill Gus")
    assert (game.result.winners, game.result.rule) == (winners, rule)


def test_masons_and_the_minion_meet_and_the_wolves_do_not_see_him():
    game = dealt("werewolf minion mason mason sorcerer")
    assert [game.view(player).met for player in NAMES[:5]] == [(), ("Ann",), ("Dee",), ("Cy",), None]


def test_the_bodyguard_saves_but_not_himself_nor_twice_running():
    game = dealt("werewolf bodyguard")
    assert why(game.act, "Bo", "guard", "Bo") == "wrong-targets"
    play(game, "Ann kill Cy", "Bo guard Cy")
    play(game)
    assert game.living == NAMES
    assert why(game.act, "Bo", "guard", "Cy") == "wrong-targets"


def test_the_apprentice_takes_over_a_night_later_and_is_fooled_by_the_lycan():
    game = dealt("werewolf seer apprentice-seer lycan sorcerer")
    assert "Cy" not in game.prompts
    play(game, "Ann kill Bo", "Eli scry Bo")
    play(game)
    play(game, "Cy inspect Dee", "Eli scry Cy")
    assert outcome(game)["inspected"] == {"Cy": [{"at": "Dee", "werewolf": True}]}
    assert outcome(game)["scried"] == {"Eli": [{"at": "Bo", "seer": True}, {"at": "Cy", "seer": False}]}


def test_the_cursed_turns_in_secret_and_a_dead_wolf_is_told_only_on_returning():
    game = dealt("werewolf werewolf cursed witch seer")
    play(game)
    vote_out(game, "Bo")
    play(game, "Ann kill Cy", "Eli inspect Cy")
    assert [player for player in (*NAMES, None) if known(game, player, "turned")] == ["Ann", "Cy"]
    assert (known(game, "Eli", "inspected")[0].what, known(game, "Bo", "met")[-1].at) == ("no-wolf", ("Ann",))
    play(game)
    play(game, "Ann kill Fay", "Cy kill Fay", "Dee resurrect Bo")
    assert (known(game, "Bo", "met")[-1].at, "Fay" in game.living) == (("Ann", "Cy"), False)


def test_the_mayor_has_two_votes_and_raises_the_majority():
    game = dealt("werewolf mayor")
    assert why(game.proclaim, "Bo") == "not-at-night"
    play(game)
    assert why(game.proclaim, "Cy") == "cannot-proclaim"
    game.proclaim("Bo")
    assert why(game.proclaim, "Bo") == "has-proclaimed"
    without_him = game.copy()
    play(without_him, *(f"{voter} vote Gus" for voter in NAMES[2:6]))
    play(game, *(f"{voter} vote Gus" for voter in NAMES[1:5]))
    assert (without_him.living, game.living) == (NAMES, NAMES[:6])
    assert to_script(game)["rounds"][0]["day"]["proclaimed"] == ["Bo"]


def test_the_prince_is_spared_once():
    game = dealt("werewolf prince")
    for alive in (True, False):
        play(game)
        vote_out(game, "Bo")
        assert ("Bo" in game.living) == alive


@pytest.mark.parametrize("voted_out", [True, False])
def test_the_tanner_wins_only_by_the_vote(voted_out):
    game = dealt("werewolf tanner")
    if voted_out:
        play(game)
        vote_out(game, "Bo")
    play(game, *([] if voted_out else ["Ann kill Bo"]))
    vote_out(game, "Ann")
    assert game.result.winners == NAMES[1 if voted_out else 2 :]


def test_the_narrator_is_told_what_the_cards_do_not_show():
    def ended(dead, **past):
        found = ending(RULES, ["werewolf", "cupid", "cursed", "tanner", *["villager"] * 3], dead, False, {}, **past)
        return found.rule, found.winners

    assert ended([1]) == ("no-wolves-left", [2, 3, 5, 6, 7])
    assert ended([1], turned=[3]) == (None, [])
    assert ended([3, 4, 5, 6, 7], lovers=[1, 2], voted_out=[4]) == ("lovers-left", [1, 2, 4])
    assert why(lambda: ended([1], turned=[2])) == "narrator-cannot-be-bitten"
    assert why(lambda: ended([1], lovers=[2, 2])) == "narrator-bad-lovers"
