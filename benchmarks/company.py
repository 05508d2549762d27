"""How often bots repeat themselves, and how their characters differ.

    scripts/uv run python benchmarks/company.py repeats
    scripts/uv run python benchmarks/company.py characters

An evening is ten games at one table, with introductions, and with one seat that also puts three questions a day.
A repeat is a sentence that reads exactly as an earlier one did, whoever said that. No lead-in makes it a new one.
"""

import argparse
import re
from collections import Counter, defaultdict
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from werewolf import Classic, OneNight, lab
from werewolf._engine import setup_of
from werewolf._games import rules_of
from werewolf._room.lobby.returning import GAMES_REMEMBERED, REMARKS_REMEMBERED
from werewolf._talk.remarks import words_of
from werewolf._text import LANGUAGES, in_language, read
from werewolf.bots import Bot, Remark, find_bot, introduction
from werewolf.bots._characters import CHARACTERS, by_number

NAMES = ("Acorn", "Basil", "Cress", "Dill", "Elder", "Flax", "Gorse", "Hops", "Kale", "Leek")
LONG = ("alpha-werewolf", "werewolf", "seer", "doctor", "witch", *["villager"] * 5)  # Everyone must say the word daily.
TABLES = ((OneNight, 5, None), (OneNight, 10, None), (Classic, 7, None), (Classic, 10, None), (Classic, 10, LONG))
DEDUCER = find_bot("deducer")
SENTENCE_END = re.compile(r"(?<=[.?!؟])\s+|(?<=[\u3002\uff1f\uff01])")


class Regular(Bot):
    """A `deducer` that is told what a room would tell it."""

    def __init__(self, character, earlier=(), trades=None, questions=0):
        self.character, self.earlier, self.trades, self.questions = character, earlier, trades, questions

    def choose(self, situation, prompt, rng):
        return DEDUCER.choose(replace(situation, character=self.character), prompt, rng)

    def speak(self, situation, rng):
        situation = replace(situation, character=self.character, earlier=self.earlier)
        mine = [remark for remark in situation.today if remark.by == situation.you]
        if self.trades is not None and situation.round == 1 and not mine:
            return introduction(situation, rng, self.trades)
        remark = DEDUCER.speak(situation, rng)
        if remark or sum(each.text == "?" for each in mine) >= self.questions:
            return remark
        to = (rng.choice([player for player in situation.living if player != situation.you]),)
        question = rng.choice(("suspect", "why", "vote", "summary", None))
        return Remark(situation.you, "?", **({"question": question, "to": to} if question else {"asks": to}))


def evening(kind, seats, deck, rng, games=10):
    """The remarks of each game."""
    played, start = [], rng.randrange(len(CHARACTERS))
    for _ in range(games):
        earlier = tuple(remark for game in played[-GAMES_REMEMBERED:] for remark in game)[-REMARKS_REMEMBERED:]
        trades = rng.randrange(1000) if kind is Classic else None
        bots = {
            name: Regular(by_number(start + seat), earlier, trades, questions=3 * (seat == 0))
            for seat, name in enumerate(NAMES[:seats])
        }
        played.append([each.remark for each in lab.play(kind.deal(NAMES[:seats], rng, deck=deck), bots, rng)])
    return played


def sentences(remarks, language):
    """Each with the message that it came from."""
    with in_language(language):
        texts = [(each.key.partition(".")[0], read((each,))) for remark in remarks for each in words_of(remark)]
    return [(key, sentence) for key, text in texts for sentence in SENTENCE_END.split(text) if sentence]


def repeated(said):
    heard = set()
    return [key for key, sentence in said if sentence in heard or heard.add(sentence)]


