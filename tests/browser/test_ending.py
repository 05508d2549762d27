"""The ending is a show, which each page times by its own clock."""

from itertools import groupby

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.extras import Extra
from tests.browser.listening import keys_heard, listener, wait
from tests.browser.party import NAMES, TELEVISION
from tests.browser.screen_reader import ScreenReader
from tests.browser.tour import run_to, stack
from tests.support.words import pattern, words

ONE_NIGHT = ["seer", "werewolf", "villager", "villager", "villager", "robber", "troublemaker"]
CLASSIC = ["seer", "werewolf", *["villager"] * 5]

_NOTE_EFFECTS = """async () => {
  const { EFFECTS } = await import("/static/js/voice/effects.js");
  window.played = [];
  for (const name in EFFECTS) EFFECTS[name] = () => played.push(name);
}"""

_ON_SHOW = """() => {
  const finale = document.querySelector(".finale");
  const words = (selector) => [...finale.querySelectorAll(selector)].map((each) => each.textContent).join(" ");
  return finale && [finale.dataset.beat, words(".accused b, .whose bdi, .front b, .verdict h2, .winner bdi")];
}"""

_FATES = """async ([before, result]) => {
  const { beatsOf } = await import("/static/js/results/beats.js");
  return beatsOf(before, result).filter(({ kind }) => kind === "turn").map(({ fate, names }) => [fate, ...names]);
}"""

_PEAKS = """async () => {
  const { EFFECTS } = await import("/static/js/voice/effects.js");
  const peak = async ([name, effect]) => {
    const context = new OfflineAudioContext(1, 3 * 22050, 22050);
    effect(context.destination, 1);
    const samples = (await context.startRendering()).getChannelData(0);
    return [name, samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0)];
  };
  return Object.fromEntries(await Promise.all(Object.entries(EFFECTS).map(peak)));
}"""


def spectator(party, path, **shape):
    device = listener(party, path, **shape)
    device.watches_endings()
    return device


def sit_down(party, deck, players, classic=False):
    """Returns the host's phone, which speaks, and a socket for every seat."""
    ann = spectator(party, "/")
    ann.name = "Ann"
    ann.enter_name(then="host-game")
    ann.reach("lobby")
    party.link = ann.page.url
    if classic:
        ann.page.get_by_role("button", name=words("game-classic")).click()
        ann.sees("run-by-program")
    others = [Extra(party, name) for name in NAMES[1:players]]
    ann.page.evaluate(_NOTE_EFFECTS)
    return ann, [stack(party, ann, deck), *others]


def deal(seats):
    seats[0].send("start")
    for seat in seats:
        seat.answer()


def vote(party, seats, step, targets, *devices):
    run_to(party, step, *devices)
    for seat, target in zip(seats, targets, strict=False):
        seat.answer(target)
    run_to(party, "over", *devices)


def watch(device, until=None):
    """Each different thing that the show has on screen, in turn."""
    seen = []
    while (now := device.page.evaluate(_ON_SHOW)) and now[0] != until:
        seen.append(tuple(now))
        wait(device, 0.5)
    return [beat for beat, _ in groupby(seen)]


