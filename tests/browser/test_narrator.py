"""One device narrates for a table with real cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.listening import go, heard, hurry_to, keys_heard, listener, wait
from tests.browser.wording import in_turn, remove
from tests.support.words import pattern, words
from werewolf._games import one_night as _one_night
from werewolf._narration import night_script, seconds_of
from werewolf._narration.recordings import clip_path

GAP = 0.35
COUNT = [f"voice-narrator-count.{word}" for word in ("three", "two", "one", "point")]
COPIED = pattern("narrator-counts-as", role="Werewolf")
FIRST_DIED = words("voted-out", names=words("narrator-seat", number=1), votes=4, count=1)


def seat(number):
    return words("narrator-seat", number=number)


def caption(key, part=""):
    return f'.words{part}:has-text("{words(key)}")'


def narrator(party, query=""):
    device = listener(party, f"/narrator{query}")
    device.sees("narrator-start.about")
    return device


def settings(device, *switches, **choices):
    device.tap("settings")
    for label in switches:
        device.field(label).click()
    for label, choice in choices.items():
        device.page.get_by_role("combobox", name=label).select_option(label=choice)
    device.tap("close")


def test_a_whole_game_of_one_night_from_the_deck_to_who_won(party):
    party.lends_wake_lock = False
    table = listener(party, "/healthz")
    fetched = {}
    table.page.on("response", lambda response: fetched.update({response.url.rpartition("/")[2]: response.ok}))
    table.page.goto(f"{party.origin}/narrator")
    table.sees("narrator-start.about")
    table.tap("Doppelganger", "Minion", remove("Villager"))
    expect(table.button(words("narrator-deck-off", count=1, off="over"))).to_be_disabled()
    table.tap("Troublemaker", "narrator-test")
    settings(
        table,
        "one-night-option-lone_wolf",
        **{words("narrator-pace"): words("seconds", count=5), words("setting-day_seconds"): words("minutes", count=2)},
    )
    assert keys_heard(table) == ["voice-narrator-test"]
    assert table.fits()

    table.tap("narrator-start")
    table.sees("voice-call-dusk")
    assert table.page.evaluate("!!document.querySelector('video')"), "nothing keeps the screen on"
    deck = ["doppelganger", "werewolf", "werewolf", "minion", "seer", "robber", "villager", "villager"]
    calls = night_script(_one_night.RULES, deck, {"lone_wolf": True})
    script = [line.key for call in calls for line in (*call.lines, *call.close)]
    wait(table, sum(seconds_of(key) + GAP for key in script) + 6.5 * len(calls))
    table.reach("day")
    sounds = heard(table)
    assert [key for key, _ in sounds if "/" in key] == ["beds/drums"]
    said = [sound for sound in sounds if "/" not in sound[0]]
    assert [key for key, _ in said] == [*script, "voice-narrator-day"]
    times_to_act, index = [], 0
    for call in calls:
        (key, start), (_, following) = said[index + len(call.lines) - 1 :][:2]
        times_to_act += [following - start - seconds_of(key) - GAP] if call.wait else []
        index += len(call.lines) + len(call.close)
    assert times_to_act == pytest.approx([5] * 8, abs=0.01)

    table.page.clock.fast_forward(45_000)
    wait(table, 15)
    table.sees("voice-narrator-last-minute")
    assert table.fits()
    table.page.clock.fast_forward(60_000)
    wait(table, 12)
    table.reach("after")
    sounds = heard(table)
    assert [key for key, _ in sounds] == ["voice-narrator-last-minute", "voice-narrator-vote", *COUNT]
    assert sounds[0][1] - said[-1][1] == pytest.approx(60, abs=0.3)
    assert [at - sounds[2][1] for _, at in sounds[2:]] == pytest.approx([0, 1, 2, 3])

    go(table, "narrator-who-won")
    table.tap("Seer", "narrator-undo", "Doppelganger", "Seer", "Robber", "Minion")
    expect(table.button("Seer")).to_be_disabled()
    table.tap("Villager")
    table.sees("narrator-ask-copy")
    table.tap("Werewolf")
    for target in "121111":  # The first is a slip: nobody can vote for themselves.
        table.place(target).click()
    table.sees("rule-wolf-died.headline")
    table.sees(in_turn(COPIED, FIRST_DIED, "rule-wolf-died"))
    expect(table.page.locator(".place.won")).to_have_count(3)
    assert table.fits()

    assert [key for key in script if not fetched.get(clip_path(key).name)] == []

    table.tap("narrator-new-game")
    table.page.reload()
    expect(table.button("Doppelganger")).to_have_attribute("aria-pressed", "true")
    expect(table.button("Troublemaker")).to_have_attribute("aria-pressed", "false")


def test_the_night_can_be_paused_repeated_and_carried_on_after_a_reload(party):
    table = narrator(party)
    settings(table, "narrator-short", **{words("narrator-bed"): words("narrator-bed.night")})
    go(table, "narrator-start")
    hurry_to(table, caption("voice-call-seer"))
    assert "voice-call-werewolf.task" not in keys_heard(table)
    wait(table, seconds_of("voice-call-seer") + GAP + 3)
    table.tap("pause")
    table.page.clock.fast_forward(600_000)
    table.tap("resume")
    wait(table, 4.9)
    assert keys_heard(table) == ["beds/night"]
    wait(table, 0.2)
    table.tap("narrator-repeat")
    assert keys_heard(table) == ["voice-call-seer.close", "voice-call-seer"]

    table.page.reload()
    go(table, words("narrator-carry-on", title=words("title-choose")))
    assert keys_heard(table) == ["voice-call-seer", "beds/night"]
    hurry_to(table, "[data-step=day]")
    table.tap("pause", "extend.label")
    table.page.clock.fast_forward(600_000)
    expect(table.page.get_by_role("timer")).to_have_text("6:00")


def test_a_daybreak_deck_from_setting_up_to_who_won(party):
    deck = "sentinel doppelganger alpha-wolf paranormal-investigator village-idiot curator bodyguard dream-wolf"
    table = listener(party, "/healthz")
    table.page.evaluate(
        "(saved) => localStorage.setItem('werewolf:narrator:one-night', JSON.stringify(saved))",
        {"players": 4, "deck": deck.split()},
    )
    table.page.goto(f"{party.origin}/narrator")
    table.sees("print-one-night-alpha-wolf.deal", card="Dream Wolf")
    go(table, "narrator-start")
    go(table, "narrator-laid.yes")
    hurry_to(table, "[data-step=dawn]")
    table.sees("voice-call-curator.dawn")
    hurry_to(table, "[data-step=after]")
    assert "voice-call-bodyguard.vote" in keys_heard(table)

    go(table, "narrator-who-won")
    table.tap("Doppelganger", "Paranormal Investigator", "Bodyguard", "Dream Wolf")
    expect(table.button("Dream Wolf")).to_have_count(0)  # She copies before it leaves the center.
    table.tap("Curator")
    table.sees("narrator-ask-turn", player=2)
    expect(table.page.locator(".panel .pick")).to_have_text(["Werewolf"])  # The deck has no Tanner.
    table.tap("Werewolf")
    table.place("4").click()
    table.tap("Mask", "narrator-undo", "Brand")
    table.page.reload()
    table.tap("narrator-ask-second-holder.nothing")
    for target in "2122":
        table.place(target).click()
    table.sees("narrator-turned", player=seat(2), card="Paranormal Investigator", role="Werewolf")
    table.sees(
        in_turn(
            words("narrator-artifact", player=seat(4), artifact="Brand", role="Villager"),
            pattern("guarded", player=seat(3)),
        )
    )
    expect(table.page.locator(".place.won")).to_have_attribute("data-position", "2")
    assert table.fits()


def test_classic_goes_night_after_night_until_a_side_has_won(party):
    table = narrator(party, "?game=classic")
    table.tap("Witch", *[words("narrator-players.more")] * 7)
    settings(table, "classic-option-witch")
    go(table, "narrator-start")
    for number in (1, 2):
        table.sees("title-choose.numbered", round=number)
        hurry_to(table, f"{caption('voice-narrator-over')} >> span.other")
        said = keys_heard(table)
        assert [key for key in said if key.endswith("touch")] == [
            f"voice-village-{line}touch" for line in ("dusk.", "werewolf.", "doctor.", "seer.", "witch.heals-")
        ]
        assert said[-2].startswith("tale-opening.")
        assert (words("voice-narrator-day.introduce") in table.page.locator(".words").inner_text()) == (number == 1)
        assert table.fits()
        go(table, "narrator-start-day")
        table.sees("title-day.numbered", round=number)
        go(table, "narrator-vote-now")
        hurry_to(table, "[data-step=after]")
        assert keys_heard(table)[-4:] == COUNT
        go(table, "narrator-who-won")
        for _ in range(2):
            table.page.get_by_role("button", name="Werewolf", pressed=False).first.click()
        if number == 1:
            table.sees("narrator-standing", wolves=2, others=12)
            go(table, "narrator-back")
            go(table, "narrator-next-night")
    table.sees("rule-no-wolves-left.headline")


def test_first_night_calls_are_made_once_and_who_won_asks_what_the_cards_do_not_show(party):
    table = narrator(party, "?game=classic")
    chosen = '{"players": 7, "short": true, "deck": ["werewolf", "seer", "cupid", "cursed", "tanner", "mayor"]}'
    table.page.evaluate("chosen => { localStorage['werewolf:narrator:classic'] = chosen }", chosen)
    table.page.reload()
    table.sees("deck-needs-moderator", cards="Cursed")
    table.tap("deck-needs-moderator.button")
    expect(table.page.get_by_text(pattern("deck-needs-moderator"))).to_have_count(0)
    go(table, "narrator-start")
    for number in (1, 2):
        hurry_to(table, "[data-step=dawn]")
        said = keys_heard(table)
        assert ("voice-village-cupid" in said, "voice-village-cupid-chosen" in said) == (number == 1,) * 2
        assert "voice-call-seer" in said
        if number == 1:
            for label in (words("narrator-start-day"), words("narrator-vote-now")):
                go(table, label)
            hurry_to(table, "[data-step=after]")
            go(table, "narrator-next-night")
    go(table, "narrator-who-won")
    table.field("narrator-voted-out", role="Tanner").click()
    table.tap("Werewolf", "Seer", "Cupid", "Mayor")
    table.sees("rule-no-wolves-left.headline")
    table.field("narrator-bitten", role="Cursed").click()
    table.sees("narrator-standing", wolves=1, others=1)
    table.field("narrator-lovers").click()
    table.sees("rule-lovers-left.headline")
    table.sees("classic-won-alone", player="Tanner")


@pytest.mark.parametrize("missing", ["**/*.mp3", "**/lines/en.json"])
def test_missing_sound_leaves_the_captions_and_stalls_nothing(party, missing):
    table = listener(party, "/healthz")
    table.page.route(missing, lambda route: route.abort())
    table.page.goto(f"{party.origin}/narrator")
    settings(table, "narrator-short")
    go(table, "narrator-start")
    hurry_to(table, caption("voice-call-robber"))
    hurry_to(table, "[data-step=day]")
    table.sees("voice-narrator-day")


def test_blocked_sound_asks_for_a_tap_and_stalls_nothing(party):
    table = narrator(party)
    table.page.evaluate("refusing = true")
    go(table, "narrator-start")
    hurry_to(table, caption("voice-call-seer"))
    table.page.evaluate("refusing = false")
    table.tap("narrator-blocked")
    assert keys_heard(table) == ["voice-call-seer", "beds/drums"]
    expect(table.button("narrator-blocked")).to_have_count(0)


def test_a_deck_that_cannot_be_played_says_why_and_a_damaged_memory_is_ignored(party):
    table = narrator(party)
    table.page.evaluate("""localStorage["werewolf:narrator:classic"] = '{"players": 99, "deck": ["dragon"]}'""")
    table.page.get_by_role("button", name=words("game-classic")).click()
    table.sees("deck-count", count=9, needed=9)
    table.tap(remove("Werewolf"), remove("Werewolf"))
    expect(table.page.locator(".warning")).to_contain_text(pattern("wolf-count"))
    expect(table.button("narrator-start")).to_be_disabled()


def reload(table):
    table.page.reload()
    expect(table.page.locator(".actions button:enabled").last).to_be_visible()


def lines_heard(table):
    return [key.removeprefix("voice-") for key in keys_heard(table) if "/" not in key]


def pick_game(table, game):
    table.page.get_by_role("button", name=words(game)).click()


def test_carrying_on_wakes_no_role_twice_even_in_another_language(party):
    table = narrator(party)
    go(table, "narrator-start")
    hurry_to(table, caption("voice-call-robber.task", " span:not(.other)"))
    table.page.clock.fast_forward(20_000)
    wait(table, 5)
    reload(table)
    table.tap(words("narrator-carry-on", title=words("title-choose")))
    wait(table, 2.9)
    assert lines_heard(table) == []
    wait(table, 0.2)
    assert lines_heard(table) == ["call-robber.close"]

    reload(table)
    settings(table, "narrator-short")
    table.tap(words("narrator-carry-on", title=words("title-choose")))
    wait(table, seconds_of("voice-call-robber.close") + GAP + 0.1)
    assert lines_heard(table) == ["call-robber.close"]

    table.field("language").select_option("de")
    table.tap(words("narrator-carry-on", "de", title=words("title-choose", "de")))
    wait(table, 2.1)
    assert lines_heard(table) == ["call-troublemaker"]


def test_one_nights_verdict_outlasts_a_reload_at_every_question(party):
    table = narrator(party)
    table.tap("Doppelganger", "Troublemaker")
    go(table, "narrator-who-won")
    table.tap("Doppelganger", "Seer")
    reload(table)
    table.tap("Robber", "Villager", "Villager", "narrator-ask-copy.nothing", "narrator-undo", "Werewolf")
    reload(table)
    for target in "211":
        table.place(target).click()
    table.page.goto(f"{party.origin}/healthz")
    table.page.go_back()
    table.tap("narrator-clear", "cancel")
    for target in "11":
        table.place(target).click()
    reload(table)
    table.sees(in_turn(COPIED, FIRST_DIED))

    go(table, "narrator-new-game")
    go(table, "narrator-who-won")
    table.sees("narrator-ask-card", player=1)
    go(table, "narrator-back")
    table.tap("narrator-last-game")
    table.sees(FIRST_DIED)


def test_a_classic_game_outlasts_a_reload_and_any_stray_tap(party):
    table = narrator(party, "?game=classic")
    go(table, "narrator-start")
    hurry_to(table, "[data-step=dawn]")
    go(table, "narrator-who-won")
    table.page.get_by_role("button", name="Werewolf").first.click()
    reload(table)
    table.sees("narrator-standing", others=7, wolves=1)
    go(table, "narrator-back")

    pick_game(table, "game-one-night")
    go(table, "narrator-start")
    reload(table)
    pick_game(table, "game-classic")
    for slip in ("Witch", words("narrator-players.more"), words("narrator-start")):
        table.tap(slip, "cancel")
    go(table, words("narrator-carry-on", title=words("narrator-dawn")))
    go(table, "narrator-start-day")
    table.page.clock.fast_forward(99_500)
    table.tap("pause", "extend.label")
    reload(table)
    go(table, words("narrator-carry-on", title=words("title-day.numbered", round=1)))
    assert lines_heard(table) == []
    go(table, "narrator-vote-now")
    table.tap("narrator-undo")
    expect(table.page.get_by_role("timer")).to_have_text("4:20")

    go(table, "narrator-vote-now")
    hurry_to(table, "[data-step=after]")
    go(table, "narrator-next-night")
    table.tap("narrator-undo")
    go(table, "narrator-next-night")
    table.sees("title-choose.numbered", round=2)
    wait(table, 15)
    expect(table.button("narrator-undo")).to_have_count(0)
    table.tap("narrator-stop")
    go(table, "narrator-stop")
    go(table, "narrator-last-game")
    table.page.get_by_role("button", name="Werewolf", pressed=False).click()
    table.sees("rule-no-wolves-left.headline")
    go(table, "narrator-back")

    table.tap("Witch", "narrator-new-game")
    table.tap("narrator-who-won")
    table.sees("narrator-standing", wolves=2, others=7)


def test_a_double_tap_counts_once(party):
    def twice(control):
        wait(table, 0.5)
        box = control.bounding_box()
        for _ in range(2):
            table.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            wait(table, 0.15)

    table = narrator(party)
    table.fumbles()
    twice(table.button("narrator-players.more"))
    table.sees("narrator-players", count=7)  # Except where taps are meant to add up.
    twice(table.button("narrator-who-won"))
    twice(table.button("Villager"))
    table.sees("narrator-ask-card", player=2)
    table.button("Werewolf").dblclick()
    table.sees("narrator-ask-card", player=3)
    table.tap("settings-rules")
    twice(table.page.get_by_text(words("one-night-option-lone_wolf")))
    expect(table.field("one-night-option-lone_wolf")).to_be_checked()
    go(table, "close")
    go(table, "narrator-back")
    twice(table.button("narrator-start"))
    wait(table, 0.5)
    go(table, "narrator-new-game")
    twice(table.button("pause"))
    expect(table.button("resume")).to_be_visible()


def test_the_night_stops_when_its_page_is_left_or_another_tab_takes_it_up(party):
    table = narrator(party)
    go(table, "narrator-start")
    table.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    table.tap("resume")
    other = table.page.context.new_page()
    other.goto(f"{party.origin}/narrator")
    other.get_by_role("button", name=words("narrator-carry-on", title=words("title-choose"))).click()
    table.reach("setup")


def test_the_first_releases_bookmark_still_opens(party):
    table = narrator(party, "?game=classic")
    table.page.evaluate(
        """localStorage["werewolf:narrator:bookmark"] = '{"round":3,"part":"day","call":0,"left":42}'"""
    )
    reload(table)
    table.tap(words("narrator-carry-on", title=words("title-day.numbered", round=3)))
    expect(table.page.get_by_role("timer")).to_have_text("0:42")


def test_the_language_outlasts_a_change_of_game_and_a_reload(party):
    table = listener(party, "/narrator?game=classic&lang=es")
    table.page.locator(".games button").first.click()
    reload(table)
    expect(table.page.locator(".games button").first).to_have_attribute("aria-pressed", "true")
    table.sees(words("narrator-title", "es"))
