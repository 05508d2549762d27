"""Claims: tapped in or typed, whatever the real card."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from werewolf._engine import Claim, view_of
from werewolf._games import ruleset
from werewolf._talk.claim_forms import Form, claim_forms
from werewolf._talk.claim_words import claim_words
from werewolf._talk.understand import understand


def standing(table):
    return [(claim["by"], claim["role"]) for claim in table.view()["claims"]]


def test_anyone_can_make_change_and_withdraw_any_claim_and_the_table_sees_it():
    table = Table.dealt(until="day")
    table.do("Bo", "claim", role="robber", targets=["Cy"], saw=["villager"])
    table.do("Cy", "claim", role="seer")
    (claim, _) = table.view("Ann")["claims"]
    assert all(word in claim["text"] for word in ("Robber", "Cy", "Villager"))
    table.do("Bo", "claim", role="villager")
    assert standing(table) == [("Cy", "seer"), ("Bo", "villager")]
    table.do("Cy", "claim", role=None)
    assert standing(table) == [("Bo", "villager")]
    assert [line["by"] for line in table.view()["chat"]] == ["Bo", "Cy", "Bo", "Cy"]
    table.play_until("over")
    table.do("Ann", "start")
    assert standing(table) == []


@pytest.mark.parametrize(
    ("claim", "why"),
    [
        ({"role": "doctor"}, "unknown-card"),
        ({"role": ""}, "bad-claim"),
        ({"role": "seer", "targets": ["Zed"]}, "no-place"),
        ({"role": "seer", "saw": ["dragon"]}, "unknown-card"),
        ({"role": "seer", "targets": ["Bo"] * 41}, "bad-claim"),
        ({"role": "mason", "met": ["center-1"]}, "unknown-player"),
        ({"role": None}, "no-claim"),
        ({"role": "seer", "artifact": "wand"}, "unknown-artifact"),
        ({"role": None, "artifact": "void"}, "bad-claim"),
    ],
)
def test_a_claim_about_nothing_real_is_refused(claim, why):
    assert Table.dealt(until="day").refusal("Cy", "claim", **claim) == why


def test_only_a_player_can_claim_and_only_by_day():
    table = Table.dealt(until="choose")
    table.join("Late")
    assert table.refusal("Bo", "claim", role="seer") == "claims-by-day"
    table.play_until("day")
    assert table.refusal("Late", "claim", role="seer") == "not-playing"
    table.do("Late", "chat", text="I was the Seer")
    assert standing(table) == []


def test_typed_words_are_shown_back_as_the_claim_understood_and_other_talk_is_not_one():
    table = Table.dealt(until="day")
    for text in ("Were you the Seer?", "I'm not the werewolf", "Cy was the Seer", "i robbed bo and got a werewolf"):
        table.do("Ann", "chat", text=text)
    assert ["understood" in line for line in table.view("Bo")["chat"]] == [False, False, False, True]
    (claim,) = table.view("Bo")["claims"]
    assert (claim["role"], claim["targets"], claim["saw"]) == ("robber", ["Bo"], ["werewolf"])


def test_in_classic_a_claim_is_speech_and_the_dead_make_none():
    table = ClassicTable.dealt(talk="typed")
    table.night("Bo kill Hal", "Cy kill Hal")
    assert table.refusal("Hal", "claim", role="seer") == "is-dead"
    table.do("Gus", "claim", role="villager")
    table.do("Cy", "chat", text="I am no werewolf.")
    table.next_dawn()
    assert table.dead == ["Gus", "Hal"]


def test_what_a_role_has_to_tell_follows_from_its_steps():
    assert claim_forms(ruleset("one-night"), "seer") == (Form(1, sees=1), Form(2, center=True, sees=2))
    assert claim_forms(ruleset("one-night"), "mason") == (Form(meets=True),)
    assert claim_forms(ruleset("one-night"), "villager") == claim_forms(ruleset("classic"), "werewolf") == ()


def test_typed_words_build_on_the_speakers_standing_claim():
    table = ClassicTable.dealt(until="day")
    for text in ("I checked Bo, he's a wolf", "I'm the Seer", "I checked Hal, he is not a wolf"):
        table.do("Dee", "chat", text=text)
    (claim,) = table.view()["claims"]
    assert (claim["targets"], claim["saw"]) == (["Bo", "Hal"], ["werewolf", "villager"])


@pytest.mark.parametrize(
    ("claim", "deed"),
    [
        ({"role": "troublemaker", "targets": ["Cy"]}, "I switched Cy with someone."),
        ({"role": "villager", "targets": ["Cy"]}, "At night I picked Cy."),
        ({"role": "robber", "targets": ["Ann", "Cy"]}, "At night I picked Ann and Cy."),
        ({"role": "drunk", "targets": ["center-1"], "saw": ["seer"]}, "I took center 1. I saw the Seer."),
        ({"role": "doppelganger", "targets": ["Ann", "Cy"]}, "I copied Ann. At night I picked Cy."),
        (
            {"role": "doppelganger", "targets": ["Ann", "Cy"], "saw": ["troublemaker"]},
            "I copied Ann, who was the Troublemaker. I switched Cy with someone.",
        ),
        (
            {"role": "seer", "targets": ["center-3", "center-1"], "saw": ["werewolf"]},
            "I looked at center 3 and saw a Werewolf. I looked at center 1.",
        ),
    ],
)
def test_a_claim_with_parts_missing_or_to_spare_says_only_what_its_speaker_did(claim, deed):
    table = Table.dealt(until="day")
    table.do("Bo", "claim", **claim)
    assert table.view()["chat"][-1]["text"].partition(". ")[2] == deed


def test_a_doubled_claim_is_said_once_but_can_be_repeated_later():
    table = Table.dealt(until="day")
    for name in ("Bo", "Bo", "Cy", "Bo"):
        table.do(name, "claim", role="seer")
    assert [line["by"] for line in table.view()["chat"]] == ["Bo", "Cy", "Bo"]


DAYBREAK = "curator alpha-wolf witch sentinel revealer paranormal-investigator tanner werewolf"


def daybreak():
    table = Table.seated(4)
    table.do("Ann", "configure", settings={"deck": DAYBREAK.split()})
    table.do("Ann", "start")
    table.play_until("day")
    return table


def test_each_new_power_is_worded_and_its_words_are_understood_as_the_same_claim():
    play = daybreak().room.play
    view, rules = view_of(play.setup, (), None), play.rules
    told = {
        Claim("Ann", "sentinel", ("Bo",)): "I shielded Bo.",
        Claim("Ann", "alpha-wolf", ("Bo",), met=()): "I woke up alone. I gave Bo the center wolf.",
        Claim("Ann", "witch", ("center-4", "Bo"), ("werewolf",)): "I gave center 4 to Bo.",
        Claim("Ann", "revealer", ("Bo",), ("witch",)): "I turned over Bo's card, and it was the Witch.",
        Claim("Ann", "curator", ("Bo",)): "I gave Bo an artifact.",
        Claim("Ann", "curator", ("Ann",), artifact="void"): "I gave myself an artifact. My artifact is the Void.",
        Claim("Ann", "paranormal-investigator", ("Bo", "Cy"), ("witch", "tanner")): "That made me the Tanner.",
    }
    for claim, ending in told.items():
        assert claim_words(claim, rules).endswith(ending)
        assert {understand(claim_words(claim, rules, luck), "Ann", view).claim for luck in range(0, 400, 37)} == {claim}


def test_a_form_says_what_ends_an_investigation_and_whom_a_bite_spares():
    (first,) = claim_forms(ruleset("one-night"), "paranormal-investigator")
    assert {*first.stops} == {"werewolf", "alpha-wolf", "mystic-wolf", "dream-wolf", "tanner"}
    assert (first.repeats, first.then[0].repeats) == (True, False)
    assert claim_forms(ruleset("one-night"), "alpha-wolf")[-1].then == (Form(1),)


def test_an_artifact_is_tapped_in_or_typed_and_stays_with_the_claim_until_that_is_withdrawn():
    table = daybreak()

    def after(text):
        table.do("Bo", "chat", text=text)
        return [(claim["role"], claim.get("artifact")) for claim in table.view()["claims"]]

    assert after("I got the void") == []
    table.do("Bo", "claim", role="witch", artifact="mask")
    assert after("I was the Witch") == [("witch", "mask")]
    assert after("I got the void") == [("witch", "void")]
    assert after("I shielded Cy") == [("sentinel", "void")]
    assert after("I take that back") == []


@pytest.mark.parametrize(("between", "held"), [("Who gave me that?", "void"), ("I take that back", None)])
def test_an_artifact_that_is_typed_first_joins_the_claim_that_follows(between, held):
    table = daybreak()
    for text in ("I got the void", between, "I was the Witch"):
        table.do("Cy", "chat", text="I got the mask")
        table.do("Bo", "chat", text=text)
    assert [(claim["role"], claim.get("artifact")) for claim in table.view()["claims"]] == [("witch", held)]


def typed(table, *lines):
    for line in lines:
        by, _, text = line.partition(": ")
        table.do(by, "chat", text=text)
    return [(claim["by"], claim["role"], claim["targets"], claim["saw"]) for claim in table.view()["claims"]]


def test_bare_answers_build_a_claim_and_a_joke_leaves_it_as_it_was():
    table = Table.dealt(until="day")
    talk = ("Bo: ann what were u", "Ann: robber", "Bo: who did you rob", "Ann: cy", "Ann: got a villager")
    assert typed(table, *talk) == [("Ann", "robber", ["Cy"], ["villager"])]
    assert typed(table, "Ann: I'm the werewolf, awooo") == [("Ann", "werewolf", [], [])]
    assert typed(table, "Bo: vote Ann", "Ann: jk jk") == [("Ann", "robber", ["Cy"], ["villager"])]


def test_a_claim_from_long_ago_is_built_on_but_not_by_a_name_alone():
    table = Table.dealt(until="day")
    table.do("Ann", "claim", role="robber")
    chatter = [f"{name}: hm" for name in ("Bo", "Cy")] * 51
    assert typed(table, *chatter, "Ann: Cy") == [("Ann", "robber", [], [])]
    assert typed(table, "Ann: I got the seer") == [("Ann", "robber", [], ["seer"])]


def test_yesterdays_question_is_not_answered_today():
    table = ClassicTable.dealt(until="day")
    typed(table, "Dee: Gus, are you the seer?")
    table.next_dawn()
    assert typed(table, "Gus: yes") == []
    assert typed(table, "Dee: Gus, are you the seer?", "Gus: yes") == [("Gus", "seer", [], [])]
