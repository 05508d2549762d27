"""What a table with real cards asks of the server."""

import pytest

from tests.support.words import holds, pattern, words

STARTER = "werewolf,werewolf,seer,robber,troublemaker,villager"
VILLAGE = "werewolf,werewolf,seer,doctor,witch,villager,villager"


def test_the_script_names_clips_that_the_server_has(http):
    calls = http.get(f"/api/narration?game=one-night&deck={STARTER}&option=lone_wolf:true").json()["calls"]
    assert [(call["role"], call["wait"]) for call in calls] == [
        *[(None, False), ("werewolf", True), ("seer", True), ("robber", True), ("troublemaker", True), (None, True)]
    ]
    assert calls[1]["lines"][-1]["key"] == "voice-call-werewolf.alone"
    clips = http.get("/static/lines/en.json").json()
    for line in (line for call in calls for line in call["lines"] + call["close"]):
        assert clips[line["key"]]["text"] == line["text"]
    # Safari plays nothing from a server that ignores ranges.
    start = http.get(clips["voice-call-dawn"]["url"], headers={"Range": "bytes=0-1"})
    assert (start.status_code, start.headers["content-type"], start.content) == (206, "audio/mpeg", b"\xff\xf3")


def test_a_classic_script_is_for_a_moderator_unless_there_is_none(http):
    path = f"/api/narration?game=classic&deck={VILLAGE}&option=witch:heals"
    assert "heals-point" in http.get(path).text
    assert "heals-touch" in http.get(f"{path}&moderator=none").text
    assert "heals" not in http.get(f"{path}&script=short").text


@pytest.mark.parametrize(
    ("query", "part"),
    [
        ("deck=seer", pattern("narrator-deck-size", least=6, most=13, count=1)),
        ("game=classic", pattern("narrator-deck-size", least=7, most=40, count=0)),
        (f"deck={STARTER},doctor", "doctor"),
        (f"deck={STARTER},seer", "seer"),
        (f"game=chess&deck={STARTER}", "chess"),
        (f"game=classic&deck={VILLAGE},werewolf,werewolf,werewolf", pattern("wolf-count", players=10)),
        (
            f"deck={STARTER}&script=long",
            pattern("narrator-bad-parameter", name="script", known="full or short", value="long"),
        ),
        (f"deck={STARTER}&option=lone_wolf", pattern("narrator-bad-option", value="lone_wolf")),
        (f"deck={STARTER}&option=lone_wolf:maybe", "maybe"),
    ],
)
def test_a_bad_request_for_a_script_is_refused_with_the_cause(http, query, part):
    answer = http.get(f"/api/narration?{query}")
    assert answer.status_code == 400
    assert holds(answer.json()["reason"], part)


def test_a_deck_that_lacks_a_card_is_told_its_name_in_the_readers_language(http):
    path = "/api/narration?game=classic&deck=werewolf,apprentice-seer" + ",villager" * 5
    assert "„Seherin“" in http.get(path, headers={"Accept-Language": "de"}).json()["reason"]


TABLE = {"game": "one-night", "cards": ["hunter", "doppelganger", "tanner"], "votes": [2, 1, 1], "copied": "werewolf"}
TURNING = TABLE | {"copied": "paranormal-investigator"}


def seat(number):
    return words("narrator-seat", number=number)


def test_who_won_is_explained(http):
    assert http.post("/api/narration/ending", json=TABLE).json() == {
        "rule": "wolf-died",
        "headline": words("rule-wolf-died.headline"),
        "reasons": [
            words("narrator-counts-as", player=seat(2), role="Werewolf"),
            words("voted-out", count=1, names=seat(1), votes=2),
            words("shot", player=seat(1), target=seat(2)),
            words("rule-wolf-died"),
        ],
        "dead": [1, 2],
        "winners": [1],
    }


@pytest.mark.parametrize(
    ("table", "part"),
    [
        (TABLE | {"votes": [2, 1]}, pattern("narrator-vote-count", players=3, count=2)),
        (TABLE | {"votes": [2, 2, 1]}, pattern("narrator-own-vote", player=seat(2))),
        (TABLE | {"votes": [2, 1, 0]}, pattern("narrator-no-such-player", number=0)),
        (TABLE | {"copied": "doppelganger"}, pattern("narrator-copied-itself")),
        (TABLE | {"copied": "doctor"}, "doctor"),
        (TABLE | {"cards": ["seer", "seer", "tanner"]}, "seer"),
        (TABLE | {"turned": {"seer": "werewolf"}}, pattern("narrator-turned-unheld", card="seer")),
        (TABLE | {"turned": {"doppelganger": "tanner"}}, pattern("narrator-cannot-turn", card="werewolf")),
        (
            TURNING | {"turned": {"doppelganger": "seer"}},
            pattern("narrator-turned-wrong", known="werewolf or tanner", role="seer"),
        ),
        (TABLE | {"artifacts": ["claw"]}, pattern("narrator-artifact-count", players=3, count=1)),
        (TABLE | {"artifacts": ["claw", None, "claw"]}, pattern("repeated-artifact", artifact="claw")),
        (TABLE | {"artifacts": ["clow", None, None]}, pattern("did-you-mean", nearest="claw")),
        (TABLE | {"artifacts": ["claw", "mask", "void"]}, pattern("narrator-many-artifacts", most=2, count=3)),
        (TABLE | {"options": {"lone_wolf": 1}}, "lone_wolf"),
        (TABLE | {"game": "classic"}, "votes"),
        ({"game": "classic", "cards": VILLAGE.split(","), "dead": [8]}, pattern("narrator-no-such-player", number=8)),
    ],
)
def test_an_impossible_table_is_refused_with_the_cause(http, table, part):
    answer = http.post("/api/narration/ending", json=table)
    assert answer.status_code == 400
    assert holds(answer.json()["reason"], part)
