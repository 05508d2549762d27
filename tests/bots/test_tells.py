"""What keeps a wolf from being read, and a table from being led by one claim."""

from collections import Counter
from itertools import permutations

import pytest

from benchmarks.exploiters import BareSeer, FakeSeer
from benchmarks.exploits import tricks
from benchmarks.habits import LEAST, days_of, tells
from benchmarks.planted import Planted
from benchmarks.tables import play
from tests.bots.support import DEDUCER, accuses, claims, classic, one_night
from tests.support.games import NAMES, day, night
from werewolf import Choice
from werewolf.bots import BOTS, Claim, Remark

PAIR = "werewolf werewolf villager villager seer robber troublemaker villager"  # Ann and Bo are the wolves.
SWAPPED = ("werewolf troublemaker villager werewolf villager seer robber villager", "Bo swap Ann Cy")


@pytest.fixture(scope="module")
def openings():
    return [one_night(PAIR, seed=seed).hear("Ann").claim for seed in range(120)]


def test_a_wolf_opens_with_every_kind_of_story(openings):
    cards = Counter(claim.role for claim in openings)
    assert min(cards[card] for card in ("seer", "robber", "troublemaker", "villager")) >= 10


def test_a_wolf_claims_to_have_seen_one_at_a_seat_and_in_the_center():
    alone = "werewolf villager villager villager seer robber troublemaker werewolf"
    told = [one_night(alone, seed=seed).hear("Ann").claim for seed in range(200)]
    assert {len(claim.targets) for claim in told if claim.role == "seer" and "werewolf" in claim.saw} == {1, 2}


def test_a_wolf_never_frames_its_partner_nor_claims_to_have_robbed_a_wolf(openings):
    for claim in openings:
        assert "werewolf" not in claim.saw or (claim.role == "seer" and "Bo" not in claim.targets)


def test_a_wolf_bears_out_its_partners_story(openings):
    stories = [claim for claim in openings if claim.targets == ("Bo",) and claim.saw == ("villager",)]
    assert len(stories) >= 10
    for seed, story in enumerate(stories):
        table = one_night(PAIR, seed=seed)
        table.say(Remark("Ann", "…", story))
        remark = table.hear("Bo")
        assert (remark.claim.role, remark.trusts) == ("villager", "Ann")


def after_the_swap(*remarks):
    """Ann was a wolf with Dee and has lied, and now hears that Cy has her card."""
    table = one_night(*SWAPPED)
    table.say(claims("Ann", "villager"), claims("Cy", "villager"), claims("Eli", "villager"))
    table.say(claims("Dee", "robber", "Eli", "villager"), claims("Bo", "troublemaker", "Ann Cy"), *remarks)
    return table, [remark.claim for remark in table.hear_out("Ann") if remark.claim]


def test_a_wolf_owns_up_to_turn_the_vote_and_leaves_its_partner_out():
    table, told = after_the_swap(accuses("Bo", "Eli"), accuses("Cy", "Eli"))
    assert told == [Claim("Ann", "werewolf")]
    assert table.target("Ann") in ("Cy", "Dee")


@pytest.mark.parametrize("wolf", ["Cy", "Dee"])
def test_a_wolf_keeps_its_lie_while_the_table_is_after_a_wolf_anyway(wolf):
    table, told = after_the_swap(accuses("Bo", wolf), accuses("Eli", wolf))
    assert told == [] and table.target("Ann") == wolf


def test_a_wolf_does_not_own_up_on_a_swap_that_is_contested():
    _, told = after_the_swap(claims("Eli", "troublemaker", "Bo Cy"), accuses("Bo", "Eli"))
    assert told == []


def votes_for_the_accused(*replies, days=0):
    """The share of villagers who vote as a lone Seer's claim would have them, over every speaker and accused."""
    votes, villagers = [], ["Ann", "Eli", "Fay", "Gus"]
    quiet = [night(day=day())] * days
    for seer, accused in permutations(villagers, 2):
        table = classic(*quiet, night("Bo kill Dee", "Cy kill Dee"))
        table.say(claims(seer, "seer", accused, "werewolf"), round=1)
        table.say(*(reply(accused) for reply in replies))
        votes += [table.target(each) == accused for each in villagers if each not in (seer, accused)]
    return sum(votes) / len(votes)


