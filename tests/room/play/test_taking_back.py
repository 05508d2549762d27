"""A moderator's slips can be taken back."""

from random import Random

import msgspec
import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import NAMES, MemoryStore, any_answer
from tests.support.words import words
from werewolf import replay
from werewolf._games import script_of
from werewolf._room.erasing import blanked, past_of
from werewolf._room.stored import unpack


def accuse(table, name):
    table.do("Mo", "accuse", prompt=table.view("Mo")["step"]["id"], name=name)


def votes(table):
    return table.view("screen")["tally"]["votes"]


def take_back(table):
    table.do("Mo", "take_back", move=table.view("Mo")["last_move"]["number"])


def test_a_new_count_starts_afresh_and_each_tap_of_it_can_be_taken_back():
    table = ClassicTable.moderated(until="day")
    accuse(table, "Hal")
    table.enter("Ann Bo Cy", "vote", "Hal")
    accuse(table, "Gus")
    table.enter("Ann", "vote", "Gus")
    accuse(table, "Hal")
    table.enter("Dee Eli", "vote", "Hal")
    assert votes(table) == {"Gus": 1, "Hal": 2}
    table.enter(" ".join(NAMES[:7]), "vote", "Hal")
    told = table.notices()
    for before in ({"Gus": 1, "Hal": 2}, {"Gus": 1}, {"Gus": 1, "Hal": 2}, {"Hal": 3}):
        take_back(table)
        assert votes(table) == before
    assert (table.console["accused"], table.notices()) == ("Gus", told)


def test_a_new_count_keeps_the_votes_that_phones_have_cast():
    table = ClassicTable.moderated(until="day")
    table.do("Mo", "use_phones", phones=True)
    table.choose("Ann", "vote", "Hal")
    accuse(table, "Hal")
    assert votes(table) == {"Hal": 1}


def test_a_dawn_is_taken_back_once_with_the_nights_entries_and_the_table_is_told():
    table = ClassicTable.moderated()
    table.night("Bo kill Hal", "Cy kill Hal", "Dee inspect Bo")
    move = table.view("Mo")["last_move"]
    take_back(table)
    assert table.refusal("Mo", "take_back", move=move["number"]) == "step-passed"
    assert (move["what"], table.step, table.dead, table.notices()[-1]) == (
        "dawn",
        "choose",
        [],
        ("took-back-dawn", "Mo"),
    )
    assert (table.you("Dee")["notes"], table.console["preview"]) == (
        [],
        [words("classic-perished.wolves", names=["Hal"])],
    )
    table.night("Eli heal Hal")
    assert table.dead == []


def test_taking_back_a_removal_keeps_what_others_have_said_and_voted_since():
    table = ClassicTable.moderated(until="day")
    table.do("Mo", "use_phones", phones=True)
    table.vote("Hal", "Ann")
    table.vote("Bo", "Hal")
    table.do("Mo", "put_out", name="Hal")
    table.vote("Bo", "Dee")
    table.do("Cy", "chat", text="No werewolf here")
    take_back(table)
    assert (table.dead, votes(table), table.notices()[-1]) == ([], {"Bo": 2, "Hal": 1}, ("took-back-put-out", "Hal"))
    assert table.console["will_mark"] == []


def ended_by_a_slip():
    table = ClassicTable.moderated(until="day")
    table.do("Mo", "put_out", name="Bo")
    table.enter("Ann Dee Eli Fay", "vote", "Cy")
    table.do("Mo", "close")
    assert table.view()["games"] == 1
    return table


def test_even_the_step_that_ended_the_game_is_taken_back_and_the_game_is_recorded_once():
    table = ended_by_a_slip()
    take_back(table)
    assert (table.view()["games"], table.view()["result"], votes(table)) == (0, None, {"Cy": 4})
    table.do("Mo", "close")
    records = [unpack(entry.body) for entry in table.store.entries]
    (game,) = past_of(records).games
    assert game.play == table.room.finished[0]
    (batch,) = blanked(records, [game])
    left = [batch.get(index, record) for index, record in enumerate(records)]
    assert not {type(event).__name__ for record in left for event in record.events} & {"MoveBegan", "Played"}


def test_an_end_that_was_taken_back_is_not_mistaken_for_the_deleted_game_that_got_its_number():
    table = ended_by_a_slip()
    take_back(table)
    table.do("Mo", "abandon")
    table.do("Mo", "start")
    table.play_until("over")
    records = [unpack(entry.body) for entry in table.store.entries]
    (batch,) = blanked(records, past_of(records).games)
    past = past_of([batch.get(index, record) for index, record in enumerate(records)])
    assert (past.games, past.leftovers) == ([None], [])


