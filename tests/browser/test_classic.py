"""The classic game, run by the program."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import CROWD, all_tap, pick_classic, switch
from tests.browser.wording import add, in_turn, remove
from tests.support.words import words


def say(phone, text):
    phone.page.locator(".chat-line").click()
    phone.field("chat-prompt").fill(text)
    phone.tap("send")


def night(living, picks):
    for phone in living:
        phone.reach("choose")
    for phone in living:
        if target := picks.get(phone):
            phone.place(target.name).click()
        phone.tap("confirm" if target else words("skip"))


def vote_out(living, accused):
    accused.tap("abstain")
    for phone in living:
        if phone is not accused:
            phone.place(accused.name).click()
            phone.tap("confirm")


def test_eight_phones_play_a_whole_game_with_all_three_bonus_roles(party):
    phones = host, *_ = party.gather(8)
    pick_classic(host)
    host.tap("deck", add("Witch"), add("Drunkard"), add("Alpha Werewolf"), "close", "settings")
    host.page.get_by_role("combobox", name=words("setting-night_seconds"), exact=True).select_option("120")
    host.tap("close")
    switch(host, "setting-brisk", "setting-aloud")
    host.tap("start")
    cast = sorted(phones, key=lambda phone: phone.card())
    alpha, doctor, drunkard, seer, first, second, wolf, witch = cast
    all_tap(phones, "deal", "ready")

    # The pack sees its own picks and whispers, and nobody else does.
    wolf.reach("choose")
    wolf.page.locator(".murmurs").click()
    wolf.field("whisper.label").fill("the quiet one")
    wolf.tap("send", "close")
    night([wolf], {wolf: first})
    alpha.sees(
        in_turn(
            words("pack-picks.so-far", picks=words("pack-count", name=first.name, count=1)),
            words("pack-undecided", count=1),
        )
    )
    alpha.sees("the quiet one")
    for phone in (doctor, drunkard, seer, first, second, witch):
        expect(phone.page.locator(".murmurs")).to_have_text(words("night-quiet") + words("whisper"))
    night([phone for phone in phones if phone is not wolf], {alpha: first, seer: wolf, doctor: doctor, second: witch})

    living = [phone for phone in phones if phone is not first]
    first.sees("you-are-dead")
    expect(host.page.locator(".news")).to_contain_text(first.name)
    with seer.holding() as face:
        expect(face).to_contain_text(
            words("classic-note", number=1, text=words("classic-inspected.wolf", target=wolf.name))
        )
    all_tap(living, "dawn", "ready")
    for phone in living:
        phone.sees("introduce-you")
        phone.sees("introduce-trade")
        phone.tap("introduced")

    host.sees("tally-needed", count=4)
    drunkard.tap("gestures", "gesture-point")
    drunkard.place(wolf.name).click()
    seer.sees("gesture-point.done", name=wolf.name)
    say(drunkard, "hic")
    drunkard.sees("classic-speech-warning")
    expect(drunkard.page.locator(".settling")).to_have_count(0)
    drunkard.tap("send")
    drunkard.sees("classic-drunkard.broken")
    say(alpha, "I am no Werewolf!")
    alpha.sees("classic-alpha-werewolf.kept")
    first.page.locator(".chat-line").click()
    first.sees("graveyard-shut")
    for phone in (drunkard, alpha, first):
        phone.tap("close")
    vote_out(living, wolf)

    living.remove(wolf)
    host.sees("classic-told-voted-out", names=wolf.name, count=1)
    all_tap(living, "dusk", "sleep")
    night(living, {alpha: second, witch: first, doctor: doctor})

    # The Witch has used her potion, so the dead may talk, and only they hear it.
    living = [alpha, doctor, seer, first, witch]
    all_tap(living, "dawn", "ready")
    expect(host.page.locator(".place.dead")).to_have_count(3)
    wolf.reach("day")
    say(wolf, "well played")
    drunkard.page.locator(".chat-line").click()
    drunkard.sees("well played")
    seer.page.locator(".chat-line").click()
    expect(seer.page.get_by_role("log")).not_to_contain_text("well played")
    seer.tap("close")
    vote_out(living, alpha)

    for phone in phones:
        phone.sees("you-lose" if phone in (wolf, alpha) else words("you-win"))
    host.sees("rule-no-wolves-left")
    host.sees("classic-perished.vow", names=drunkard.name)
    host.sees("classic-chose.resurrect", player=witch.name, target=first.name)
    expect(host.page.locator(".seat .card.turned")).to_have_count(8)

    host.tap("to-lobby")
    host.page.get_by_role("button", name=words("game-one-night")).click()
    host.tap("start")
    first.reach("deal")
    assert first.card()


def test_forty_seats_fit_a_small_phone_and_the_host_can_put_one_out(party):
    ann = party.host()
    pick_classic(ann)
    extras = [Extra(party, name) for name in CROWD[1:]]
    switch(ann, "setting-brisk")
    ann.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    ann.tap("close-choose", "close-choose")
    ann.reach("dawn")
    ann.tap("host-controls", "close-dawn", "close-dawn", "close-introduce", "close-introduce")
    ann.sees("tally-needed", count=21)
    for extra in extras[:5]:
        extra.answer("Kit")
    ann.sees("tally-votes", name="Kit", count=5)

    assert ann.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        360,
        740,
    ]
    boxes = ann.page.locator(".seat").evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert len(boxes) == 40
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)

    ann.tap("menu", "people", words("edit-person", name="Kit"), "put-out", "put-out")
    ann.sees("tally-needed", count=20)
    expect(ann.page.get_by_text(words("tally-votes", name="Kit", count=5))).to_have_count(0)


def test_wolves_follow_the_table_until_the_host_sets_them_and_a_night_tap_counts_at_once(party):
    ann = party.host()
    pick_classic(ann)
    ann.tap("deck", add("Witch"), add("Alpha Werewolf"))
    wolves = ann.page.locator(".role", has=ann.button(add("Werewolf"))).locator("output")
    expect(wolves).to_have_text("1")
    for name in CROWD[1:20]:
        Extra(party, name)
    expect(wolves).to_have_text("4")
    ann.tap(remove("Werewolf"))
    for name in CROWD[20:24]:
        Extra(party, name)
    ann.sees("deck-count", count=24, needed=24)
    expect(wolves).to_have_text("3")

    ann.tap("close", "start", "close-deal", "close-deal")
    ann.reach("choose")
    with ann.holding() as face:
        known = face.inner_text()
    ann.place(next(name for name in CROWD[1:24] if name not in known)).click()
    ann.sees("choice-sealed")
