"""Each request and each socket is answered in the language that it asks for."""

import json

from websockets.sync.client import connect

from tests.room.views.test_languages import english_in, said_in
from tests.server.http.test_narrator import STARTER, TABLE
from tests.support.words import says
from werewolf._text import LANGUAGES

CHINESE = {"Accept-Language": "zh-CN,zh;q=0.9"}


def test_a_refusal_keeps_its_why_and_changes_its_reason(http):
    for language in LANGUAGES:
        answer = http.get("/api/rooms/XXXX", headers={"Accept-Language": language}).json()
        assert answer == {"why": "no-room", "reason": said_in(language, "no-room", code="XXXX")}
    assert says(http.get("/api/rooms/XXXX").json()["reason"], "no-room")


def test_the_narrator_has_words_but_no_clips(http):
    script = http.get(f"/api/narration?deck={STARTER}", headers=CHINESE).json()
    lines = http.get("/static/lines/zh.json").json()
    for line in (line for call in script["calls"] for line in call["lines"]):
        assert lines[line["key"]] == {"text": line["text"], "url": None, "seconds": None}
    assert (
        english_in(script)
        == english_in(http.post("/api/narration/ending", json=TABLE, headers=CHINESE).json())
        == set()
    )


def test_a_hello_names_the_language_of_its_views(http, server):
    room = http.post("/api/rooms", json={"name": "Ann"}).json()
    for asked, given in (("de-CH", "de"), ("tlh", "en")):
        with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{room['code']}/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": room["token"], "language": asked}))
            problem = json.loads(socket.recv(30))["view"]["next"]["problem"]
        assert problem["reason"] == said_in(given, "player-count", least=3, most=10, count=1)
