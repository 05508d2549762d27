"""With no server, the pages get the very answers that the server gives."""

import os
import random
from collections import Counter
from urllib.parse import urlencode

import msgspec

from tests.browser.party import Party
from tests.browser.savings import SAVINGS
from werewolf._engine import house
from werewolf._games import GAMES, ruleset
from werewolf._text import LANGUAGES

DECKS = int(os.environ.get("SITE_DECKS", "60"))  # For each game and language.
NAMES = ("Pirate", "Bäcker $&", "{1} {card}", "القرصان", "海盗", "  Old   Tom ", "👩‍🌾 No. 7", "x" * 24)
TEXTS = ("", "Walks the plank.", "ينام طويلًا.", "说一句 {0} $1", 'A "long" \\ tale. ' * 11)
_ANSWERS = """async (questions) => {
    const { answer } = await import("./static/js/site/answers.js");
    const refused = ({ why, message }) => ({ why, reason: message });
    const asked = JSON.parse(questions).map(([path, body]) => answer(path, body).catch(refused));
    return JSON.stringify(await Promise.all(asked));
}"""


def random_house(rules, kinds, rng):
    """Often at one place in the night, where their order is hardest to get right."""
    crowded = rng.choice(house.places(rules))
    near = [kind for kind in kinds if crowded in (kind.after, kind.like)]
    waking = [kind for kind in kinds if kind.like and rules.steps(kind.like)]
    for name in rng.sample(NAMES, rng.choice((0, 0, 0, 1, 2, 4, 8))):
        kind = rng.choice(rng.choice((kinds, near, waking)))
        does = rng.choice(TEXTS[not kind.like :])
        yield msgspec.structs.replace(kind, name=name, does=does, icon=rng.choice(house.ICONS))


def random_question(rules, kinds, rng):
    made = list(random_house(rules, kinds, rng))
    own = [house.house_card(rules, each).id for each in house.checked_house(rules, made)]
    size = rng.randint(rules.players[0] - 1, min(rules.players[-1] + 1, 24)) + len(rules.center)
    deck = [*own, *rng.sample(list(rules.roles), rng.randint(1, min(size, len(rules.roles))))][:size]
    plenty = [card for card, role in rules.roles.items() if not role.unique]
    deck += rng.choices([*plenty, *["villager"] * 4], k=size - len(deck))
    rng.shuffle(deck)
    if rules.for_deck(deck).center != rules.center and rng.random() < 0.9:
        wolves = filter(house.with_house(rules, house.checked_house(rules, made)).is_wolf, deck)
        deck.append(wolf := rng.choice([*wolves, "werewolf"]))
        deck.remove(wolf if wolf not in plenty else deck[0])
    query = [
        ("game", rules.id),
        ("deck", ",".join(deck)),
        ("script", rng.choice(("full", "full", "short"))),
        ("moderator", rng.choice(("person", "none"))),
        ("for", rng.choice(("game", "game", "game", "set"))),
        *(("option", f"{name}:{rng.choice(all)}".lower()) for name, all in rules.options.items() if rng.random() < 0.8),
    ]
    return f"/narration?{urlencode(query)}", {"house_roles": msgspec.to_builtins(made)}


def house_questions(rules, kinds, rng):
    fine = {"name": "Pirate", "does": "Arr."}
    slips = (
        {"name": " ?! "},
        {"name": "x" * 25},
        {"name": "WERE-WOLVES"},
        {"name": "预言家"},
        {"name": "a\u202eb"},
        {"does": "..."},
        {"does": "y" * 201},
    )
    lists = [*([fine | slip] for slip in slips), [fine, fine | {"name": "piráte"}], [fine] * 9]
    lists += [[fine | {"does": does}] for does in ("2 votes.", "2 من الأصوات.", "(Twice) ينام.", "12")]
    lists += [[msgspec.to_builtins(each)] for _ in range(8) for each in random_house(rules, kinds, rng)]
    return [(f"/narration/house?game={rules.id}", {"house_roles": each}) for each in lists]


def test_the_sites_calls_are_the_servers_for_random_decks(browser, server, site_host):
    party = Party(browser, site_host, SAVINGS)  # On plain http, where nothing is kept and the browser offers no digest.
    page = party.device("Table", None).page
    outcomes = Counter()
    for language in LANGUAGES:
        rng, questions = random.Random(language), [("/narration/decks", {})]
        for rules in map(ruleset, GAMES):
            kinds = list(house.kinds(rules, "", ""))
            questions += [random_question(rules, kinds, rng) for _ in range(DECKS)]
            questions += house_questions(rules, kinds, rng)
        page.goto(f"{party.origin}/games/werewolf/?lang={language}")
        page.locator(".actions .primary:enabled").wait_for()
        answers = msgspec.json.decode(page.evaluate(_ANSWERS, msgspec.json.encode(questions).decode()))
        for (path, body), answer in zip(questions, answers, strict=True):
            how = {"json": body or None, "headers": {"Accept-Language": language}}
            served = party.http.request("POST" if body else "GET", f"{server.url}/api{path}", **how).json()
            assert answer == served, (language, path, body)
            outcomes[served.get("why") or next(iter(served))] += 1
    party.close()
    assert party.errors == []
    assert outcomes["calls"] > DECKS * len(LANGUAGES), outcomes
    assert {"added", "narrator-deck-size", "wolf-count", "card-needed", "no-center-wolf"} <= outcomes.keys()
