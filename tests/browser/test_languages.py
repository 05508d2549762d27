"""One table, with phones in three languages."""

from playwright.sync_api import expect

from tests.browser.ears import Ears
from tests.browser.listening import hurry_to, keys_heard, listener
from tests.browser.party import PHONE, TELEVISION
from tests.browser.readers import Reader
from tests.browser.sight import faults_on_small_phones
from tests.browser.test_practice import let_time_pass
from tests.support.words import words
from werewolf._text import LANGUAGES

DECK = ["robber", "werewolf", "seer", "troublemaker", "villager", "werewolf"]
LANGUAGE_NAMES = {"English", "Deutsch", "Espa", "ol"}

_VOICES = """
window.uttered = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = window.voices = ["en-US", "de-DE"].map((lang) => ({ lang, localService: true }));
const speech = { getVoices: () => voices, cancel() {}, speak: ({ text, lang }) => text && uttered.push([text, lang]) };
Object.defineProperty(window, "speechSynthesis", { value: speech });
"""


def test_a_game_in_german_arabic_and_chinese(still_party):
    party, server = still_party, still_party.server
    server.dice.stacked = DECK
    host = Reader(party, "Jörg", "de-AT", party.origin)
    host.page.evaluate(_VOICES)
    host.enter_name(then="host-game")
    host.device.reach("lobby")
    party.link = host.page.url
    sara = Reader(party, "سارة", "ar-EG")
    sara.name = "Jörg"
    sara.enter_name(then="join")
    sara.device.sees(words("name-taken", "ar", name="Jörg"))
    sara.name = "سارة"
    sara.enter_name(then="join")
    sara.device.reach("lobby")
    expect(sara.page.locator("html")).to_have_attribute("dir", "rtl")

    # A borrowed phone: its owner reads Spanish.
    ming = Reader(party, "小明", "es-MX")
    ming.page.get_by_label(ming.words("language")).select_option("zh")
    ming.language = "zh"
    ming.enter_name(then="join")
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    expect(screen.page.locator("html")).to_have_attribute("lang", "de")
    readers = [host, sara, ming]
    allowed = {"J", "rg", server.room.code, *LANGUAGE_NAMES}

    def reach(step):
        let_time_pass(party, lambda: server.step == step)
        for reader in readers:
            reader.device.reach(step)
            assert reader.lost_words() == []
        assert sara.latin_words() | ming.latin_words() <= allowed

    def all_tap(key):
        step = server.room.last_step
        for reader in readers:
            reader.tap(key)
        party.wait_until(lambda: len(server.room.answers) == 3 or server.room.last_step != step)

    host.tap("start")
    reach("deal")
    all_tap("ready")
    reach("choose")
    host.device.place("سارة").click()
    ming.device.place("Jörg").click()
    task = server.room.step.prompts["سارة"].options[0]
    for position in task.among[: task.count]:
        sara.device.place(position).click()
    all_tap("confirm")
    reach("learn")
    ming.page.goto(party.link)  # The choice is remembered.
    ming.device.button(ming.words("hold-to-look")).hover()
    ming.page.mouse.down()
    card = words("one-night-robber", "zh")
    ming.device.sees(words("saw.you", "zh", place=words("players-card", "zh", player="Jörg"), card=card))
    ming.page.mouse.up()
    all_tap("ready")
    reach("day")

    sara.tap("claim", "one-night-villager", "claim-say")
    for reader in readers:
        name = words("one-night-villager", reader.language)
        card = words("claim-card", reader.language, card="villager", name=name)
        reader.device.sees(words("claim-dealt.a", reader.language, card=card))
    all_tap("ready-to-vote")
    reach("vote")
    for reader in readers:
        reader.device.place("小明" if reader is host else "Jörg").click()
    all_tap("seal-vote")
    reach("over")
    for reader in readers:
        reader.device.sees(words("rule-wolf-died", reader.language))
    screen.sees(words("rule-wolf-died", "de"))

    uttered = host.page.evaluate("uttered")
    assert {language for _, language in uttered} == {"de-DE"}
    assert [words("voice-step-choose", "de"), "de-DE"] in uttered

    sara.tap("menu")
    sara.page.get_by_label(sara.words("language")).select_option("en")
    sara.device.sees("rule-wolf-died")
    expect(sara.page.locator("html")).to_have_attribute("dir", "ltr")


def test_with_no_voice_for_the_language_the_narrator_says_so_and_plays_the_english_clips(party):
    device = listener(party, "/narrator", PHONE | {"locale": "zh-CN"})
    device.sees(words("voice-missing", "zh"))
    device.tap(words("narrator-start", "zh"))
    hurry_to(device, f".words:has-text('{words('voice-call-werewolf', 'zh')}')")
    said = [key.removeprefix("voice-call-") for key in keys_heard(device) if not key.startswith("beds/")]
    assert said == ["dusk.cards", "dusk", "dusk.drum", "werewolf"]


def test_a_links_language_goes_from_page_to_page_and_into_a_room_that_has_no_voice_for_it(party):
    party.needs("sound")
    ann = Reader(party, "Ann", "en", f"{party.origin}/rules?lang=de")
    ann.language = "de"
    for link in (
        "nav a:last-child",
        ".masthead a",
        "a[href^='/print']",
        ".print-head a",
        "a[href^='/narrator']",
        ".eyebrow a",
    ):
        with ann.page.expect_navigation():
            ann.page.locator(link).click()
        expect(ann.page.locator("html")).to_have_attribute("lang", "de")
    ann.enter_name(then="host-game")
    ann.device.reach("lobby")
    ann.page.reload()
    ann.device.sees(ann.words("voice-missing"))
    ears = Ears(ann.device)
    ann.tap("test-sound")
    ears.hear("table-test")
    ann.tap("menu")
    with ann.page.expect_popup() as opened:
        ann.page.get_by_role("link", name=ann.words("how-to-play")).click()
    expect(opened.value.locator("h1")).to_have_text(ann.words("how-to-play"))

    ann.page.goto(f"{party.origin}/r/%E0?lang=de")
    ann.device.sees(ann.words("not-found"))


def test_the_front_page_and_the_lesson_fit_a_small_phone_in_every_language(party):
    page = party.device("Ann", None).page
    faults = []
    for language in LANGUAGES:
        for path, needed in (("/?", ".welcome form"), ("/rules?", "nav a"), ("/rules?game=classic&", "nav a")):
            page.goto(f"{party.origin}{path}lang={language}")
            page.locator(needed).first.wait_for()
            faults += [f"{path}lang={language} at {fault}" for fault in faults_on_small_phones(page, needed)]
    assert faults == []
