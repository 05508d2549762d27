"""Walks through every screen, on a stopped clock. Each tour yields a name and the device that shows it."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.listening import hurry_to
from tests.browser.party import CROWD, TELEVISION
from tests.browser.readers import Reader
from tests.support.words import pattern, words

# Long, alike, in other scripts, and like JavaScript's own words. The first hosts.
AWKWARD = (
    *("Alexandra K", "Alexandra P", "constructor", "Mohammed A", "Mohammed K", "Christopher", "Christophe"),
    *("Wilhelmina Montgomery-Wellington", "Wilhelmina Montgomery-Wallington", "__proto__", "Alexandra"),
    *("عبد الرحمن الحسيني", "عبد الرحمن الحسني", "欧阳慕容小明同学", "欧阳慕容小红同学", "W" * 20, "W" * 21),
    *CROWD[1:25],
)
ONE_NIGHT = ["robber", "werewolf", "seer", "villager", "troublemaker", "werewolf"]
ONE_NIGHT_MORE = ["villager", "villager", "minion", "drunk", "insomniac", "tanner", "hunter"]


def _classic_deck(players):
    wolves = players // 4 if players > 15 else 2
    pack = ["werewolf"] * (wolves - 1) + ["alpha-werewolf"]
    return [*pack, "seer", "doctor", "witch", "drunkard", *["villager"] * (players - wolves - 4)]


def _chain_deck(players):
    dealt = ["hunter", "cupid", "werewolf", "werewolf", "mayor", "lycan", "cursed", "tanner", "prince"]
    return [*dealt, *["villager"] * (players - 9)]


def run_to(party, step, *devices):
    while party.server.step != step:
        run_out(party)
    for device in devices:
        device.reach(step)


def run_out(party):
    before = party.server.room
    party.server.run_out()
    party.wait_until(lambda: party.server.room is not before)


def stack(party, host, deck, *pile):
    """Has this deck dealt in order, with these artifacts on top. Returns a socket for the host's seat."""
    order = [*deck, *pile]
    party.server.dice.shuffle = lambda cards: cards.sort(key=lambda card: [*order, card].index(card))
    seat = Extra.behind(party, host)
    seat.send("configure", settings={"deck": deck})
    return seat


def _sheet(reader, screen, *keys, showing="", **details):
    reader.tap(*keys, **details)
    reader.shows(f"dialog {showing}")
    yield screen, reader.device
    reader.page.keyboard.press("Escape")


def _card(reader, name):
    reader.device.button(reader.words("show-card")).press("Enter")
    reader.shows(".face")
    yield name, reader.device
    reader.page.keyboard.press("Escape")


def _host(party, language, key="host-game"):
    host = Reader(party, AWKWARD[0], language, party.origin)
    host.page.get_by_label(host.words("your-name")).fill(host.name)
    host.page.get_by_role("button", name=host.words(key)).first.click()
    host.device.reach("lobby")
    party.link = host.page.url
    return host


def _television(party, language):
    return Reader(party, "TV", language, f"{party.link}/screen?lang={language}", TELEVISION).device


def _type_names(host, label, names):
    for name in names:
        host.page.get_by_label(host.words(label)).fill(name)
        host.page.keyboard.press("Enter")
    expect(host.device.place(names[-1])).to_be_visible()


def _add_roles(host, *roles):
    host.tap("deck")
    for role in roles:
        host.tap("add-card", role=host.words(f"classic-{role}"))
    host.tap("close")


def pages(party):
    phone = party.device("Ann", party.origin)
    for name, path, text in (
        ("front", "/", words("host-game")),
        ("no-table", "/r/ZZZZ", words("not-found")),
        ("rules", "/rules", "Troublemaker"),
        ("rules-classic", "/rules?game=classic", "Doctor"),
        ("docs", "/docs", words("reference.sent")),
        ("print", "/print", "Troublemaker"),
        ("narrator", "/narrator", pattern("narrator-players")),
    ):
        phone.page.goto(party.origin + path)
        expect(phone.page.locator("main")).to_contain_text(text)
        yield name, phone
    phone.tap("settings")
    yield "narrator-settings", phone
    phone.page.keyboard.press("Escape")
    phone.page.clock.install()
    phone.page.locator(".actions .primary").click()
    phone.reach("night")
    yield "narrator-night", phone
    hurry_to(phone, "[data-step=day]")
    yield "narrator-day", phone
    phone.page.locator(".actions .primary").click()
    phone.reach("vote")
    yield "narrator-vote", phone
    hurry_to(phone, "[data-step=after]")
    phone.tap("narrator-who-won")
    yield "narrator-cards", phone
    for _ in range(5):
        phone.page.locator(".pick:enabled").first.click()
    for target in "21111":
        phone.place(target).click()
    expect(phone.page.locator(".explained h2")).to_be_visible()
    yield "narrator-verdict", phone


