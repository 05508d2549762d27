"""The classic solver with the twelve further roles. The players are Ann, Bo, Cy and so on."""

from random import Random

import pytest

from tests.solver.brute_force import flat
from tests.solver.tables import classic_game
from tests.support.games import classic_script, day, night
from tests.support.words import pattern
from werewolf import Classic, Refused, replay
from werewolf._engine import Kind, setup_of, stage_of
from werewolf._games.classic import Village
from werewolf._games.classic.ruleset import RULES
from werewolf.solver import Claim, fits, solve
from werewolf.solver._files import question_in
from werewolf.solver._review import review

SINGLE = [card for card, role in RULES.roles.items() if role.unique]
SWITCHES = ("reveal_on_death", "end_at_parity", "name_the_saved")


def any_deck(rng, players):
    while True:
        deck = ["werewolf", *rng.sample(SINGLE, rng.randint(3, players - 3)), *["mason"] * rng.choice((0, 0, 2))]
        deck = [*dict.fromkeys((*deck[:-2], rng.choice(("cursed", "seer")))), *deck[-2:]]
        deck = [*deck, *["villager"] * players][:players]
        try:
            RULES.check_deck(deck, players)
            RULES.check_sides(deck)
        except Refused:
            continue
        return deck


def whole_truth(view):
    """All that the viewer's nights have told them."""
    answers = [event for event in view.events if event.kind in ("inspected", "scried")]
    saw = tuple({"wolf": "werewolf", "found": "seer"}.get(event.what, "villager") for event in answers)
    targets = tuple(event.at[0] for event in answers)
    for event in view.events:
        if (event.kind, event.what) == ("chose", "link"):
            targets = event.at
    return Claim(view.you, view.card, targets, saw, None if view.card == "cursed" else view.met)


def check_game(rng, players):
    options = {name: rng.random() < 0.3 for name in SWITCHES} | {"witch": rng.choice(["heals", "resurrects"])}
    options["seer_sees"] = rng.choice(["card", "werewolf-or-not"])
    for game in classic_game(rng, players, any_deck(rng, players), **options):
        village = Village(setup_of(game), game.events)
        if not game.result and stage_of(game).kind is not Kind.PUBLIC_CHOICE and rng.random() < 0.05:
            game.put_out(rng.choice(village.in_play))
        truths = [whole_truth(game.view(player)) for player in rng.sample(game.seats, 4)]
        liar, accused = rng.sample([player for player in game.seats if player not in [each.by for each in truths]], 2)
        view = game.view(rng.choice([None, *game.seats]))
        odds = solve(view, [Claim(liar, "seer", (accused,), ("werewolf",)), *truths], effort=0.02)
        assert flat(odds.cards).keys() >= game.cards.items(), view
        assert flat(odds.roles).keys() >= {(player, role.id) for player, role in village.roles.items()}, view
        assert fits(view, truths[1:], truths[0]), view
        assert all({*conflict} - {*truths} for conflict in odds.conflicts), view


@pytest.mark.parametrize("players", [7, 11])
def test_it_never_rules_out_the_truth(players):
    rng = Random(players)
    for _ in range(6):
        check_game(rng, players)


def played(cards, *rounds, **options):
    return replay(classic_script(*rounds, cards=cards, **options))


CURSED = "werewolf seer cursed villager villager villager villager villager"


def test_a_night_with_no_death_and_no_save_probably_made_a_wolf():
    game = played(CURSED, night("Ann kill Cy", "Bo inspect Cy"))
    odds = solve(game.view())
    assert 1.9 < sum(odds.wolf.values()) < 2
    assert solve(game.view("Bo")).wolf["Cy"] > 0.1  # Her answer came before the dawn.
    assert solve(game.view("Ann")).roles["Cy"] == {"werewolf": 1}
    assert solve(game.view("Ann")).dealt["Cy"] == {"cursed": 1}


def test_a_seer_who_finds_one_player_clear_and_then_a_wolf_has_found_the_cursed():
    game = played(CURSED, night("Ann kill Cy", "Bo inspect Cy", day=day()), night("Bo inspect Cy"))
    assert solve(game.view("Bo")).cards["Cy"] == {"cursed": 1}
    assert fits(game.view(), [], Claim("Bo", "seer", ("Cy", "Cy"), ("villager", "werewolf")))
    assert not fits(game.view(), [], Claim("Bo", "seer", ("Cy", "Cy"), ("werewolf", "villager")))


def test_an_apprentice_learns_from_being_asked_or_not():
    cards = "werewolf seer apprentice-seer villager villager villager villager villager"
    taken_over = played(cards, night("Ann kill Bo", day=day()), night("Cy inspect Dee"))
    assert solve(taken_over.view("Cy")).cards["Bo"] == {"seer": 1}
    waiting = played(cards, night("Ann kill Dee", day=day()), night())
    assert "seer" not in solve(waiting.view("Cy")).cards["Dee"]
    answer = Claim("Cy", "apprentice-seer", ("Ann",), ("werewolf",))
    assert fits(waiting.view(), [], answer)
    assert not fits(waiting.view(), [Claim("Bo", "seer")], answer)


def test_a_false_seer_may_be_a_helper_and_masons_who_agree_are_believed():
    game = played("werewolf seer minion mason mason villager villager villager", night("Ann kill Hal"))
    cards = solve(game.view("Bo"), [Claim("Cy", "seer", ("Fay",), ("werewolf",))]).cards["Cy"]
    assert cards["minion"] > cards["werewolf"] > cards["villager"]
    vouched = solve(game.view(), [Claim("Dee", "mason", met=("Eli",))])
    assert vouched.cards["Eli"]["mason"] > 0.8
    assert not fits(game.view(), [Claim("Dee", "mason", met=("Eli",))], Claim("Ann", "mason", met=("Dee",)))