def asked(accused):
    return Remark("Hal", "Well?", asks=(accused,))


def denied(accused):
    return Remark(accused, "No.", denies=True)


def test_one_seers_word_does_not_swing_the_table_unanswered_or_denied():
    assert 0 < votes_for_the_accused() < 0.5
    assert 0 < votes_for_the_accused(denied) < 0.5


def test_a_seers_word_is_taken_if_it_is_not_disputed_or_has_lasted_a_night():
    assert votes_for_the_accused(asked) == 1
    assert votes_for_the_accused(denied, days=1) == 1


def share_of_wolves_who_claim(card, said):
    """Over many packs, after what was `said` to the wolf. Gus is the Seer, and Hal the Doctor."""
    claimed = []
    for wolf, partner in permutations(NAMES[:6], 2):
        cards = [("werewolf" if name in (wolf, partner) else "villager") for name in NAMES[:6]]
        table = classic(night(), cards=" ".join([*cards, "seer", "doctor"]))
        table.say(said(wolf))
        claimed.append(any(remark.claim and remark.claim.role == card for remark in table.hear_out(wolf)))
    return sum(claimed) / len(claimed)


def test_a_named_wolf_mostly_counter_claims_and_at_times_only_denies():
    assert 0.5 < share_of_wolves_who_claim("seer", lambda wolf: claims("Gus", "seer", wolf, "werewolf")) < 1


def test_a_wolf_at_times_claims_the_seer_first_and_at_times_contests_the_doctor():
    assert 0 < share_of_wolves_who_claim("seer", lambda wolf: Remark("Gus", "Morning.")) < 0.5
    assert 0 < share_of_wolves_who_claim("doctor", lambda wolf: claims("Hal", "doctor")) < 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "found"), [(DEDUCER, False), (Planted(), True)])
def test_the_benchmark_finds_a_planted_tell(bot, found):
    games = [list(days_of(*play("one-night", 1, number, bot=bot))) for number in range(40)]
    (first,) = [tell for tell in tells(games) if tell.trait == "speaks first"]
    assert (first.ratio < LEAST) == found


class Blurts(BOTS["deducer"]):
    """Says what it was dealt, whatever that is."""

    def speak(self, situation, rng):
        return None if situation.you in situation.claims else claims(situation.you, situation.view.card)


@pytest.mark.slow
@pytest.mark.parametrize(("trick", "holds"), [(DEDUCER, False), (Blurts(), True)])
def test_the_benchmark_finds_a_trick_that_pays(trick, holds):
    assert tricks("one-night", 40, 1, {"trick": trick}, usual=Blurts()) == holds


@pytest.mark.parametrize("bot", [FakeSeer(), BareSeer("Eli")])
def test_a_false_seer_votes_as_it_claims(bot):
    table = classic(night("Bo kill Hal", "Cy kill Hal"), bot=bot)
    (name,) = table.hear("Bo").claim.targets
    assert name != "Cy" and table.target("Bo") == name


def test_a_stray_vote_does_not_turn_the_table_on_somebody_who_was_never_accused():
    table = classic(night("Bo kill Hal", "Cy kill Hal"))
    table.say(accuses("Gus", "Eli"))
    for name in ("Ann", "Dee", "Gus"):
        assert table.target("Fay", votes=dict.fromkeys(("Bo", "Eli"), Choice("vote", (name,)))) == "Eli"


def test_a_persons_bare_accusation_counts_as_one_vote():
    table = classic(night("Bo kill Hal", "Cy kill Hal"))
    table.say(Remark("Gus", "…", accuses="Eli"))
    assert table.target("Fay", votes=dict.fromkeys(("Bo", "Eli"), Choice("vote", ("Ann",)))) == "Ann"