def one_night(party, language="en", players=3):
    party.server.dice.stacked = ONE_NIGHT + ONE_NIGHT_MORE[: players - 3]
    party.needs("balance")
    host = _host(party, language)
    ann = host.device
    bo, cy, *_ = extras = [Extra(party, name) for name in AWKWARD[1:players]]
    guest = Reader(party, bo.name, language)
    guest.enter_name(then="join")
    guest.shows("[role=alert]")
    yield "join", guest.device
    guest.tap("that-is-me")
    expect(guest.page.locator("form")).to_have_count(0)
    host.shows(".request")
    yield "asking", guest.device
    yield "lobby", ann
    host.tap("decline")
    screen = _television(party, language)
    screen.reach("lobby")
    yield "screen-lobby", screen
    yield from _sheet(host, "deck", "deck", showing=".balance")
    yield from _sheet(host, "players", "people")
    yield from _sheet(host, "player", "people", "edit-person", name=bo.name)
    yield from _sheet(host, "settings", "settings")
    yield from _sheet(host, "ways", "way-at-once")
    yield from _sheet(host, "menu", "menu")
    yield from _sheet(host, "invite", "menu", "invite")
    yield from _sheet(host, "handoff", "menu", "handoff", showing=".qr")

    host.tap("start")
    ann.reach("deal")
    yield "deal", ann
    yield from _card(host, "card")
    yield from _sheet(host, "confirm", "close-deal")
    host.tap("close-deal", "close-deal")
    ann.reach("choose")
    ann.place(bo.name).click()
    host.tap("confirm")
    host.shows(".confirm[aria-pressed=true]")
    yield "night", ann
    run_to(party, "learn", ann)
    yield "learn", ann
    run_to(party, "day", ann, screen)
    for token, extra in enumerate(extras):
        extra.send("place", token=token, at=extra.name)
        extra.send("claim", role="seer", targets=[host.name], saw=["werewolf"])
    expect(screen.page.locator(".claims li")).to_have_count(len(extras))
    expect(ann.page.locator(".claimed")).to_have_count(len(extras))
    yield "day", ann
    yield "screen-day", screen
    yield from _sheet(host, "host-controls", "host-controls")
    ann.place(bo.name).click()
    host.shows("dialog .tray")
    yield "tokens", ann
    ann.page.keyboard.press("Escape")
    yield from _sheet(host, "claim", "claim", "one-night-seer")
    ann.page.locator(".chat-line").click()
    yield "chat", ann
    ann.page.keyboard.press("Escape")
    run_to(party, "vote", ann)
    ann.place(bo.name).click()
    yield "vote", ann
    for extra in extras:
        extra.answer(host.name)
    run_to(party, "countdown", ann)
    yield "countdown", ann
    run_to(party, "over", ann, screen)
    yield "result", ann
    yield "screen-result", screen
    yield from _sheet(host, "review", "review", showing=".odds")
    yield from _sheet(host, "scores", "scores", showing=".scores")
    host.tap("replay-night", "pause", "replay.next")
    yield "replay", ann

    host.tap("to-lobby", "way-at-once")
    ann.page.locator("dialog .way").nth(1).click()
    host.tap("close", "start", "close-deal", "close-deal")
    ann.reach("choose")
    yield "eyes-closed", ann
    while host.name not in party.server.room.open_prompts:
        run_out(party)
    ann.place(cy.name).and_(ann.page.locator("button")).click()
    yield "eyes-open", ann


