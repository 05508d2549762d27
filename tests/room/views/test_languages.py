"""One table, read in several languages."""

import json
import re

import pytest
from msgspec.structs import replace

from tests.room.play.test_bots import CARDS, CLASSIC, play_as, play_until, with_bots  # noqa: F401
from tests.room.test_restart import EVENINGS, dice
from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from tests.support.words import words
from werewolf._engine import says_word
from werewolf._room.views.view import talk_view
from werewolf._text import LANGUAGES, Phrase, in_language, say
from werewolf.bots import BOTS

TWO_LATIN_WORDS = re.compile(r"[A-Za-z]+ [a-z]{2,}|[a-z]{2,} [A-Za-z]+")


def said_in(language, key, **details):
    with in_language(language):
        return say(key, **details)


def strings(value, path=""):
    """Each leaf of a view, with where it is."""
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from strings(each, f"{path}/{key}")
    else:
        yield path, value


def english_in(view):
    return {text for path, text in strings(view) if TWO_LATIN_WORDS.search(str(text)) and path != "/cue/id"}


def view_in(table, label, language):
    shown = table.live._scenes.shown_to(table.room, table.devices[label].digest, language)
    return json.loads(b"{%s}" % shown.members)


@pytest.mark.parametrize("game", EVENINGS)
def test_every_language_is_shown_the_same_facts_and_only_what_people_typed_stays_english(game):
    moves, cards, _ = EVENINGS[game]
    table, english, worded = Table.seated(1, dice=dice(cards), language="zh"), set(), set()
    for move in moves:
        move(table)
        for label, device in table.devices.items():
            if table.room.keys[device.digest].opens in ("seat", "screen"):
                original = dict(strings(view_in(table, label, "en")))
                for language in LANGUAGES:
                    own = dict(strings(view_in(table, label, language)))
                    assert own.keys() == original.keys()
                    worded |= {re.sub(r"/\d+", "", path).split("/")[-1] for path in own if own[path] != original[path]}
                english |= english_in(view_in(table, label, "zh")) | english_in(view_in(table, label, "ar"))
    sentences = "text caption last_minute notes headline reason deaths late news trade reminder warning warnings"
    assert (
        {"text", "headline"}
        <= worded
        <= {*sentences.split(), "title", "lines", "line", "preview", "hint", "understood"}
    )
    typed = {
        "I robbed nobody.",
        "Eli, I think.",
        "It is cold down here.",
        "Bo is a wolf.",
        "Gus went out for firewood.",
    }
    assert english <= typed


@pytest.mark.parametrize(("kind", "cards"), [(Table, CARDS), (ClassicTable, CLASSIC)])
def test_bots_are_read_in_each_language_even_after_a_restart(kind, cards):
    table = with_bots(kind, cards, talk="typed", language="zh")
    play_until(table, "over")
    again = Table.reopened(table.store, table.live.code, table.now, ["Ann"])
    chats = {language: view_in(again, "Ann", language)["chat"] for language in LANGUAGES}
    spoken = [lines for lines in zip(*chats.values(), strict=True) if lines[0]["text"]]
    assert len(spoken) >= 4
    for lines in spoken:
        assert len({line["text"] for line in lines}) == len(LANGUAGES)
        assert len({says_word(line["text"], "alpha-word") for line in lines}) == 1
        assert lines[0].keys() - {"asks", "to"} == {"id", "by", "text"}
    assert english_in(chats["zh"]) == english_in(chats["ar"]) == set()
    assert table.names()[1] == said_in("zh", "bot-seat-names").split(", ")[0]


def test_a_bot_that_changes_anothers_words_is_not_given_their_translation(play_as):  # noqa: F811
    class Heckler(type(BOTS["deducer"]())):
        def speak(self, situation, rng):
            remark = super().speak(situation, rng)
            return remark and replace(remark, text="Moo.")

    play_as(Heckler())
    table = with_bots()
    play_until(table, "over")
    assert {line["text"] for line in view_in(table, "Ann", "de")["chat"]} == {"Moo."}


def test_claims_tapped_or_typed_are_read_in_each_language():
    table = Table.dealt(until="day", language="es")
    table.connect("Bo", "de")
    table.do("Cy", "chat", text="I am the seer")
    table.do("Ann", "claim", role="robber")
    robber, seer = (
        {
            language: said_in(
                language,
                "claim-dealt.a",
                card=said_in(language, "claim-card", card=card, name=said_in(language, f"one-night-{card}")),
            )
            for language in ("en", "de", "es")
        }
        for card in ("robber", "seer")
    )
    for label, language in (("Ann", "en"), ("Bo", "de")):
        view = table.view(label)
        assert [(line["text"], line.get("understood")) for line in view["chat"]] == [
            ("I am the seer", seer[language]),
            (robber[language], None),
        ]
        assert [claim["text"] for claim in view["claims"]] == [seer[language], robber[language]]
        assert view["aloud"] == robber["es"]


def test_stored_words_that_the_catalog_has_lost_are_shown_as_they_were_written():
    table = Table.dealt(until="day")
    table.do("Ann", "claim", role="robber")
    for lost in (Phrase("claim-gone.a"), Phrase("claim-dealt.z"), Phrase("claim-dealt.a", (("renamed", "x"),))):
        room = replace(table.room, chat=(replace(table.room.chat[0], words=(lost,)),))
        with in_language("de"):
            assert talk_view(room, {})["chat"][0].text == words(
                "claim-dealt.a", card=words("claim-card", card="robber", name="Robber")
            )


def test_the_voice_speaks_the_rooms_language_and_captions_are_the_readers():
    table = ClassicTable.dealt(until="choose", language="de")
    table.connect("Bo", "es")
    assert table.view("Bo")["cue"]["caption"] == said_in("es", "voice-step-choose")
    table.play_until("introduce")
    speaker = table.view()["speaker"]["name"]
    lines = [{"key": "voice-introduce", "text": said_in("de", "cue-introduce", player=speaker)}]
    assert table.view("Ann")["cue"]["lines"] == table.view("Bo")["cue"]["lines"] == lines


def test_a_refusal_is_in_the_senders_language():
    table = Table.seated(2)
    table.connect("Bo", "ar")
    assert table.send("Bo", "start")["reason"] == said_in("ar", "host-only") != say("host-only")
    assert table.refusal("Ann", "configure", settings={"language": "tlh"}) == "unknown-language"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Wer ist der WERWOLF?", True),
        ("zwei Werwölfe", True),
        ("Werwo\u0308lfe", True),
        ("un hombre  lobo", True),
        ("los hombres-lobo", True),
        ("我觉得他是狼人吧", True),
        ("أنت المستذئب", True),
        ("مُسْتَذْئِب", True),
        ("were\u00adwolf", True),
        ("我说werewolf了", True),
        ("ein Wolf", False),
        ("un lobo", False),
        ("他是狼", False),
        ("أنت ذئب", False),
        ("Werwolfjagd", False),
    ],
)
def test_the_alphas_word_counts_in_any_language(text, counts):
    assert says_word(text, "alpha-word") == counts
