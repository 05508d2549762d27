"""The evening, from the front page to a rematch."""

import httpx
from playwright.sync_api import expect

import werewolf
from tests.browser.party import all_choose, all_tap, set_timers


def seconds_left(device):
    minutes, seconds = device.page.get_by_role("timer").inner_text().split()[-1].split(":")
    return 60 * int(minutes) + int(seconds)


def stored_game(party, device, number):
    code = party.link.rpartition("/")[2]
    token = device.page.evaluate("code => localStorage.getItem(`werewolf:seat:${code}`)", code)
    url = f"{party.server.url}/api/rooms/{code}/games/{number}"
    return httpx.get(url, headers={"Authorization": f"Bearer {token}"}).raise_for_status().json()


def notes(phones):
    learned = {}
    for phone in phones:
        with phone.holding() as face:
            learned[phone.name] = face.locator(".learned").all_inner_texts()
    return learned


def vote_for(phones, name):
    for phone in phones:
        phone.reach("vote")
    votes = {phone.name: "Ann" if phone.name == name else name for phone in phones}
    for phone in phones:
        phone.vote(votes[phone.name])
    return votes


def deal_to(phones):
    """The first hosts. Returns the card that each saw."""
    set_timers(phones[0])
    phones[0].tap("Start")
    for phone in phones:
        phone.reach("deal")
    cards = {phone.name: phone.card() for phone in phones}
    all_tap(phones, "deal", "I'm ready")
    return cards


def check_ending(phones, script, cards, picks, learned, votes):
    """What the phones showed and did is what the stored game says, and they all show its result."""
    assert script["players"] == {name: card.lower() for name, card in cards.items()}
    assert script["votes"] == votes
    actors = {name for name, card in cards.items() if card in ("Seer", "Robber", "Troublemaker")}
    assert {action["by"]: action["targets"] for action in script["night"]} == {name: picks[name] for name in actors}
    game = werewolf.replay(script)
    for phone in phones:
        for _, card in game.view(phone.name).seen:
            assert card.capitalize() in " ".join(learned[phone.name])
        phone.sees("You win" if phone.name in game.result.winners else "You lose")
        phone.sees(werewolf.story(game).splitlines()[-1].strip())
        expect(phone.page.locator(".place.dead .name")).to_have_text(list(game.result.dead))


def test_five_phones_play_a_game_and_a_rematch_through_a_reload_and_a_restart(mortal_party):
    party = mortal_party
    phones = ann, bo, cy, *_ = party.gather(5)
    assert ann.page.evaluate("isSecureContext") is False
    cards = deal_to(phones)

    # Bo answers, reloads, and is back with the same card and the same sealed choice.
    picks = all_choose([bo])
    bo.sees("Sealed")
    bo.page.reload()
    bo.sees("Sealed")
    assert bo.card() == cards["Bo"]
    expect(bo.page.locator(".place.picked")).to_have_count(len(picks["Bo"]))
    picks |= all_choose([phone for phone in phones if phone is not bo])
    for phone in phones:
        phone.reach("learn")
    learned = notes(phones)
    all_tap(phones, "learn", "I'm ready")

    cy.reach("day")
    cy.place("Bo").click()
    cy.tap("Seer token")
    expect(ann.place("Bo")).to_have_accessible_name("Bo, Seer token")
    cy.place("Bo").click()
    cy.tap("Seer token, on Bo")
    expect(ann.place("Bo")).to_have_accessible_name("Bo")
    cy.place("Bo").click()
    cy.tap("Seer token")
    cy.place("center-2").click()
    cy.tap("Robber token")
    expect(ann.place("center-2")).to_have_accessible_name("Center card 2, Robber token")
    before = seconds_left(ann)

    party.server.kill()
    for phone in phones:
        phone.sees("Reconnecting")
    cy.tap("Chat")
    cy.page.get_by_label("Say something").fill("Is anyone there?")
    cy.tap("Send", "Close")
    party.server.start()

    for phone in phones:
        phone.sees("Is anyone there?")
        expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
        expect(phone.place("Bo").locator(".token")).to_have_count(1)
    assert 0 < seconds_left(ann) <= before
    assert notes(phones) == learned

    all_tap(phones, "day", "Ready to vote")
    votes = vote_for(phones, "Cy")
    ann.reach("over")
    check_ending(phones, stored_game(party, ann, 1), cards, picks, learned, votes)

    ann.tap("Deal again")
    for phone in phones:
        phone.reach("deal")
    cards = {phone.name: phone.card() for phone in phones}
    all_tap(phones, "deal", "I'm ready")
    picks = all_choose(phones)
    all_tap(phones, "learn", "I'm ready")
    ann.reach("day")
    expect(ann.page.locator(".place .token")).to_have_count(0)
    learned = notes(phones)
    ann.tap("Host's controls", "End day", "End day")
    votes = vote_for(phones, "Bo")
    ann.reach("over")
    check_ending(phones, stored_game(party, bo, 2), cards, picks, learned, votes)


def test_a_doppelganger_deck_takes_two_choices_and_notes_can_vanish_at_dawn(party):
    phones = ann, *_ = party.gather(3)
    ann.tap("Deck", "Add Doppelganger", "Remove Villager")
    ann.sees("6 of 6 cards")
    ann.tap("Close", "Settings")
    ann.page.get_by_label("Keep night notes by day").click()
    ann.tap("Close")
    set_timers(ann)
    ann.tap("Start")
    all_tap(phones, "deal", "I'm ready")

    for phone in phones:
        phone.sees("Tap one player.")
    all_choose(phones)
    for phone in phones:
        expect(phone.page.locator(".place.picked")).to_have_count(0)
    all_choose(phones)
    ann.sees("it disappears at dawn")
    all_tap(phones, "learn", "I'm ready")
    for phone in phones:
        phone.reach("day")
    assert set(map(tuple, notes(phones).values())) == {("What you learned in the night is gone. Trust your memory.",)}


def test_the_host_steers_a_game_that_others_leave_waiting(party):
    ann, bo = party.gather(2, extras=1)
    set_timers(ann)
    ann.tap("Start", "Start the night now", "Start the night now")
    bo.sees("Ann moved the game on.")
    ann.reach("choose")
    ann.tap("Move on", "Move on")
    ann.reach("learn")
    ann.tap("Wake up", "Wake up")
    ann.reach("day")
    expect(bo.page.get_by_role("button", name="Host's controls")).to_have_count(0)

    ann.tap("Host's controls", "Pause")
    expect(bo.page.locator(".clock.paused")).to_be_visible()
    paused = seconds_left(bo)
    ann.tap("Add 1 min")
    bo.sees("Ann added time.")
    assert seconds_left(bo) == paused + 60
    ann.tap("Resume", "Host's controls", "End day", "End day")
    ann.reach("vote")
    ann.tap("End vote", "End vote")
    bo.sees("Ann did not vote in time, so the vote went to the next player, Bo.")
    bo.sees("Nobody had more than one vote")

    ann.tap("Deal again")
    ann.reach("deal")
    ann.tap("Menu", "Abandon this game", "Abandon this game")
    bo.sees("Ann abandoned the game.")
    bo.reach("lobby")
