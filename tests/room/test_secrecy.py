"""Two games that differ only in what a device cannot know send it the same bytes at the same times."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support import classic_twins, one_night_twins
from tests.support.table import ONLOOKERS, Device

GAMES = {"one-night": one_night_twins, "classic": classic_twins}


@pytest.fixture(autouse=True)
def with_patches(monkeypatch):
    monkeypatch.setattr(Device, "also_patched", True)


def before_result(table, label, log="log"):
    """The messages until the result, and when that came. Only the room's code, which is random, is masked."""
    messages = []
    for time, text in getattr(table.devices[label], log):
        message = json.loads(text)
        if message.get("view", {}).get("result") or any(op["path"] == "/result" for op in message.get("ops", ())):
            return messages, time
        messages.append((time, text.replace(table.live.code, "CODE")))
    raise AssertionError("the result never came")


def check_pair(one, other, observer, phases):
    for label in filter(None, (observer, *ONLOOKERS)):
        assert before_result(one, label) == before_result(other, label)
        patches, _ = patched = before_result(one, label, "patch_log")
        assert patched == before_result(other, label, "patch_log")
        assert sum('"type":"patch"' in text for _, text in patches) >= len(phases)

    # The comparison means something only if it covers a whole game and can tell games apart.
    heard = [json.loads(text) for label in (observer, *ONLOOKERS) if label for _, text in before_result(one, label)[0]]
    assert {message["view"]["phase"] for message in heard if "view" in message} >= phases
    assert any(message["type"] == "refused" for message in heard)
    players = [player for player in one.names() if one.devices[player].outbox]
    assert any(before_result(one, player) != before_result(other, player) for player in players)


def search(game, case, observers):
    # A seed has no simpler form, so shrinking would only be slow.
    @settings(max_examples=game.EXAMPLES, deadline=None, phases=[Phase.reuse, Phase.generate])
    @given(data=st.data(), observer=st.sampled_from(observers), seed=st.integers(0, 2**32))
    def check(data, observer, seed):
        check_pair(*game.twins(data, case, observer, seed), observer, game.PHASES)

    check()


@pytest.mark.parametrize(("game", "case"), [(name, case) for name, game in GAMES.items() for case in game.CASES])
def test_a_player_is_sent_nothing_that_depends_on_what_they_cannot_know(game, case):
    search(GAMES[game], case, observers=["Bo", "Ann"])  # Ann hosts.


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_and_a_screen_are_sent_the_same_whatever_is_dealt_and_chosen(game):
    search(GAMES[game], None, observers=[None])
