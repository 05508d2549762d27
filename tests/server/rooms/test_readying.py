"""Getting ready to read typed talk."""

import threading

from tests.support.table import Table
from werewolf._server.rooms import readying
from werewolf._text import LANGUAGES


def test_every_language_is_first_read_away_from_the_event_loop_and_only_once(monkeypatch):
    threads = []
    monkeypatch.setattr(readying, "_ready", set())
    monkeypatch.setattr(readying, "understand", lambda *_: threads.append(threading.current_thread()))
    table = Table.dealt(until="day")
    for name in ("Ann", "Bo"):
        table.do(name, "chat", text="hello")
    assert len(threads) == len(LANGUAGES) and threading.current_thread() not in threads
