"""A role that the reader has never seen is understood from its steps and its words."""

from itertools import product

import pytest

from tests.roles.support import MAGPIE
from tests.support.own_roles import OWN
from tests.talk.test_understand import SEATS, heard, meaning
from werewolf._engine import Claim, View
from werewolf._engine.house import HouseRole, checked_house, house_card
from werewolf._games import rules_of, ruleset
from werewolf._talk.claim_forms import claim_forms
from werewolf._talk.claim_words import claim_words
from werewolf.bots import understand

ROLES = {role.id: role for role in (*OWN, MAGPIE)}


def table(role):
    deck = [card for card, each in ruleset(role.game).roles.items() if not each.expansion]
    return View(role.game, None, SEATS, (*deck, role.id), {}, (), (role,))


def nights(forms, center, players):
    """The targets, cards seen, company and verb of each way through these forms."""
    yield (), (), None, None
    for form in forms:
        places = (center if form.center else players)[: form.count]
        later = nights(form.then, center[form.count :], players[form.count :])
        for (targets, saw, met, does), company in product(later, [(), ("Dee",)] if form.meets else [None]):
            yield (*places, *targets), ("villager",) * form.sees + saw, met or company, form.does or does


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_whatever_can_be_tapped_in_for_it_can_be_typed(role):
    view = table(role)
    rules = rules_of(view)
    for night in nights(claim_forms(rules, role.id), rules.center, SEATS[1:]):
        claim = Claim("Ann", role.id, *night)
        for text in {claim_words(claim, rules, luck) for luck in range(0, 400, 37)}:
            assert understand(text, "Ann", view).claim == claim, text


@pytest.mark.parametrize(
    "role, lines, meant",
    [
        ("magpie", "im the magpei", "magpie"),
        ("magpie", "I eyed Bo, he was the seer", "magpie Bo / seer"),
        ("magpie", "I eyed Bo, saw the seer and stashed it in center 2", "magpie Bo 2 / seer"),
        ("magpie", "magpie | looked at Bo | tanner | swapped it with center 1", "magpie Bo 1 / tanner"),
        ("magpie", "Bo: Ann, who did you eye? | Cy", "magpie Cy; answers Bo"),
        ("magpie", "Bo who did you eye", "asks Bo"),
        ("magpie", "I robbed Bo and got the magpie", "robber Bo / magpie"),
        ("magpie", "Bo eyed Cy", ""),
        ("magpie", "I never eyed Bo", ""),
        ("peddler", "I peddled center 1 to Bo", "peddler 1 Bo"),
        ("scout-wolf", "I scouted Cy, a villager", "scout-wolf Cy / villager"),
        ("scout-wolf", "Bo is the scout wolf", "accuses Bo"),
        ("warden", "warded Dee last night", "warden Dee"),
        ("warden", "warden here, protected Dee", "warden Dee"),
        ("duelist", "Bo: are you the duelist, Ann? | yep", "duelist; answers Bo"),
    ],
)
def test_its_name_and_its_own_verbs_are_understood(role, lines, meant):
    assert meaning(heard(lines.split(" | "), table(ROLES[role]))) == meant


@pytest.mark.parametrize(
    "name, like, text, targets",
    [
        ("Night Owl", "seer", "im the night owl, checked bo", ("Bo",)),
        ("The Cat Burglar", "robber", "cat burglar here, robbed cy", ("Cy",)),
        ("Grandma's Cat", None, "I was grandma's cat", ()),
        ("Jack-in-the-Box", "troublemaker", "jack in the box, swapped bo and cy", ("Bo", "Cy")),
        ("Mr. Fox", None, "I'm Mr. Fox", ()),
        ("狐狸", None, "I was the 狐狸", ()),
        ("Spy", "seer", "I was the spy and spied on Bo", ("Bo",)),
    ],
)
def test_a_house_role_is_understood_by_the_name_that_its_table_gave_it(name, like, text, targets):
    rules = ruleset("one-night")
    role = house_card(rules, *checked_house(rules, [HouseRole(name, "It is new.", like)]))
    claim = Claim("Ann", role.id, targets)
    for line in (text, claim_words(claim, rules_of(table(role)))):
        assert understand(line, "Ann", table(role)).claim == claim, line


def test_a_verb_that_names_no_target_is_the_one_claimed():
    claim = understand("I blew back", "Ann", table(ROLES["whirlwind"])).claim
    assert claim == Claim("Ann", "whirlwind", does="blow-back")