def daybreak(party, language="en", players=7):
    """Only the screens that its cards change. The host is the Village Idiot."""
    spare = ["witch", "dream-wolf", "apprentice-seer", "mystic-wolf", "robber", "drunk"]
    dealt = ["village-idiot", "sentinel", "alpha-wolf", "revealer", "curator", "bodyguard", *spare[3 : players - 4]]
    host = _host(party, language)
    ann = host.device
    extras = [Extra(party, name) for name in AWKWARD[1:players]]
    sentinel, alpha, revealer, curator, guard, *_, investigator = extras
    screen = _television(party, language)
    stack(party, ann, [*dealt, "paranormal-investigator", *spare[:3], "werewolf"], "shroud")
    host.tap("start", "close-deal", "close-deal")
    targets = {sentinel: guard, alpha: host, revealer: sentinel, curator: host, investigator: alpha}
    ann.reach("choose")
    while party.server.step == "choose":
        prompts = party.server.room.open_prompts
        for extra, target in targets.items():
            if prompts[extra.name].about != "decoy":
                extra.answer(target.name)
        if prompts[host.name].about != "decoy":
            ann.page.locator(".verbs button").first.click()
            party.wait_until(lambda: host.name in party.server.room.answers)
            yield "daybreak-shift", ann
        run_out(party)
    run_to(party, "day", ann, screen)
    guard.send("claim", role="bodyguard")
    guard.send("place", token=0, at=guard.name)
    host.shows(".place .token")
    yield "daybreak-day", ann
    yield "screen-daybreak-day", screen
    yield from _card(host, "daybreak-artifact")
    yield from _sheet(host, "daybreak-claim", "claim", "one-night-alpha-wolf")
    run_to(party, "vote", ann)
    yield "daybreak-vote", ann
    for extra in extras:
        extra.answer(host.name if extra in (guard, alpha) else sentinel.name)
    run_to(party, "over", ann)
    yield "daybreak-result", ann


def one_phone(party, language="en", players=3):
    party.server.dice.stacked = ONE_NIGHT + ONE_NIGHT_MORE[: players - 3]
    host = _host(party, language, "way-one-phone")
    phone = host.device
    _type_names(host, "add-next", AWKWARD[1:players])
    yield "one-phone-lobby", phone
    host.tap("start")
    host.shows(".cover")
    yield "one-phone-cover", phone
    host.tap("pass-taken")
    with phone.holding(host.words("hold-to-look")):
        pass
    yield "one-phone-look", phone
    host.tap("pass-on")
    phone.place(AWKWARD[1]).click()
    yield "one-phone-choose", phone


def classic(party, language="en", players=7):
    party.server.dice.stacked = deck = _classic_deck(players)
    host = _host(party, language)
    ann = host.device
    ann.page.locator(".games button").last.click()
    extras = [Extra(party, name) for name in AWKWARD[1:players]]
    wolves = [extra for extra, card in zip(extras, deck[1:], strict=False) if "werewolf" in card]
    screen = _television(party, language)
    _add_roles(host, "witch", "alpha-werewolf", "drunkard")
    yield "classic-lobby", ann
    host.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    for number, wolf in enumerate(wolves):
        wolf.answer(extras[-1 - number % 3].name)
    wolves[0].send("whisper", text="The quiet one by the window")
    ann.place(extras[-2].name).click()
    ann.sees("The quiet one")
    yield "classic-night", ann
    ann.page.locator(".murmurs").click()
    yield "whisper", ann
    ann.page.keyboard.press("Escape")
    for step in ("dawn", "introduce"):
        run_to(party, step, ann)
        yield f"classic-{step}", ann
    host.tap("close-introduce", "close-introduce")
    ann.reach("day")
    extras[0].send("gesture", gesture="point", at=extras[3].name)
    extras[2].send("claim", role="seer", targets=[host.name], saw=["werewolf"])
    for number, extra in enumerate(extras):
        extra.answer(extras[-1].name if number < 2 else host.name)
    host.shows(".tally.urgent")
    expect(screen.page.locator(".voting")).to_have_count(len(extras))
    yield "classic-day", ann
    yield "screen-classic-day", screen
    yield from _sheet(host, "gestures", "gestures")
    yield from _sheet(host, "classic-claim", "claim", "classic-seer")
    run_to(party, "dusk", ann)
    yield "classic-dead", ann
    seat = Extra.behind(party, ann)
    for wolf in wolves:
        seat.send("put_out", name=wolf.name)
    run_to(party, "over", ann, screen)
    yield "classic-result", ann
    yield "screen-classic-result", screen


