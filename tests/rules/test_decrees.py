"""A moderator kills and spares, in the rules and in scripts."""

import json
from random import Random

import pytest

from tests.support.words import pattern, placed, says, words
from werewolf import Classic, Refused, replay, to_script
from werewolf._games import outcome, story
from werewolf.solver import solve

PLAYERS = {"Ann": "Pirate", "Bo": "werewolf", "Cy": "alpha-werewolf", "Dee": "cupid", "Eli": "hunter"}
PLAYERS |= {"Fay": "cursed", "Gus": "seer", "Hal": "villager", "Ivy": "villager"}
HOUSE = [{"name": "Pirate", "does": "Makes someone walk the plank.", "after": "seer"}]
LOVE = {"by": "Dee", "does": "link", "targets": ["Eli", "Hal"]}


def played(*rounds):
    return replay({"game": "classic", "house_roles": HOUSE, "players": PLAYERS, "rounds": rounds})


def hunt(victim):
    return [{"by": wolf, "does": "kill", "targets": [victim]} for wolf in ("Bo", "Cy")]


def decrees(*orders):
    return [dict(zip(("does", "target"), order.split(), strict=True)) for order in orders]


def test_a_kill_by_night_is_one_of_the_dawns_deaths_and_sets_off_grief_and_a_shot():
    game = played({"night": [LOVE, *hunt("Ivy")], "moderator": {"night": decrees("kill Hal")}, "shots": {"Eli": "Bo"}})
    assert outcome(game)["rounds"][0]["died"] == ["Bo", "Eli", "Hal", "Ivy"]
    assert words("classic-perished.moderator", names=["Hal"]) in story(game)
    assert not says(story(game), "classic-hunt", target="Hal")
    assert "moderator" not in story(game, "Ann")


def test_the_table_cannot_tell_a_kill_or_a_spare_from_the_wolves_doing():
    killed, eaten = played({"moderator": {"night": decrees("kill Ivy")}}), played({"night": hunt("Ivy")})
    spared, quiet = played({"night": hunt("Fay"), "moderator": {"night": decrees("spare Fay")}}), played({})
    for player in (None, "Ann", "Fay", "Ivy"):
        assert killed.view(player) == eaten.view(player)
        assert spared.view(player) == quiet.view(player)  # Nor has the Cursed turned.


def test_a_spare_lifts_a_mark_and_stops_grief_and_the_vote_but_lasts_no_longer():
    votes = dict.fromkeys(("Ann", "Bo", "Cy", "Dee", "Eli"), "Gus")
    game = played(
        {"night": [LOVE], "moderator": {"day": decrees("spare Gus")}, "day": {"votes": votes}},
        {
            "night": hunt("Hal"),
            "moderator": {"night": decrees("spare Cy", "spare Eli", "spare Hal", "lift Hal")},
            "day": {"marked": [], "votes": votes},
        },
        {},
    )
    rounds = outcome(game)["rounds"]
    assert [(each["died"], each["voted_out"]) for each in rounds] == [([], None), (["Hal"], "Gus"), ([], None)]


def test_the_day_goes_on_after_a_kill_and_its_shot():
    kill = {"does": "kill", "target": "Hal", "shots": {"Eli": "Ivy"}}
    votes = dict.fromkeys(("Ann", "Dee", "Fay", "Gus"), "Bo")
    game = played({"night": [LOVE], "moderator": {"day": [kill]}, "day": {"votes": votes}})
    assert outcome(game)["rounds"][0] == {
        "died": [],
        "revived": [],
        "saved": False,
        "voted_out": "Bo",
        "died_by_day": ["Eli", "Hal", "Ivy"],
    }
    assert (
        story(game).index(words("classic-told-struck", player="Hal"))
        < pattern("classic-told-voted-out").search(story(game)).start()
    )


def test_only_a_game_with_a_house_role_takes_decrees():
    with pytest.raises(Refused, match=pattern("needs-house-role")):
        Classic(PLAYERS | {"Ann": "villager"}).decree("Bo", "kill")
    with pytest.raises(Refused, match=placed("moderator", "night[0]", pattern("unknown-decree", does="maim"))):
        played({"moderator": {"night": decrees("maim Bo")}})


@pytest.mark.parametrize("seed", range(30))
def test_whatever_a_moderator_does_the_script_replays(seed):
    game, rng = played(), Random(seed)
    while not game.result:
        try:
            if rng.random() < 0.1:
                game.put_out(rng.choice(game.living))
            elif rng.random() < 0.6:
                game.decree(rng.choice(game.living), rng.choice(["kill", "spare", "spare", None]))
            else:
                target = rng.choice(game.living)
                for player, prompt in game.prompts.items():
                    choices = prompt.choices()
                    choice = rng.choice([each for each in choices if target in each.targets] or choices)
                    game.act(player, choice.does, *choice.targets)
                game.advance()
        except Refused as refusal:
            assert refusal.why in ("shot-first", "is-dead")
    script = json.loads(json.dumps(to_script(game)))
    assert outcome(replay(script)) == outcome(game)
    assert to_script(replay(script)) == to_script(game)


def test_the_solver_allows_for_a_wolf_killed_at_dawn_and_still_believes_the_seer():
    players = {name: card if card in ("Pirate", "werewolf", "seer") else "villager" for name, card in PLAYERS.items()}
    night = {"night": [{"by": "Gus", "does": "inspect", "targets": ["Cy"]}], "moderator": {"night": decrees("kill Bo")}}
    script = {"game": "classic", "house_roles": HOUSE, "players": players | {"Cy": "werewolf"}, "rounds": [night]}
    odds = solve(replay(script).view("Gus")).wolf
    assert odds["Cy"] == pytest.approx(1)
    assert 0 < odds["Bo"] < odds["Ann"]
