"""How the deducer plays the Daybreak cards."""

from random import Random

import pytest

from tests.bots.support import DEDUCER, Table, accuses, claims
from tests.support.table import NAMES
from tests.support.words import holds, pattern, says
from werewolf import OneNight, replay
from werewolf._talk.understand import understand
from werewolf.bots import Claim, Remark, Situation
from werewolf.bots._llm_briefing import briefing
from werewolf.solver import fits


def game(cards, *night, artifacts=()):
    """Four players. An action reads "Ann shield Bo"."""
    cards = cards.split()
    written = {"game": "one-night", "players": dict(zip(NAMES, cards[:4], strict=False)), "center": cards[4:]}
    written["night"] = [{"by": by, "does": does, "targets": at} for by, does, *at in map(str.split, night)]
    return replay(written | ({"artifacts": list(artifacts)} if artifacts else {}))


def first_claims(played, player, seeds=6):
    remarks = (Table(played, seed=seed).hear(player) for seed in range(seeds))
    return [remark.claim for remark in remarks if remark]


def test_the_village_tells_its_nights_and_artifacts_in_words_that_mean_the_same():
    night = "Ann shield Dee", "Bo reveal Cy", "Cy bestow Ann"
    played = game("sentinel revealer curator werewolf seer villager robber", *night, artifacts=["void"])
    said = [Table(played).hear(player) for player in ("Ann", "Bo", "Cy")]
    assert [remark.claim for remark in said] == [
        Claim("Ann", "sentinel", ("Dee",), artifact="void"),
        Claim("Bo", "revealer", ("Cy",), ("curator",)),
        Claim("Cy", "curator", ("Ann",)),
    ]
    assert all(understand(remark.text, remark.by, played.view()).claim == remark.claim for remark in said)


@pytest.mark.parametrize("shielded", ["Bo", "Dee"])
def test_no_lie_is_contradicted_by_what_lies_on_the_table(shielded):
    night = f"Ann shield {shielded}", "Bo reveal Cy", "Cy bestow Ann"
    played = game("sentinel revealer curator werewolf robber witch insomniac", *night, artifacts=["cudgel"])
    for liar in ("Ann", "Dee"):
        for seed in range(4):
            table = Table(played, seed=seed)
            table.say(Remark("Bo", "…", asks=tuple(NAMES[:4])))
            remark = table.hear(liar)
            assert remark is None or fits(played.view(), [], remark.claim), remark.text
            assert remark is None or remark.claim.role != "werewolf"


def test_a_claw_holder_keeps_its_night_and_names_a_harmless_artifact_or_feigns_the_mask():
    told = []
    for seen in NAMES[1:4]:
        for last in ("robber", "hunter", "drunk", "mason"):
            cards = f"seer curator villager villager werewolf werewolf {last}"
            played = game(cards, f"Ann look {seen}", "Bo bestow Ann", artifacts=["claw"])
            told += first_claims(played, "Ann", 1)
            assert not told or told[-1].role == "seer"
    assert 5 < len(told) < 12 and {claim.artifact for claim in told} <= {"brand", "void", "shroud"}


def test_a_wolf_with_the_brand_owns_up_and_votes_against_its_partner():
    table = Table(game("werewolf curator werewolf seer villager robber drunk", "Bo bestow Ann", artifacts=["brand"]))
    assert table.hear("Ann").claim == Claim("Ann", "werewolf", met=("Cy",), artifact="brand")
    assert table.target("Ann") == "Cy"


def test_the_mask_is_kept_whoever_asks():
    table = Table(game("seer curator werewolf robber villager villager drunk", "Bo bestow Ann", artifacts=["mask"]))
    table.say(Remark("Bo", "…", asks=("Ann",)), accuses("Cy", "Ann"))
    assert table.hear("Ann") is None and table.target("Ann")


def test_a_turned_investigator_hides_the_wolf_and_votes_with_it():
    played = game("paranormal-investigator werewolf seer villager robber drunk villager", "Ann investigate Bo")
    assert all(claim.targets[:1] != ("Bo",) or "werewolf" not in claim.saw for claim in first_claims(played, "Ann"))
    table = Table(played, accuses("Cy", "Bo"), accuses("Dee", "Bo"))
    assert table.target("Ann") != "Bo"


def test_an_alpha_spares_whoever_it_bit():
    played = game("alpha-wolf villager seer villager robber drunk villager werewolf", "Ann bite Bo")
    assert Table(played, accuses("Cy", "Bo"), accuses("Dee", "Bo")).target("Ann") != "Bo"


def test_a_witch_who_handed_out_a_wolf_votes_for_its_holder():
    played = game("witch villager villager seer werewolf robber drunk", "Ann give center-1 Cy")
    assert (
        Table(played, claims("Bo", "villager"), claims("Cy", "villager"), claims("Dee", "seer")).target("Ann") == "Cy"
    )


def test_a_bodyguard_points_at_the_innocent_in_danger():
    played = game("bodyguard seer werewolf villager villager tanner hunter", "Bo look Cy")
    said = claims("Bo", "seer", "Cy", "werewolf"), claims("Dee", "villager"), accuses("Bo", "Cy"), accuses("Cy", "Bo")
    table = Table(played, *said)
    assert [remark.accuses for remark in table.hear_out("Ann") if remark.accuses] == ["Cy"]
    assert table.target("Ann") == "Bo"


def test_a_drunk_keeps_off_the_center_wolf():
    night = OneNight({"Ann": "drunk", "Bo": "seer", "Cy": "villager"}, ["alpha-wolf", "robber", "hunter", "werewolf"])
    while "Ann" not in night.prompts:
        night.advance()
    taken = {DEDUCER.choose(Situation(night.view("Ann")), night.prompts["Ann"], Random(n)).targets for n in range(30)}
    assert taken == {("center-1",), ("center-2",), ("center-3",)}


def test_another_players_artifact_changes_neither_a_bots_talk_nor_a_models_briefing():
    cards, night = (
        "sentinel curator dream-wolf bodyguard alpha-wolf seer witch werewolf",
        ("Ann shield Cy", "Bo bestow Dee"),
    )
    one, other = (game(cards, *night, artifacts=[each]) for each in ("claw", "void"))
    assert Table(one).hear_out("Ann", "Cy") == Table(other).hear_out("Ann", "Cy") != []
    told = {each: [briefing(Situation(played.view(each)), "") for played in (one, other)] for each in ("Ann", "Dee")}
    assert told["Ann"][0] == told["Ann"][1]
    rules, seat = (message["content"] for message in told["Dee"][0])
    assert holds(rules, pattern("llm-center-wolf"), pattern("llm-shield"), pattern("llm-guard"), "- Cudgel:")
    assert says(seat, "found-shield", player="Cy") and says(seat, "found-artifact.named", player="Dee", artifact="Claw")
