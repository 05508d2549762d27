"""What every store must do, on both databases."""

import pytest

from tests.store.entries import entry, together
from werewolf._store import Conflict, Entry, Heartbeat, StoreError, expiry


def test_entries_and_deadlines_are_there_for_whoever_opens_it_next(run, store, opened, location):
    for each, due in [
        (entry(1), 5.0),
        (entry(1, "XXXX"), 6.0),
        (entry(2), 1800000153.000002),
        (entry(2, "XXXX"), None),
    ]:
        run(store.append(each, due))
    again = opened(location)
    assert run(again.read("KRTW")) == [entry(1), entry(2)]
    assert run(again.read("KRTW", after=1)) == [entry(2)]
    assert run(again.read("NONE")) == []
    assert run(again.timed_rooms()) == {"KRTW": 1800000153.000002}
    assert run(again.count_rooms()) == 2


def test_any_command_id_and_any_body_come_back_as_they_went(run, store):
    ids = ["", "\0", "\0x", "'; --", "é", "e\u0301", "🐺" * 200]
    entries = [Entry("KRTW", number, 0, each, bytes(range(256)) * 300) for number, each in enumerate(ids, 1)]
    for each in entries:
        run(store.append(each, None))
    assert run(store.read("KRTW")) == entries
    assert [run(store.find("KRTW", 0, each)) for each in ids] == entries
    assert [run(store.find(*other)) for other in [("KRTW", 1, ""), ("XXXX", 0, ""), ("KRTW", 0, "x")]] == [None] * 3


@pytest.mark.parametrize("code", ["", "\0", "krtw", "KRT%", "Ж" * 5000], ids=["empty", "nul", "case", "like", "long"])
def test_an_odd_code_is_just_a_room_that_does_not_exist(run, store, code):
    run(store.append(entry(1), None))
    assert (run(store.read(code)), run(store.heads([code]))) == ([], {})


def test_only_the_next_entry_with_a_new_command_is_appended(run, store):
    run(store.append(entry(1, seat=1, command_id="a"), 5.0, at=10))
    for refused in (entry(1), entry(3), entry(2, seat=1, command_id="a"), entry(2, "NONE")):
        with pytest.raises(Conflict):
            run(store.append(refused, 9.0, at=99))
    assert (run(store.timed_rooms()), run(store.heads(["KRTW", "NONE"]))) == ({"KRTW": 5.0}, {"KRTW": 1})
    run(store.append(entry(2, seat=2, command_id="a"), None))
    assert len(run(store.read("KRTW"))) == 2


def test_of_racing_appends_one_wins_and_other_rooms_are_unharmed(run, store, opened, location):
    racers = [store, opened(location)] * 3
    for number in range(1, 20):
        rivals = (each.append(entry(number, seat=seat), seat) for seat, each in enumerate(racers))
        *outcomes, other = run(together(*rivals, store.append(entry(number, "XXXX"), None)))
        assert (outcomes.count(None), outcomes.count(Conflict), other) == (1, 5, None)
        assert run(store.read("KRTW", number - 1)) == [entry(number, seat=outcomes.index(None))]
        assert run(store.timed_rooms()) == {"KRTW": outcomes.index(None)}


def test_rooms_are_found_by_when_they_are_due(run, store):
    for code, due in {"AAAA": 0.0, "BBBB": 10.0, "CCCC": 10.5, "DDDD": None}.items():
        run(store.append(entry(1, code), due))
    assert run(store.timed_rooms(0)) == {"AAAA": 0.0}
    assert run(store.timed_rooms(10)) == {"AAAA": 0.0, "BBBB": 10.0}
    assert run(store.timed_rooms()).keys() == {"AAAA", "BBBB", "CCCC"}


def test_heads_takes_any_number_of_codes(run, store):
    for each in (entry(1), entry(2), entry(1, "XXXX"), entry(1, "ZZZZ")):
        run(store.append(each, None))
    assert run(store.heads({"KRTW", "XXXX", *map(str, range(40_000))})) == {"KRTW": 2, "XXXX": 1}
    assert run(store.heads([])) == {}


def test_rooms_expire_by_their_last_write_and_games_can_be_kept(run, store):
    old = [f"OLD{number}" for number in range(50)]
    run(together(*(store.append(entry(1, code), 5.0, at=10) for code in [*old, "GAME", "USED"])))
    run(store.append(entry(2, "GAME"), None, at=10, games=1))
    run(store.append(entry(2, "USED"), None, at=20))
    assert sorted(run(store.expire(20, keep_games=True))) == sorted(old)
    assert (run(store.count_rooms()), run(store.timed_rooms()), run(store.read("OLD0"))) == (2, {}, [])
    assert run(store.expire(20, keep_games=False)) == ["GAME"]
    assert len(run(store.read("USED"))) == 2


def test_an_expired_room_cannot_be_continued_but_its_code_is_free(run, store):
    run(store.append(entry(1, seat=1, command_id="a"), None, at=10))
    run(store.expire(20, keep_games=True))
    with pytest.raises(Conflict):
        run(store.append(entry(2), None))
    run(store.append(entry(1, seat=1, command_id="a"), None))


def test_a_room_written_after_it_was_picked_to_expire_stays(run, store, monkeypatch):
    async def after_a_move(codes, delete):
        await store.append(entry(2), None, at=30)
        return await expiry.in_batches(codes, delete)

    run(together(store.append(entry(1), None, at=10), store.append(entry(1, "XXXX"), None, at=10)))
    monkeypatch.setattr(f"{type(store).__module__}.in_batches", after_a_move)
    assert run(store.expire(20, keep_games=False)) == ["XXXX"]
    assert run(store.read("KRTW")) == [entry(1), entry(2)]


def test_expiry_goes_in_small_batches_and_a_fault_does_not_hide_the_rooms_already_gone(run):
    sizes, heads = [], {**dict.fromkeys(map(str, range(21)), 1), "long": 100_000}

    async def delete(codes):
        if "last" in codes:
            raise StoreError
        sizes.append(len(codes))
        return list(codes)

    assert (run(expiry.in_batches(heads | {"last": 1}, delete)), sizes) == (list(heads), [20, 1, 1])
    with pytest.raises(StoreError):
        run(expiry.in_batches({"last": 1}, delete))


def test_a_gap_in_every_nodes_beats_is_an_outage_and_the_latest_is_remembered(run, store, opened, location):
    def outage(node, now):
        return run(store.beat(node, now, [], gap=30)).outage

    assert [outage("a", 1000), outage("b", 1030), outage("a", 1060)] == [None] * 3
    assert [outage("c", 1091), outage("a", 1092)] == [(1060, 1091)] * 2
    assert [outage("slow clock", 1000), outage("a", 1100)] == [(1060, 1091)] * 2
    assert run(opened(location).beat("d", 5000, [("KRTW", 1)], gap=30)) == Heartbeat((1100, 5000), frozenset())


def test_nodes_that_return_together_agree_on_one_outage(run, store, opened, location):
    nodes = [store, opened(location), opened(location)]
    run(store.beat("0", 0, [], gap=30))
    for now in range(100, 2000, 100):
        pulses = run(together(*(node.beat(str(n), now + n, [], gap=30) for n, node in enumerate(nodes))))
        ((began, ended),) = {pulse.outage for pulse in pulses}
        assert now - 100 <= began < now <= ended
