"""The evening, from the front page to a rematch."""

import httpx
from playwright.sync_api import expect

import werewolf
from tests.browser.party import all_choose, all_tap, set_timers
from tests.browser.wording import add, remove
from tests.support.words import pattern, words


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
    phones[0].tap("start")
    for phone in phones:
        phone.reach("deal")
    cards = {phone.name: phone.card() for phone in phones}
    all_tap(phones, "deal", "ready")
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
        phone.sees("you-win" if phone.name in game.result.winners else words("you-lose"))
        phone.sees(werewolf.story(game).splitlines()[-1].strip())
        expect(phone.page.locator(".place.dead .name")).to_have_text(list(game.result.dead))


def test_five_phones_play_a_game_and_a_rematch_through_a_reload_and_a_restart(mortal_party):
    party = mortal_party
    phones = ann, bo, cy, *_ = party.gather(5)
    assert ann.page.evaluate("isSecureContext") is False
    cards = deal_to(phones)

    # Bo answers, reloads, and is back with the same card and the same sealed choice.
    picks = all_choose([bo])
    bo.sees("choice-sealed")
    bo.page.reload()
    bo.sees("choice-sealed")
    assert bo.card() == cards["Bo"]
    expect(bo.page.locator(".place.picked")).to_have_count(len(picks["Bo"]))
    picks |= all_choose([phone for phone in phones if phone is not bo])
    for phone in phones:
        phone.reach("learn")
    learned = notes(phones)
    all_tap(phones, "learn", "ready")

    cy.reach("day")
    cy.place("Bo").click()
    cy.tap(words("has-token", role="Seer"))
    expect(ann.place("Bo")).to_have_accessible_name(f"Bo, {words('has-token', role='Seer')}")
    cy.place("Bo").click()
    cy.tap(words("token-at", role="Seer", place="Bo"))
    expect(ann.place("Bo")).to_have_accessible_name("Bo")
    cy.place("Bo").click()
    cy.tap(words("has-token", role="Seer"))
    cy.place("center-2").click()
    cy.tap(words("has-token", role="Robber"))
    expect(ann.place("center-2")).to_have_accessible_name(
        f"{words('center-card', number=2)}, {words('has-token', role='Robber')}"
    )
    before = seconds_left(ann)

    party.server.kill()
    for phone in phones:
        phone.sees("reconnecting")
    cy.tap(words("chat-unread", count=0))
    cy.field("chat-prompt").fill("Is anyone there?")
    cy.tap("send", "close")
    party.server.start()

    for phone in phones:
        phone.sees("Is anyone there?")
        expect(phone.page.get_by_text(pattern("reconnecting"))).to_have_count(0)
        expect(phone.place("Bo").locator(".token")).to_have_count(1)
    assert 0 < seconds_left(ann) <= before
    assert notes(phones) == learned

    all_tap(phones, "day", "ready-to-vote")
    votes = vote_for(phones, "Cy")
    ann.reach("over")
    check_ending(phones, stored_game(party, ann, 1), cards, picks, learned, votes)

    ann.tap("deal-again")
    for phone in phones:
        phone.reach("deal")
    cards = {phone.name: phone.card() for phone in phones}
    all_tap(phones, "deal", "ready")
    picks = all_choose(phones)
    all_tap(phones, "learn", "ready")
    ann.reach("day")
    expect(ann.page.locator(".place .token")).to_have_count(0)
    learned = notes(phones)
    ann.tap("host-controls", "close-day", "close-day")
    votes = vote_for(phones, "Bo")
    ann.reach("over")
    check_ending(phones, stored_game(party, bo, 2), cards, picks, learned, votes)


def test_a_doppelganger_deck_takes_two_choices_and_notes_can_vanish_at_dawn(party):
    phones = ann, *_ = party.gather(3)
    ann.tap("deck", add("Doppelganger"), remove("Villager"))
    ann.sees("deck-count", count=6, needed=6)
    ann.tap("close", "settings")
    ann.field("setting-keep_notes").click()
    ann.tap("close")
    set_timers(ann)
    ann.tap("start")
    all_tap(phones, "deal", "ready")

    for phone in phones:
        phone.sees("task-with-taps", taps=words("taps-players", count=1))
    all_choose(phones)
    for phone in phones:
        expect(phone.page.locator(".place.picked")).to_have_count(0)
    all_choose(phones)
    ann.sees("learn-once", kept="false")
    all_tap(phones, "learn", "ready")
    for phone in phones:
        phone.reach("day")
    assert set(map(tuple, notes(phones).values())) == {(words("notes-removed"),)}


def test_the_host_steers_a_game_that_others_leave_waiting(party):
    ann, bo = party.gather(2, extras=1)
    set_timers(ann)
    ann.tap("start", "close-deal", "close-deal")
    bo.sees("notice-closed", name="Ann")
    ann.reach("choose")
    ann.tap("close-choose", "close-choose")
    ann.reach("learn")
    ann.tap("close-learn", "close-learn")
    ann.reach("day")
    expect(bo.page.get_by_role("button", name=words("host-controls"))).to_have_count(0)

    ann.tap("host-controls", "pause")
    expect(bo.page.locator(".clock.paused")).to_be_visible()
    paused = seconds_left(bo)
    ann.tap("extend.label")
    bo.sees("notice-extended", name="Ann")
    assert seconds_left(bo) == paused + 60
    ann.tap("resume", "host-controls", "close-day", "close-day")
    ann.reach("vote")
    ann.tap("close-vote", "close-vote")
    bo.sees("vote-timed-out", player="Ann", target="Bo")
    bo.sees("voted-out", count=0)

    ann.tap("deal-again")
    ann.reach("deal")
    ann.tap("menu", "abandon", "abandon")
    bo.sees("notice-abandoned", name="Ann")
    bo.reach("lobby")