@pytest.mark.parametrize(
    ("by", "command", "fields"),
    [("Hal", "leave", {}), ("Ann", "lobby", {}), ("Ann", "set_game", {"game": "one-night"})],
)
def test_the_end_stands_once_the_table_has_moved_on(by, command, fields):
    table = ended_by_a_slip()
    table.do(by, command, **fields)
    assert "last_move" not in table.view("Mo")
    assert table.refusal("Mo", "take_back") in ("nothing-to-take-back", "moderator-only")


def test_the_moderator_is_warned_of_a_dawn_that_would_end_the_game():
    table = ClassicTable.moderated()
    table.do("Mo", "put_out", name="Bo")
    assert not table.console["ends_game"]
    table.enter("Fay", "poison", "Cy")
    assert table.console["ends_game"]


def standing(table):
    """All that the moderator is shown of the game, less the numbers and the clock."""
    view = table.view("Mo")
    fields = {field: view.get(field) for field in ("seats", "console", "tally", "news", "speaker", "result", "games")}
    return table.step, table.room.play.events, table.room.answers, fields


@pytest.mark.parametrize("witch", ["resurrects", "heals"])
@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_moves_unwinds_to_where_it_began_and_what_stands_is_a_legal_game(seed, witch):
    rng, table = Random(seed), ClassicTable.moderated(until="deal", options={"witch": witch})
    trail = []
    while table.room.step:
        step, living = table.room.step, list(table.room.step.prompts)
        before, last = standing(table), table.view("Mo").get("last_move")
        luck = rng.random()
        if luck < 0.25 and trail:
            take_back(table)
            assert standing(table) == trail.pop()
            continue
        if luck < 0.3 and living:
            table.do("Mo", "put_out", name=rng.choice(living))
        elif luck < 0.7 and step.name == "choose":
            player = rng.choice(living)
            table.enter(player, *any_answer(msgspec.to_builtins(step.prompts[player]), rng))
        elif luck < 0.45 and step.name == "day":
            accuse(table, rng.choice(living))
        elif luck < 0.7 and step.name == "day":
            table.enter(" ".join(living[1:]), "vote", living[0])
        else:
            table.do("Mo", "skip_introductions" if step.name == "introduce" else "close")
        if table.view("Mo").get("last_move") != last:
            trail.append(before)
    play = table.room.play
    assert replay(script_of(play.setup, play.events)).result.winners == tuple(table.view()["result"]["winners"])
    assert ClassicTable.reopened(MemoryStore(table.store.entries), table.live.code, table.now, []).room == table.room
    while trail:
        take_back(table)
        assert standing(table) == trail.pop()
    assert table.refusal("Mo", "take_back") == "nothing-to-take-back"


def test_hands_entered_for_people_with_phones_start_afresh_and_never_undo_their_own_votes():
    table = ClassicTable.moderated(until="day")
    table.do("Mo", "use_phones", phones=True)
    accuse(table, "Hal")
    table.enter("Ann Bo Cy", "vote", "Hal")
    accuse(table, "Hal")
    table.enter("Dee Eli", "vote", "Hal")
    assert votes(table) == {"Hal": 2}
    table.choose("Dee", "vote", "Gus")
    take_back(table)
    assert votes(table) == {"Gus": 1}
    take_back(table)
    accuse(table, "Hal")
    assert votes(table) == {"Gus": 1}


def test_the_nights_entries_are_taken_back_one_at_a_time():
    table = ClassicTable.moderated()
    table.enter("Bo Cy", "kill", "Hal")
    table.enter("Dee", "inspect", "Bo")
    before = table.room.answers
    table.enter("Dee", "inspect", "Ann")
    told = table.notices()
    take_back(table)
    assert (table.room.answers, table.step, table.notices()) == (before, "choose", told)
    take_back(table)
    assert set(table.room.answers) == {"Bo", "Cy"}


def test_what_was_claimed_on_a_day_that_is_taken_back_stands_no_longer():
    table = ClassicTable.moderated()
    table.night("Bo kill Hal", "Cy kill Hal")
    table.do("Dee", "claim", role="seer")
    assert len(table.view("screen")["claims"]) == 1
    take_back(table)
    assert (table.view("screen")["claims"], list(table.room.play.talk)) == ([], [])
