"""How long each step lasts, and the host's hand on the timer."""

import pytest

from tests.support.table import Dice, Table
from tests.support.words import Like, words

ONE_ROUND = "robber werewolf seer villager troublemaker werewolf"
TWO_ROUNDS = "doppelganger werewolf seer villager troublemaker werewolf"
UNDEALT = "robber werewolf seer doppelganger troublemaker werewolf"
DECKS = pytest.mark.parametrize("cards", [ONE_ROUND, TWO_ROUNDS, UNDEALT])


def night_length(table, each_step):
    dusk = table.now
    while table.room.phase == "night":
        each_step(table)
    assert table.step == "day"
    return pytest.approx(table.now - dusk, abs=0.001)


def close(table):
    step = table.room.step
    table.do("Ann", "close")
    table.wait_out(step)


def test_night_waits_until_everyone_is_ready_or_the_host_closes_the_deal():
    table = Table.dealt()
    table.choose("Ann", "ready")
    table.choose("Bo", "ready")
    table.wait(3600)
    assert (table.step, table.view()["deadline"], table.names(having="done")) == ("deal", None, ["Ann", "Bo"])
    assert table.refusal("Ann", "pause") == table.refusal("Ann", "extend") == "no-timer"
    table.do("Ann", "close")
    assert (table.view()["phase"], table.notices()) == ("night", [("closed", "Ann")])


@DECKS
@pytest.mark.parametrize("hurry", [Table.finish_step, close])
def test_a_night_lasts_its_minimum_however_fast_the_table_is(cards, hurry):
    assert night_length(Table.dealt(cards, "choose"), hurry) == 20


@DECKS
def test_a_night_ends_at_its_maximum_if_nobody_answers(cards):
    assert night_length(Table.dealt(cards, "choose"), Table.wait_out) == 60


@DECKS
def test_a_full_night_runs_its_maximum_though_everyone_has_answered(cards):
    assert night_length(Table.dealt(cards, "choose", full_night=True, night_max_seconds=45), Table.finish_step) == 45


def test_past_its_minimum_a_step_ends_with_the_last_answer_and_unused_time_carries_over():
    table = Table.dealt(until="choose")
    dusk = table.now
    table.wait(25)
    table.answer_all()
    assert (table.step, table.view()["deadline"]) == ("learn", dusk + 60)


@DECKS
def test_a_brisk_game_needs_only_answers(cards):
    table = Table.dealt(cards, pace="brisk", full_night=True)
    for _ in range(6):
        table.answer_all()
    assert table.view()["phase"] == "over"


def test_the_day_and_the_vote_end_at_their_deadlines():
    table = Table.dealt(until="day")
    for step, seconds in [("day", 300), ("vote", 30)]:
        assert table.view()["deadline"] == table.now + seconds
        table.wait(seconds - 0.5)
        assert table.step == step
        table.wait(0.5)
    assert table.step == "countdown"


def test_votes_can_change_and_stay_sealed_until_the_countdown_is_over():
    table = Table.dealt(until="vote")
    prompt = table.view()["prompt"]["id"]
    for player, target in [("Ann", "Bo"), ("Ann", "Cy"), ("Bo", "Ann"), ("Cy", "Ann")]:
        table.choose(player, "vote", target)
    table.wait(2.5)
    assert (table.view()["phase"], table.view()["prompt"], table.view()["result"]) == ("vote", None, None)
    assert table.refusal("Ann", "choose", prompt=prompt, does="vote", targets=["Bo"]) == "prompt-closed"
    assert table.refusal("Ann", "abandon") == "step-passed"
    table.wait(0.5)
    assert table.view()["result"]["votes"] == {"Ann": "Cy", "Bo": "Ann", "Cy": "Ann"}


def test_an_answer_after_the_deadline_is_late_even_if_the_timer_has_not_fired():
    table = Table.dealt(until="choose")
    table.now = table.view()["deadline"]
    prompt = table.view()["prompt"]["id"]
    assert table.refusal("Ann", "choose", prompt=prompt, does="rob", targets=["Bo"]) == "prompt-closed"