def test_one_night_ends_in_a_show_each_game_and_then_the_television_tells_the_story(still_party):
    party = still_party
    ann, seats = sit_down(party, ONE_NIGHT, 4)
    screen = spectator(party, f"/r/{party.server.room.code}/screen", shape=TELEVISION)
    screen.page.emulate_media(reduced_motion="no-preference")
    screen.reach("lobby")
    screen.page.evaluate(_NOTE_EFFECTS)
    reader = ScreenReader(ann)
    seats[2].send("chat", text="Old news")
    deal(seats)
    vote(party, seats, "vote", ["Bo", "Ann", "Bo", "Bo"], ann, screen)
    keys_heard(ann)

    show = [
        ("count", "0 0"),
        *(("vote", counts) for counts in ("1 0", "1 1", "1 2", "1 3")),
        ("breath", "Bo"),
        ("turn", "Bo Werewolf"),
        ("verdict", f"{words('rule-wolf-died.headline')} Ann Cy Dee"),
    ]
    assert watch(ann, until="verdict") == show[:-1]
    assert keys_heard(ann) == []
    assert watch(ann) == show[-1:]
    assert keys_heard(ann) != []
    sounds = [name for name in ann.page.evaluate("played") if name != "tick"]
    assert sounds == ["count", *["vote"] * 4, "breath", "turn", "village"]
    reader.hears("you-win", "rule-wolf-died.headline", pattern("voted-out", names="Bo", count=1))
    assert reader.times_heard(pattern("voted-out", names="Bo", count=1)) == 1

    assert watch(screen) == show
    assert screen.page.evaluate("played") == []
    expect(screen.page.locator(".story")).to_contain_text(words("met.they", player="Bo", role="Werewolf", count=0))
    expect(screen.page.get_by_text("Old news")).to_have_count(0)

    deal(seats)
    vote(party, seats, "vote", ["Cy", "Cy", "Ann", "Cy"], ann, screen)
    assert watch(ann, until="turn")[-1] == ("breath", "Cy")
    ann.fumbles()
    ann.tap("finale-skip")
    expect(ann.page.locator(".finale")).to_have_count(0)
    expect(ann.page.locator(".verdict")).to_contain_text(words("you-lose"))
    expect(ann.button("deal-again")).to_have_css("pointer-events", "none")
    keys_heard(ann)
    wait(ann, 1)
    assert keys_heard(ann) == [], "the others are still watching"
    ann.page.evaluate("played.length = 0")
    wait(ann, 9)
    assert ann.page.evaluate("played") == ["wolves"]
    expect(ann.page.locator(".finale")).to_have_count(0)

    assert screen.page.evaluate(_ON_SHOW) == ["count", "0 0"]
    screen.page.reload()
    screen.reach("over")
    expect(screen.page.locator(".finale")).to_have_count(0)
    expect(screen.page.locator(".verdict")).to_contain_text(words("rule-wolves-survived.headline"))
    wait(screen, 12)
    expect(screen.page.locator(".story .now")).to_contain_text(words("met.they", player="Bo", role="Werewolf", count=0))

    deal(seats)
    vote(party, seats, "vote", ["Bo", "Ann", "Bo", "Bo"], screen)
    seats[0].send("start")
    screen.reach("deal")
    expect(screen.page.locator(".toast")).to_have_text(words("rule-wolf-died.headline"))


def test_classic_ends_in_stills_for_whoever_asks_for_less_motion(still_party):
    party = still_party
    ann, seats = sit_down(party, CLASSIC, 7, classic=True)
    reader = ScreenReader(ann)
    deal(seats)
    run_to(party, "choose")
    seats[1].answer("Gus")
    vote(party, seats, "day", ["Bo", "Cy", "Bo", "Bo", "Bo"], ann)
    assert watch(ann, until="turn")[-2:] == [("vote", "4 1"), ("breath", "Bo")]
    reader.hears("rule-no-wolves-left.headline", words("classic-told-voted-out", names="Bo", count=1))
    assert ann.page.evaluate("document.getAnimations().length") == 0
    card = ann.page.locator(".flip").bounding_box()
    uppermost = "([x, y]) => document.elementFromPoint(x, y).closest('.front')?.textContent"
    assert ann.page.evaluate(uppermost, [card["x"] + card["width"] / 2, card["y"] + card["height"] / 2]) == "Werewolf"
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator(".story li")).to_have_count(2)
    ann.page.clock.resume()
    assert serious_faults(ann.page) == []


def test_cards_turn_in_an_order_that_gives_nothing_away_and_no_sound_is_silent_or_clips(party):
    page = party.device("Table", f"{party.origin}/rules").page
    ann, bo, cy = seats = [{"name": name} for name in NAMES[:3]]

    def fates(before=None, **result):
        return page.evaluate(_FATES, [before or {"seats": seats}, result])

    on_bo = {"Ann": "Bo", "Bo": "Cy", "Cy": "Bo"}
    assert fates(votes=on_bo, dead=["Bo", "Cy"]) == [["chosen", "Bo"], ["fallen", "Cy"]]
    assert fates(votes={"Ann": "Bo", "Bo": "Cy", "Cy": "Ann"}, dead=[]) == [["spared", "Ann", "Bo", "Cy"]]
    # A night that ends classic has aims too, which were no votes.
    night = {"dead": ["Ann", "Bo"], "recap": [{"aims": {"Cy": "Bo"}}]}
    assert fates({"seats": [ann | {"dead": True}, bo, cy]}, **night) == [["fallen", "Bo"]]

    peaks = page.evaluate(_PEAKS)
    assert {"count", "vote", "breath", "turn", "village", "wolves"} <= peaks.keys()
    assert {name: peak for name, peak in peaks.items() if not 0.1 < peak < 1} == {}