def test_grief_clears_nobody_and_shows_up_a_false_cupid():
    game = played("werewolf werewolf cupid villager villager villager villager villager", LOVERS)
    odds = solve(game.view())
    assert odds.wolf["Hal"] == 0 < odds.wolf["Bo"]
    assert fits(game.view(), [], Claim("Cy", "cupid", ("Hal", "Bo")))
    assert not fits(game.view(), [], Claim("Cy", "cupid", ("Hal", "Dee")))
    assert not fits(game.view(), [], Claim("Cy", "cupid", ("Ann", "Dee")))


LOVERS = night("Cy link Bo Hal", "Ann kill Hal", "Bo kill Hal")


def test_a_claim_file_tells_of_grief_a_proclamation_and_a_reprieve():
    cards = "werewolf werewolf cupid mayor prince villager villager villager"
    vote = day("Eli", "Ann Cy Dee Fay") | {"proclaimed": ["Dee"]}
    game = played(cards, LOVERS | {"day": vote})
    told = {"died": ["Hal", "Bo"], "grief": {"Hal": "Bo"}, "proclaimed": ["Dee"], "reprieved": "Eli"}
    file = {"game": "classic", "seats": game.seats, "deck": cards.split(), "rounds": [told | {"votes": vote["votes"]}]}
    odds = solve(*question_in(file, None))
    assert (odds.cards["Dee"], odds.cards["Eli"]) == ({"mayor": 1}, {"prince": 1})
    assert flat(odds.cards) == pytest.approx(flat(solve(game.view()).cards))
    with pytest.raises(Refused, match=pattern("grief-without-dying", player="Ann")):
        question_in(file | {"rounds": [{"died": ["Hal"], "grief": {"Ann": "Bo"}}]}, None)


def test_in_a_claim_file_a_player_knows_what_they_claim_and_no_more():
    cards = ["werewolf", "seer", "sorcerer", "cursed", "mason", "mason", "villager", "villager"]
    claims = [
        {"by": "Ann", "role": "sorcerer", "targets": ["Bo"], "saw": ["seer"]},
        {"by": "Cy", "role": "mason", "met": ["Dee"]},
        {"by": "Eli", "role": "cursed"},
    ]
    seats = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
    file = {"game": "classic", "seats": seats, "deck": cards, "rounds": [{}], "claims": claims}
    assert solve(*question_in(file, "Ann")).cards["Bo"] == {"seer": 1}
    assert solve(*question_in(file, "Cy")).cards["Dee"] == {"mason": 1}
    assert 0 < solve(*question_in(file, "Eli")).wolf["Eli"] < 1


def test_a_review_knows_when_the_cursed_turned():
    first = night("Ann kill Cy", "Bo inspect Cy", day=day("Ann", "Bo Dee Eli Fay Gus"))
    game = played(CURSED, first, night("Cy kill Hal", day=day("Cy", "Bo Dee Eli Fay")))
    claims = [Claim("Bo", "seer", ("Cy",), (saw,)) for saw in ("villager", "werewolf")]
    looked_back = review(setup_of(game), game.events, claims, rounds=[2, 2], seat="Cy")
    assert looked_back.lies == (1,)
    assert [point.own["Cy"] for point in looked_back.points[:2]] == [0, 1]


@pytest.mark.parametrize(
    "decrees", [[], [("spare", "Dee")], [("kill", "Bo")], [("kill", each) for each in ("Bo", "Cy", "Dee")]]
)
def test_a_house_role_beside_the_cursed_leaves_what_is_known(decrees):
    cards = ["seer", "werewolf", "werewolf", "cursed", "witch", "Pirate", "villager", "villager"]
    game = replay(
        {
            "game": "classic",
            "house_roles": [{"name": "Pirate", "does": "Says arr."}],
            "players": dict(zip(["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"], cards, strict=True)),
            "options": {"witch": "heals"},
            "rounds": [
                {
                    "night": [
                        {"by": "Ann", "does": "inspect", "targets": ["Cy"]},
                        *({"by": wolf, "does": "kill", "targets": ["Dee"]} for wolf in ("Bo", "Cy")),
                    ],
                    "moderator": {"night": [{"does": does, "target": target} for does, target in decrees]},
                }
            ],
        }
    )
    truth = {(player, role.id) for player, role in Village(setup_of(game), game.events).roles.items()}
    for viewer in (None, *game.seats):
        assert flat(solve(game.view(viewer), effort=0.05).roles).keys() >= truth, viewer
    assert solve(game.view("Ann"), effort=0.05).cards["Cy"]["werewolf"] == pytest.approx(1)


def test_a_large_table_has_odds_though_some_deals_fit_no_world():
    # Only one wolf can die in a night, so a deal that makes both of the dead wolves fails whenever the Cursed turned.
    rare = "cursed minion cupid seer bodyguard hunter tanner mayor witch prince apprentice-seer lycan sorcerer doctor"
    cards = [*rare.split(), *["mason"] * 2, *["werewolf"] * 4, *["villager"] * 4]
    game = Classic({f"P{seat}": card for seat, card in enumerate(cards)})
    planned = {"kill": ("P20",), "poison": ("P21",)}
    while stage_of(game).kind is not Kind.OPEN_VOTE:
        for player, prompt in game.prompts.items():
            choice = max(prompt.choices(), key=lambda each: planned.get(each.does) == each.targets)
            game.act(player, choice.does, *choice.targets)
        game.advance()
    assert sum(solve(game.view(), model="uniform", effort=0.1).wolf.values()) == pytest.approx(4, abs=0.01)