def test_an_illegal_choice_leaves_the_earlier_answer_standing():
    table = Table.dealt(until="choose")
    table.choose("Ann", "rob", "Bo")
    prompt = table.view()["prompt"]
    assert prompt["answer"] == {"does": "rob", "targets": ["Bo"]}
    assert table.refusal("Ann", "choose", prompt=prompt["id"], does="rob", targets=["Ann"]) == "wrong-targets"
    assert table.refusal("Bo", "choose", prompt=prompt["id"], does="rob", targets=["Cy"]) == "wrong-verb"


@pytest.mark.parametrize("step", ["choose", "day", "vote"])
def test_a_pause_keeps_the_time_that_was_left(step):
    table = Table.dealt(until=step)
    table.wait(5)
    left = table.view()["deadline"] - table.now
    table.do("Ann", "pause")
    table.wait(1000)
    table.do("Ann", "pause")
    table.do("Ann", "extend", seconds=15)
    assert (table.step, table.view("Bo")["deadline"], table.view("Bo")["paused"]) == (step, None, left + 15)
    table.do("Ann", "resume")
    assert (table.view("Bo")["deadline"], table.view("Bo")["paused"]) == (table.now + left + 15, None)
    assert [kind for kind, _ in table.notices()] == ["paused", "extended", "resumed"]


def test_paused_time_does_not_count_towards_the_nights_minimum():
    table = Table.dealt(until="choose")
    table.do("Ann", "pause")
    table.answer_all()
    table.wait(100)
    table.do("Ann", "resume")
    assert night_length(table, Table.finish_step) == 20


def test_a_doubled_tap_on_close_does_not_also_close_the_vote():
    table = Table.dealt(until="day")
    day = table.view()["step"]["id"]
    table.do("Ann", "pause")
    table.do("Ann", "close", step=day)
    assert table.refusal("Ann", "close", step=day) == "step-passed"
    assert (table.step, table.view()["deadline"]) == ("vote", table.now + 30)


def test_an_abandoned_game_returns_to_the_lobby_unrevealed_and_uncounted():
    table = Table.dealt(until="choose")
    table.do("Ann", "abandon")
    view = table.view("Bo")
    assert (view["phase"], view["result"], view["games"], view["you"]["card"]) == ("lobby", None, 0, None)
    assert table.notices() == [("abandoned", "Ann")]
    assert table.store.due is None
    assert table.refusal("Ann", "abandon") == "no-game-running"


@pytest.mark.parametrize(("luck", "drawn"), [(0.0, "villager"), (0.5, "tanner"), (0.999, "werewolf")])
def test_time_outs_pass_or_draw_or_vote_for_the_next_player_and_the_recap_says_so(luck, drawn):
    table = Table.dealt("robber drunk seer villager tanner werewolf", "choose", dice=Dice(luck=luck))
    table.choose("Cy", "pass")
    table.wait(60 + 300)
    table.choose("Bo", "vote", "Ann")
    table.wait(30 + 3)
    result = table.view()["result"]
    assert (result["cards"]["Ann"], result["cards"]["Bo"]) == ("robber", drawn)
    told = {"Cy": "passed.they", "Ann": "timed-out-passed.they", "Bo": "timed-out-drawn.they"}
    for moment, (player, key) in zip(result["night"], told.items(), strict=True):
        assert moment["text"].startswith(words(key, player=player))
    assert result["votes"] == {"Ann": "Bo", "Bo": "Ann", "Cy": "Ann"}
    assert result["late"] == [Like("vote-timed-out", player=name) for name in ("Ann", "Cy")]


def test_a_rematch_starts_clean_and_no_old_answer_can_land_in_it():
    table = Table.dealt()
    old_prompt = table.view()["prompt"]["id"]
    table.play_until("day")
    table.do("Bo", "place", token=0, at="Ann")
    table.play_until("over")
    table.dice.stacked.reverse()
    table.do("Ann", "start")
    view = table.view()
    assert (view["phase"], view["games"], view["result"]) == ("deal", 1, None)
    assert (view["you"]["card"], view["you"]["notes"]) == ("werewolf", [])
    assert not any(token["at"] for token in view["tokens"])
    assert table.refusal("Ann", "choose", prompt=old_prompt, does="ready") == "prompt-closed"