def repeats(evenings, seed, worst):
    print(f"{'':23}{'sentences':>9}   repeats within a game, and within an evening")
    print(f"{'':23}{'a game':>9}", *(f"{language:>13}" for language in LANGUAGES))
    for kind, seats, deck in TABLES:
        rng, cells, in_game, in_evening = Random(seed), [], Counter(), Counter()
        played = [evening(kind, seats, deck, rng) for _ in range(evenings)]
        for language in LANGUAGES:
            said = [[sentences(game, language) for game in games] for games in played]
            total = sum(len(game) for games in said for game in games)
            near = [key for games in said for game in games for key in repeated(game)]
            far = [key for games in said for key in repeated(each for game in games for each in game)]
            cells.append(f"{len(near):6}{len(far) / total:7.1%}")
            in_game, in_evening = in_game | Counter(near), in_evening | Counter(far)
            if language == LANGUAGES[0]:
                cells.insert(0, f"{total / evenings / 10:9.0f}")
        print(f"{kind.__name__:10}{seats:3} seats{'+A' if deck else '':4}" + " ".join(cells), flush=True)
        if worst:
            print("  in a game:", in_game.most_common(worst), "\n  in an evening:", in_evening.most_common(worst))


def habits(game, said, player):
    """What the player did, of the things that it had the chance to."""
    cards, rules = setup_of(game).players, rules_of(game.view())
    mine = [each.remark for each in said if each.remark.by == player]
    accusations = [each for each in said if each.remark.accuses]
    claims = [remark.claim for remark in mine if remark.claim]
    for remark in filter(words_of, mine):
        yield "letters a remark", len(remark.text)
        yield "remarks in its own words", any(re.search(r"\.\w+-", each.key) for each in words_of(remark))
    for day in {each.round for each in accusations}:
        today = [each.remark for each in accusations if each.round == day]
        own = [at for at, remark in enumerate(today) if remark.by == player]
        if own or any(each.round == day and each.remark.by == player for each in said):
            yield "days on which it accuses first", 0 in own
            if 0 not in own and today[0].accuses != player:
                yield "or else seconds that", any(today[at].accuses == today[0].accuses for at in own)
    if isinstance(game, OneNight):
        if rules.is_wolf(cards[player]) and claims:
            yield "as a wolf, tells of a look or a move", bool(rules.actions(claims[0].role))
    elif rules.is_wolf(cards[player]):
        yield "as a wolf, claims a power", any(rules.actions(claim.role) for claim in claims)
    elif cards[player] == "seer":
        first = next((each for each in said if each.remark.claim and each.remark.claim.role == "seer"), None)
        if first and first.remark.by == player:
            pressed = any(
                each.round == first.round and each.remark.accuses == player for each in said[: said.index(first)]
            )
            yield "as Seer, comes out with no wolf", not pressed and not any(map(rules.is_wolf, first.remark.claim.saw))


def characters(games, seed):
    for kind, seats in ((OneNight, 5), (Classic, 8)):
        rng, seen = Random(seed), defaultdict(lambda: defaultdict(list))
        for _ in range(games):
            start = rng.randrange(len(CHARACTERS))
            cast = rng.sample([by_number(start + seat) for seat in range(seats)], seats)
            bots = dict(zip(NAMES, map(Regular, cast), strict=False))
            game = kind.deal(list(bots), rng)
            said = lab.play(game, bots, rng)
            for player, bot in bots.items():
                for habit, value in (*habits(game, said, player), ("wins", player in game.result.winners)):
                    seen[habit][bot.character].append(value)
        print(f"{kind.__name__:38}", *(f"{name:>9}" for name in CHARACTERS), "  ± (95%)")
        for habit, values in seen.items():
            scale = 1 if habit.startswith("letters") else 100
            margin = max(1.96 * stdev(each) / len(each) ** 0.5 for each in values.values())
            print(
                f"{habit:38}", *(f"{scale * mean(values[name]):9.0f}" for name in CHARACTERS), f"{scale * margin:9.0f}"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("repeats", "characters"))
    parser.add_argument("--evenings", type=int, default=10)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--worst", type=int, default=0, help="also list so many messages, the most repeated first")
    args = parser.parse_args()
    if args.what == "repeats":
        repeats(args.evenings, args.seed, args.worst)
    else:
        characters(args.games, args.seed)
