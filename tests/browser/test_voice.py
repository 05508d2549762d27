"""The clips play in a browser, and free text is said only by a voice on the device itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.listening import go, heard, keys_heard, listener, wait
from tests.support.words import words
from werewolf._narration import seconds_of, spoken_lines

_DECODE = """async () => {
  const clips = await (await fetch("/static/lines/en.json")).json();
  for (const bed of ["drums", "night"]) clips[bed] = { url: `/static/voice/beds/${bed}.mp3`, seconds: 19.2 };
  const context = new OfflineAudioContext(1, 1, 22050);
  const measure = async ([key, { url, seconds }]) => {
    const sound = await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
    const level = Math.sqrt(sound.getChannelData(0).reduce((sum, each) => sum + each * each, 0) / sound.length);
    return [key, [sound.duration - seconds, level]];
  };
  return Object.fromEntries(await Promise.all(Object.entries(clips).map(measure)));
}"""

_SPEAK = """async (voices) => {
  window.uttered = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const speech = { getVoices: () => voices, cancel() {}, speak: ({ text, voice }) => uttered.push([text, voice.name]) };
  Object.defineProperty(window, "speechSynthesis", { value: speech, configurable: true });
  const voice = await import("/static/js/voice/voice.js");
  await voice.loadVoice("en");
  voice.speak([{ key: "voice-call-dusk" }, { key: "voice-call-seer" }]);
  const lines = [{ key: "voice-call-dawn", text: "Ann, wake up!" }, { text: "Bo too." }, { key: "voice-call-robber" }];
  voice.speak(lines);
  return voice.captionOf(lines);
}"""


# Android's list holds every language that could be downloaded. One that has not been fails, or waits for the internet.
_ANDROID = """
window.uttered = [];
window.trouble = null;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const speech = {
  getVoices: () => ["de_AT", "de_BE", "de_DE", "en_US"].map((lang) => ({ name: lang, lang, localService: true })),
  cancel() {
    if (this.speaking) setTimeout(this.speaking.onerror, 0, { error: "interrupted" });
    this.speaking = null;
  },
  speak(utterance) {
    if (!utterance.text) return;
    uttered.push(utterance.lang);
    this.speaking = utterance;
    if (!trouble) setTimeout(utterance.onstart, 300);
    else if (trouble === "fails") setTimeout(utterance.onerror, 300, { error: "synthesis-failed" });
  },
};
Object.defineProperty(window, "speechSynthesis", { value: speech });
"""

# On iOS a video with a sound track pauses the page's other sound as it starts, and other apps' unless it may mix.
_IOS = """
navigator.audioSession = { type: "auto" };
window.musicStopped = false;
const sounds = window.sounds = new Set();
const playMedia = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (this instanceof HTMLAudioElement) sounds.add(this);
  else for (const sound of sounds) sound.pause();
  musicStopped ||= navigator.audioSession.type !== "ambient";
  return playMedia.call(this);
};
"""


def test_every_clip_decodes_to_its_length_and_is_louder_than_the_beds(party):
    measured = party.device("Table", f"{party.origin}/rules").page.evaluate(_DECODE)
    assert [key for key, (error, _) in measured.items() if abs(error) > 0.1] == []
    beds = [measured.pop(bed)[1] for bed in ("drums", "night")]
    assert measured.keys() == spoken_lines().keys()
    assert min(beds) > 0.01
    assert [key for key, (_, level) in measured.items() if level < 2 * max(beds)] == []


def test_names_go_to_a_local_voice_or_to_none(party):
    device = listener(party, "/rules")
    remote = {"name": "cloud", "lang": "en-US", "localService": False, "default": True}
    french = {"name": "french", "lang": "fr-FR", "localService": True}
    local = {"name": "local", "lang": "en-GB", "localService": True}

    assert device.page.evaluate(_SPEAK, [remote, french]) == f"Ann, wake up! Bo too. {words('voice-call-robber')}"
    wait(device, 10)
    assert device.page.evaluate("uttered") == []
    assert keys_heard(device) == ["voice-call-dusk", "voice-call-dawn", "voice-call-robber"]

    device.page.evaluate(_SPEAK, [remote, french, local])
    wait(device, 10)
    assert device.page.evaluate("uttered") == [["Ann, wake up!", "local"], ["Bo too.", "local"]]
    assert keys_heard(device) == ["voice-call-dusk", "voice-call-robber"]


def test_apples_novelty_voices_are_passed_over_though_each_claims_to_be_the_default(party):
    def apple(name, uri, lang="en-US"):
        return {"name": name, "voiceURI": f"com.apple.{uri}", "lang": lang, "localService": True, "default": True}

    jokes = [
        apple("Albert", "speech.synthesis.voice.Albert"),
        apple("Malas noticias", "speech.synthesis.voice.BadNews"),
    ]
    robot = apple("Abuela", "eloquence.en-US.Grandma")
    people = [apple("Karen", "voice.compact.en-AU.Karen", "en-AU"), apple("Samantha", "voice.compact.en-US.Samantha")]
    device = listener(party, "/rules")
    for voices, speakers in (([*jokes, robot, *people], {"Samantha"}), ([*jokes, robot], {"Abuela"}), (jokes, set())):
        device.page.evaluate(_SPEAK, voices)
        assert {name for _, name in device.page.evaluate("uttered")} == speakers


@pytest.mark.parametrize("trouble, noticed", [("fails", 0.3), ("waits", 2)])
def test_a_listed_voice_that_cannot_speak_gives_way_to_the_english_clips(party, trouble, noticed):
    table = listener(party, "/healthz")
    table.page.add_init_script(_ANDROID)
    table.page.goto(f"{party.origin}/narrator?lang=de")
    go(table, words("narrator-start", "de"))
    wait(table, 10)
    assert set(table.page.evaluate("uttered.splice(0)")) == {"de-DE"}
    assert keys_heard(table) == ["beds/drums"]

    table.page.reload()
    table.tap(words("narrator-start", "de"))
    began = table.page.evaluate("(what) => { trouble = what; return Date.now() / 1000 }", trouble)
    table.tap(words("narrator-new-game", "de"))
    wait(table, 8)
    (first, at), (second, then), *_ = (sound for sound in heard(table) if "/" not in sound[0])
    assert (first, second) == ("voice-call-dusk.cards", "voice-call-dusk")
    assert (at - began, then - at) == pytest.approx((noticed, seconds_of(first) + 0.35), abs=0.02)
    assert table.page.evaluate("uttered") == ["de-DE"]


def test_a_voice_that_reads_badly_can_be_swapped_for_the_english_clips(party):
    table = listener(party, "/healthz")
    table.page.add_init_script(_ANDROID)
    table.page.goto(f"{party.origin}/narrator?lang=de")
    table.tap(words("settings", "de"))
    table.page.get_by_label(words("narrator-clips", "de")).click()
    table.page.reload()
    table.tap(words("narrator-test", "de"))
    assert (keys_heard(table), table.page.evaluate("uttered")) == (["voice-narrator-test"], [])


def test_on_ios_the_video_that_keeps_the_screen_on_silences_neither_music_nor_the_narrator(party):
    party.lends_wake_lock = False
    party.needs("sound")
    Extra.host(party)
    bo = party.guest("Bo")
    bo.page.add_init_script(_IOS)
    bo.page.reload()
    bo.tap("menu")
    expect(bo.page.locator("video")).to_have_js_property("paused", False)
    assert bo.page.evaluate("musicStopped") is False

    table = listener(party, "/narrator")
    table.page.evaluate(_IOS + "null")
    go(table, "narrator-start")
    party.wait_until(lambda: table.page.evaluate("document.querySelector('video').currentTime > 0"))
    # Locking the phone stops the video, and it starts again when the page is back.
    table.tap("narrator-repeat")
    table.page.evaluate(
        "document.querySelector('video').pause(); document.dispatchEvent(new Event('visibilitychange'))"
    )
    party.wait_until(lambda: table.page.evaluate("[...sounds].map((sound) => sound.paused)") == [False, False])
    assert table.page.evaluate("navigator.audioSession.type") == "playback"
