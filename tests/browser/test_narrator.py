"""One device narrates for a table with real cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.listening import go, heard, hurry_to, keys_heard, listener, wait
from tests.browser.narrator_tour import narrator_screens
from tests.browser.readers import page_words
from tests.browser.sight import faults_on_small_phones
from werewolf._games import one_night as _one_night
from werewolf._narration import night_script, seconds_of
from werewolf._narration.recordings import clip_path
from werewolf._text import LANGUAGES

GAP = 0.35
COUNT = [f"voice-narrator-count.{word}" for word in ("three", "two", "one", "point")]


def narrator(party, query=""):
    device = listener(party, f"/narrator{query}")
    device.sees("The night takes")
    return device


def settings(device, *switches, **choices):
    device.tap("Settings")
    for label in switches:
        device.page.get_by_label(label).click()
    for label, choice in choices.items():
        device.page.get_by_role("combobox", name=label).select_option(label=choice)
    device.tap("Close")


def test_a_whole_game_of_one_night_from_the_deck_to_who_won(party):
    party.lends_wake_lock = False
    party.needs("sound")
    table = listener(party, "/healthz")
    fetched = {}
    table.page.on("response", lambda response: fetched.update({response.url.rpartition("/")[2]: response.ok}))
    table.page.goto(f"{party.origin}/narrator")
    table.sees("The night takes")
    table.tap("Doppelganger", "Minion", "Remove Villager")
    expect(table.button("Take out 1")).to_be_disabled()
    table.tap("Troublemaker", "Test sound")
    settings(table, "Lone wolf peeks", **{"Time for each role": "5 seconds", "Day": "2 minutes"})
    assert keys_heard(table) == ["voice-narrator-test"]
    assert table.fits()

    table.tap("Start the night")
    table.sees("Night falls")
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
    table.sees("You have one minute left.")
    assert table.fits()
    table.page.clock.fast_forward(60_000)
    wait(table, 12)
    table.reach("after")
    sounds = heard(table)
    assert [key for key, _ in sounds] == ["voice-narrator-last-minute", "voice-narrator-vote", *COUNT]
    assert sounds[0][1] - said[-1][1] == pytest.approx(60, abs=0.3)
    assert [at - sounds[2][1] for _, at in sounds[2:]] == pytest.approx([0, 1, 2, 3])

    go(table, "Who won?")
    table.tap("Seer", "Undo", "Doppelganger", "Seer", "Robber", "Minion")
    expect(table.button("Seer")).to_be_disabled()
    table.tap("Villager")
    table.sees("What did the Doppelganger copy?")
    table.tap("Werewolf")
    for target in "121111":  # The first is a slip: nobody can vote for themselves.
        table.place(target).click()
    table.sees("The village wins")
    table.sees("counts as Werewolf. Player 1 died, with 4 votes. A Werewolf died")
    expect(table.page.locator(".place.won")).to_have_count(3)
    assert table.fits()

    assert [key for key in script if not fetched.get(clip_path(key).name)] == []

    table.tap("New game")
    table.page.reload()
    expect(table.button("Doppelganger")).to_have_attribute("aria-pressed", "true")
    expect(table.button("Troublemaker")).to_have_attribute("aria-pressed", "false")


def test_the_night_can_be_paused_repeated_and_carried_on_after_a_reload(party):
    party.needs("sound")
    table = narrator(party)
    settings(table, "Short script", **{"Behind the night": "Wind and crickets"})
    go(table, "Start the night")
    hurry_to(table, ".words:has-text('Seer, open')")
    assert "voice-call-werewolf.task" not in keys_heard(table)
    wait(table, seconds_of("voice-call-seer") + GAP + 3)
    table.tap("Pause")
    table.page.clock.fast_forward(600_000)
    table.tap("Resume")
    wait(table, 4.9)
    assert keys_heard(table) == ["beds/night"]
    wait(table, 0.2)
    table.tap("Repeat")
    assert keys_heard(table) == ["voice-call-seer.close", "voice-call-seer"]

    table.page.reload()
    go(table, "Carry on with Night")
    assert keys_heard(table) == ["voice-call-seer", "beds/night"]
    hurry_to(table, "[data-step=day]")
    table.tap("Pause", "Add 1 min")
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
    table.sees("out of the shuffle (Dream Wolf)")
    go(table, "Start the night")
    go(table, "All set")
    hurry_to(table, "[data-step=dawn]")
    table.sees("read it in secret")
    hurry_to(table, "[data-step=after]")
    assert "voice-call-bodyguard.vote" in keys_heard(table)

    go(table, "Who won?")
    table.tap("Doppelganger", "Paranormal Investigator", "Bodyguard", "Dream Wolf")
    expect(table.button("Dream Wolf")).to_have_count(0)  # She copies before it leaves the center.
    table.tap("Curator")
    table.sees("What did Player 2's card turn into?")
    expect(table.page.locator(".panel .pick")).to_have_text(["Werewolf"])  # The deck has no Tanner.
    table.tap("Werewolf")
    table.place("4").click()
    table.tap("Mask", "Undo", "Brand")
    table.page.reload()
    table.tap("Nobody else")
    for target in "2122":
        table.place(target).click()
    table.sees("Player 2's card (Paranormal Investigator) turned in the night, and counts as Werewolf.")
    table.sees("Player 4 has the Brand, and so counts as Villager. Player 3's pointing was no vote: it protected")
    expect(table.page.locator(".place.won")).to_have_attribute("data-position", "2")
    assert table.fits()


def test_classic_goes_night_after_night_until_a_side_has_won(party):
    table = narrator(party, "?game=classic")
    table.tap("Witch", *["More players"] * 7)
    settings(table, "The Witch raises the dead")
    go(table, "Start the night")
    for number in (1, 2):
        table.sees(f"Night {number}")
        hurry_to(table, ".words:has-text('must say so now') >> span.other")
        said = keys_heard(table)
        assert [key for key in said if key.endswith("touch")] == [
            f"voice-village-{line}touch" for line in ("dusk.", "werewolf.", "doctor.", "seer.", "witch.heals-")
        ]
        assert said[-2].startswith("tale-opening.")
        assert ("Go around the circle" in table.page.locator(".words").inner_text()) == (number == 1)
        assert table.fits()
        go(table, "Start the day")
        table.sees(f"Day {number}")
        go(table, "Vote now")
        hurry_to(table, "[data-step=after]")
        assert keys_heard(table)[-4:] == COUNT
        go(table, "Who won?")
        for _ in range(2):
            table.page.get_by_role("button", name="Werewolf", pressed=False).first.click()
        if number == 1:
            table.sees("Still alive: 2 wolves and 12 other players.")
            go(table, "Back")
            go(table, "Next night")
    table.sees("The village wins")


def test_first_night_calls_are_made_once_and_who_won_asks_what_the_cards_do_not_show(party):
    table = narrator(party, "?game=classic")
    chosen = '{"players": 7, "short": true, "deck": ["werewolf", "seer", "cupid", "cursed", "tanner", "mayor"]}'
    table.page.evaluate("chosen => { localStorage['werewolf:narrator:classic'] = chosen }", chosen)
    table.page.reload()
    table.sees("cannot work as the rules say: Cursed.")
    table.tap("Use a moderator")
    expect(table.page.get_by_text("needs a moderator")).to_have_count(0)
    go(table, "Start the night")
    for number in (1, 2):
        hurry_to(table, "[data-step=dawn]")
        said = keys_heard(table)
        assert ("voice-village-cupid" in said, "voice-village-cupid-chosen" in said) == (number == 1,) * 2
        assert "voice-call-seer" in said
        if number == 1:
            for label in ("Start the day", "Vote now"):
                go(table, label)
            hurry_to(table, "[data-step=after]")
            go(table, "Next night")
    go(table, "Who won?")
    table.page.get_by_label("Tanner: was voted out").click()
    table.tap("Werewolf", "Seer", "Cupid", "Mayor")
    table.sees("The village wins")
    table.page.get_by_label("Cursed: was bitten").click()
    table.sees("Still alive: one wolf and one other player.")
    table.page.get_by_label("The last two are the lovers").click()
    table.sees("The lovers win")
    table.sees("Tanner wanted to be voted out")


@pytest.mark.parametrize("missing", ["**/*.mp3", "**/lines/en.json"])
def test_missing_sound_leaves_the_captions_and_stalls_nothing(party, missing):
    party.needs("sound")
    table = listener(party, "/healthz")
    table.page.route(missing, lambda route: route.abort())
    table.page.goto(f"{party.origin}/narrator")
    settings(table, "Short script")
    go(table, "Start the night")
    hurry_to(table, ".words:has-text('Robber, open your eyes.')")
    hurry_to(table, "[data-step=day]")
    table.sees("Talk it over")


def test_blocked_sound_asks_for_a_tap_and_stalls_nothing(party):
    party.needs("sound")
    table = narrator(party)
    table.page.evaluate("refusing = true")
    go(table, "Start the night")
    hurry_to(table, ".words:has-text('Seer, open')")
    table.page.evaluate("refusing = false")
    table.tap("Tap here to turn the sound on")
    assert keys_heard(table) == ["voice-call-seer", "beds/drums"]
    expect(table.button("Tap here to turn the sound on")).to_have_count(0)


def test_a_deck_that_cannot_be_played_says_why_and_a_damaged_memory_is_ignored(party):
    table = narrator(party)
    table.page.evaluate("""localStorage["werewolf:narrator:classic"] = '{"players": 99, "deck": ["dragon"]}'""")
    table.page.get_by_role("button", name="Classic").click()
    table.sees("9 of 9 cards")
    table.tap("Remove Werewolf", "Remove Werewolf")
    expect(table.page.locator(".warning")).to_contain_text("wol")
    expect(table.button("Start the night")).to_be_disabled()


def reload(table):
    table.page.reload()
    expect(table.page.locator(".actions button:enabled").last).to_be_visible()


def lines_heard(table):
    return [key.removeprefix("voice-") for key in keys_heard(table) if "/" not in key]


def pick_game(table, game):
    table.page.get_by_role("button", name=game).click()


def test_carrying_on_wakes_no_role_twice_even_in_another_language(party):
    table = narrator(party)
    go(table, "Start the night")
    hurry_to(table, ".words span:not(.other):has-text('You may trade')")
    table.page.clock.fast_forward(20_000)
    wait(table, 5)
    reload(table)
    table.tap("Carry on with Night")
    wait(table, 2.9)
    assert lines_heard(table) == []
    wait(table, 0.2)
    assert lines_heard(table) == ["call-robber.close"]

    reload(table)
    settings(table, "Short script")
    table.tap("Carry on with Night")
    wait(table, seconds_of("voice-call-robber.close") + GAP + 0.1)
    assert lines_heard(table) == ["call-robber.close"]

    table.page.get_by_label("Language").select_option("de")
    table.tap("Weiter mit: Nacht")
    wait(table, 2.1)
    assert lines_heard(table) == ["call-troublemaker"]


def test_one_nights_verdict_outlasts_a_reload_at_every_question(party):
    table = narrator(party)
    table.tap("Doppelganger", "Troublemaker")
    go(table, "Who won?")
    table.tap("Doppelganger", "Seer")
    reload(table)
    table.tap("Robber", "Villager", "Villager", "Nothing: her card began in the center", "Undo", "Werewolf")
    reload(table)
    for target in "211":
        table.place(target).click()
    table.page.goto(f"{party.origin}/healthz")
    table.page.go_back()
    table.tap("Start over", "Cancel")
    for target in "11":
        table.place(target).click()
    reload(table)
    table.sees("counts as Werewolf. Player 1 died, with 4 votes.")

    go(table, "New game")
    go(table, "Who won?")
    table.sees("Which card does Player 1 hold now?")
    go(table, "Back")
    table.tap("Last game")
    table.sees("Player 1 died, with 4 votes.")


def test_a_classic_game_outlasts_a_reload_and_any_stray_tap(party):
    table = narrator(party, "?game=classic")
    go(table, "Start the night")
    hurry_to(table, "[data-step=dawn]")
    go(table, "Who won?")
    table.page.get_by_role("button", name="Werewolf").first.click()
    reload(table)
    table.sees("Still alive: one wolf and 7 other players.")
    go(table, "Back")

    pick_game(table, "One Night")
    go(table, "Start the night")
    reload(table)
    pick_game(table, "Classic")
    for slip in ("Witch", "More players", "Start the night"):
        table.tap(slip, "Cancel")
    go(table, "Carry on with Dawn")
    go(table, "Start the day")
    table.page.clock.fast_forward(99_500)
    table.tap("Pause", "Add 1 min")
    reload(table)
    go(table, "Carry on with Day 1")
    assert lines_heard(table) == []
    go(table, "Vote now")
    table.tap("Undo")
    expect(table.page.get_by_role("timer")).to_have_text("4:20")

    go(table, "Vote now")
    hurry_to(table, "[data-step=after]")
    go(table, "Next night")
    table.tap("Undo")
    go(table, "Next night")
    table.sees("Night 2")
    wait(table, 15)
    expect(table.button("Undo")).to_have_count(0)
    table.tap("Stop the game")
    go(table, "Stop the game")
    go(table, "Last game")
    table.page.get_by_role("button", name="Werewolf", pressed=False).click()
    table.sees("The village wins")
    go(table, "Back")

    table.tap("Witch", "New game")
    table.tap("Who won?")
    table.sees("Still alive: 2 wolves and 7 other players.")


def test_a_double_tap_counts_once(party):
    def twice(control):
        wait(table, 0.5)
        box = control.bounding_box()
        for _ in range(2):
            table.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            wait(table, 0.15)

    table = narrator(party)
    table.fumbles()
    twice(table.button("More players"))
    table.sees("7 players")  # Except where taps are meant to add up.
    twice(table.button("Who won?"))
    twice(table.button("Villager"))
    table.sees("Which card does Player 2 hold now?")
    table.button("Werewolf").dblclick()
    table.sees("Which card does Player 3 hold now?")
    table.tap("Rules")
    twice(table.page.get_by_text("Lone wolf peeks"))
    expect(table.page.get_by_label("Lone wolf peeks")).to_be_checked()
    go(table, "Close")
    go(table, "Back")
    twice(table.button("Start the night"))
    wait(table, 0.5)
    go(table, "New game")
    twice(table.button("Pause"))
    expect(table.button("Resume")).to_be_visible()


def test_the_night_stops_when_its_page_is_left_or_another_tab_takes_it_up(party):
    table = narrator(party)
    go(table, "Start the night")
    table.page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    table.tap("Resume")
    other = table.page.context.new_page()
    other.goto(f"{party.origin}/narrator")
    other.get_by_role("button", name="Carry on with Night").click()
    table.reach("setup")


def test_the_first_releases_bookmark_still_opens(party):
    table = narrator(party, "?game=classic")
    table.page.evaluate(
        """localStorage["werewolf:narrator:bookmark"] = '{"round":3,"part":"day","call":0,"left":42}'"""
    )
    reload(table)
    table.tap("Carry on with Day 3")
    expect(table.page.get_by_role("timer")).to_have_text("0:42")


def test_the_language_outlasts_a_change_of_game_and_a_reload(party):
    table = listener(party, "/narrator?game=classic&lang=es")
    table.page.locator(".games button").first.click()
    reload(table)
    expect(table.page.locator(".games button").first).to_have_attribute("aria-pressed", "true")
    table.sees(page_words("es", "narrator-title"))