def console(party, language="en", players=14):
    party.server.dice.stacked = _classic_deck(players)
    host = _host(party, language)
    ann = host.device
    ann.page.locator(".games button").last.click()
    ann.page.get_by_label(host.words("moderator")).select_option(host.name)
    Extra(party, AWKWARD[1])
    _type_names(host, "add-player", AWKWARD[2 : players + 1])
    _add_roles(host, "witch", "alpha-werewolf", "drunkard")
    yield from _sheet(host, "real-cards", "real-cards")
    yield "console-lobby", ann
    host.tap("start")
    ann.reach("deal")
    yield "console-deal", ann
    host.tap("pass-round")
    yield "console-passing", ann
    ann.page.evaluate("localStorage.removeItem('werewolf:passing'); dispatchEvent(new Event('resize'))")
    host.tap("begin-night")
    ann.reach("choose")
    ann.place(AWKWARD[players]).click()
    host.shows(".picked")
    yield "console-night", ann
    yield from _sheet(host, "notebook", "notebook")
    host.tap(*["go-on"] * 4)
    yield "console-preview", ann
    host.tap("announce-dawn")
    ann.reach("dawn")
    yield "console-dawn", ann
    yield from _sheet(host, "console-undo", "undo")
    host.tap("go-on", "skip-introductions")
    ann.reach("day")
    yield "console-day", ann
    ann.place(AWKWARD[1]).click()
    host.tap("all-hands")
    host.shows(".voting")
    yield "console-count", ann
    yield from _sheet(host, "console-close", "close-the-vote")


def chain(party, language="en", players=9):
    """Only the screens that the further classic cards change. The host is the Hunter, and in love."""
    host = _host(party, language)
    ann = host.device
    ann.page.locator(".games button").last.click()
    cupid, wolf, mate, mayor, lover, *_ = extras = [Extra(party, name) for name in AWKWARD[1:players]]
    screen = _television(party, language)
    stack(party, ann, _chain_deck(players))
    host.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    cupid.answer(host.name, lover.name)
    run_out(party)
    ann.sees(host.words("love-look"))
    yield from _card(host, "chain-card")
    run_to(party, "introduce", ann)
    host.tap("close-introduce", "close-introduce")
    ann.reach("day")
    yield "chain-day", ann
    mayor.send("proclaim")
    for extra in extras:
        extra.answer(lover.name)
    expect(screen.page.locator(".voting")).to_have_count(len(extras) - 1)
    yield "screen-chain-day", screen
    run_to(party, "shot", ann)
    ann.place(wolf.name).click()
    party.wait_until(lambda: party.server.room.answers)
    yield "chain-shot", ann
    run_to(party, "dusk", ann, screen)
    yield "chain-dusk", ann
    yield "screen-chain-dusk", screen
    host.tap("menu", "people", "edit-person", name=mate.name)
    host.tap("put-out", "put-out")
    run_to(party, "over", ann)
    yield "chain-result", ann


def console_chain(party, language="en", players=9):
    host = _host(party, language)
    ann = host.device
    ann.page.locator(".games button").last.click()
    ann.page.get_by_label(host.words("moderator")).select_option(host.name)
    hunter, _, wolf, _, _, lover, cursed, *_ = names = AWKWARD[1 : players + 1]
    _type_names(host, "add-player", names)
    stack(party, ann, _chain_deck(players))
    host.tap("start", "begin-night")
    ann.reach("choose")
    for name in (hunter, lover):
        ann.place(name).click()
    party.wait_until(lambda: party.server.room.answers)
    host.tap("go-on")
    host.shows(".mark.tie")
    yield "console-lovers", ann
    host.tap("go-on")
    ann.place(cursed).click()
    host.shows(".picked")
    host.tap("go-on")
    yield "console-turning", ann
    host.tap("announce-dawn")
    ann.reach("dawn")
    host.tap("go-on", "skip-introductions")
    ann.reach("day")
    ann.place(lover).click()
    host.tap("all-hands")
    host.shows(".voting")
    yield "console-mayor", ann
    yield from _sheet(host, "console-chain", "close-the-vote", showing=".ahead")
    host.tap("close-the-vote", "close-the-vote")
    ann.reach("shot")
    ann.place(wolf).click()
    host.shows(".picked")
    yield "console-shot", ann


TOURS = (pages, one_night, daybreak, one_phone, classic, console, chain, console_chain)
