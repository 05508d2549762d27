"""What holds at every table: whatever the deck, the order of turns, and the company."""

from random import Random

import pytest

from tests.support.table import NAMES
from werewolf import Choice, Classic, OneNight
from werewolf._engine import PASS
from werewolf._games import GAMES, ruleset
from werewolf._talk.claim_words import claim_words
from werewolf.bots import Bot, Claim, Remark, find_bot
from werewolf.bots._beliefs import _solved
from werewolf.lab import play, simulate

QUESTIONS = ("suspect", "why", "vote", "summary")
SEATS = [*NAMES[:8], "Zoë { $x }", "Seer", "李", "Mary Ann", "O'Neil", "werewolf"]


def any_game(kind, rng):
    book = ruleset(kind)
    options = {name: rng.choice(values) for name, values in book.options.items()}
    if kind == "one-night":
        box = [*book.roles, "werewolf", "werewolf", "mason", "villager", "villager", "tanner", "hunter"]
        players = rng.choice([3, 3, 4, 4, 5, 6, 7, 10])
        names, deck = rng.sample(SEATS, players), rng.sample(box, players + 3)
        return OneNight.deal(names, rng, deck=deck + ["werewolf"] * ("alpha-wolf" in deck), options=options)
    players = rng.choice([7, 7, 8, 9, 12])
    deck = rng.sample(["werewolf", "werewolf", "alpha-werewolf"], rng.randint(1, 3))
    deck += rng.sample(["seer", "doctor", "witch", "drunkard"], rng.randint(1, 4))
    deck += ["villager"] * (players - len(deck))
    return Classic.deal(rng.sample(SEATS, players), rng, deck=deck, options=options)


def any_claim(by, view, rng):
    book = ruleset(view.game)
    cards, places = list(book.roles), [*view.seats, *book.center]
    targets, saw = (tuple(rng.choices(each, k=rng.choice([0, 0, 1, 1, 2, 3]))) for each in (places, cards))
    return Claim(by, rng.choice([*cards, None]), targets, saw, rng.choice([None, None, (), (rng.choice(view.seats),)]))


class Heckler(Bot):
    """Says anything at all, a few times a day."""

    def choose(self, situation, prompt, rng):
        return rng.choice(prompt.choices())

    def speak(self, situation, rng):
        you, view = situation.you, situation.view
        if sum(remark.by == you for remark in situation.today) >= 3:
            return None
        claim, name = any_claim(you, view, rng), rng.choice(view.seats)
        to = rng.choice([(), (rng.choice(view.seats),)])
        remarks = [
            Remark(you, claim_words(claim, view.game, rng.randrange(999)), claim),
            Remark(you, "…", Claim(you, "wizard", ("Nobody",))),
            Remark(you, "…", asks=(name,)),
            Remark(you, "…", accuses=name),
            Remark(you, "…", circle=True),
            Remark(you, "…", question=rng.choice(QUESTIONS), to=to, about=rng.choice([None, *view.seats])),
            Remark(you, "…", doubts=tuple(rng.sample(view.seats, rng.randint(1, 3))), to=to),
            Remark(you, "…", to=to, **rng.choice([{"trusts": name}, {"denies": True}, {"retracts": True}, {}])),
        ]
        return rng.choices(remarks, [4, 1, 1, 1, 1, 4, 1, 2])[0]


def check_game(kind, seed):
    rng = Random(seed)
    game = any_game(kind, rng)
    hecklers = rng.sample(game.seats, rng.choice([0, 1, 2]))
    bots = {each: find_bot(rng.choice(["deducer", "deducer", "deducer", "novice"])) for each in game.seats}
    heard = play(game, bots | dict.fromkeys(hecklers, Heckler()), rng)  # The engine refuses an illegal move.

    assert [event.by for event in game.events if event.kind == "marked" and event.by not in hecklers] == []
    spoken = [each for each in heard if each.remark.by not in hecklers]
    for each in spoken:
        remark = each.remark
        assert bool(remark.text) != bool(remark.gesture) and len(remark.text) <= 500
        assert remark.accuses != remark.by
        named = [remark.accuses, remark.trusts, *remark.doubts, *(remark.asks if len(remark.asks) <= 3 else ())]
        assert remark.gesture or all(name in remark.text for name in named if name not in (None, remark.by))


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "games"), [("one-night", 25), ("classic", 20)])
def test_moves_are_legal_vows_are_kept_and_fields_match_words(kind, games):
    for seed in range(games):
        check_game(kind, seed)


class Puppet(Bot):
    """Acts the same whatever its card, so that two deals look alike from any other seat."""

    def __init__(self, remark):
        self.remark = remark

    def choose(self, situation, prompt, rng):
        if prompt.options[0].does == "kill":
            return Choice("kill", (prompt.options[0].among[-1],))
        return PASS if PASS in prompt.choices() else prompt.choices()[0]

    def speak(self, situation, rng):
        return None if self.remark in situation.today else self.remark


class Recorder(Bot):
    def __init__(self):
        self.bot, self.rng, self.log = find_bot("deducer"), Random(1), []

    def choose(self, situation, prompt, rng):
        self.log.append((situation.round, self.bot.choose(situation, prompt, self.rng)))
        return self.log[-1][1]

    def speak(self, situation, rng):
        self.log.append((situation.round, self.bot.speak(situation, self.rng)))
        return self.log[-1][1]


class InSeatOrder(Random):
    def random(self):
        return 0.0


def conduct_of_ann(game):
    puppets = {name: Puppet(Remark(name, "…", Claim(name, "villager"), accuses="Cy")) for name in game.seats}
    puppets["Bo"] = Puppet(Remark("Bo", "…", Claim("Bo", "seer", ("Dee",), ("werewolf",))))
    ann = Recorder()
    _solved.cache_clear()
    play(game, puppets | {"Ann": ann}, InSeatOrder())
    return [move for round, move in ann.log if round <= 2 and move]


@pytest.mark.parametrize("card", ["villager", "werewolf", "tanner", "drunk"])
def test_hidden_cards_change_nothing_in_one_night(card):
    # A wolf must find itself alone in both.
    one = OneNight(dict(zip(NAMES, [card, "seer", "villager", "minion"], strict=False)), ["robber", "hunter", "mason"])
    two = OneNight(dict(zip(NAMES, [card, "minion", "hunter", "mason"], strict=False)), ["seer", "villager", "robber"])
    conduct = conduct_of_ann(one)
    assert len(conduct) > 2 and conduct == conduct_of_ann(two)


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("villager seer villager werewolf werewolf", "villager werewolf werewolf seer villager"),
        ("witch seer villager werewolf werewolf", "witch werewolf werewolf villager seer"),
        ("werewolf seer witch villager werewolf", "werewolf villager seer witch werewolf"),
    ],
)
def test_hidden_cards_change_nothing_in_classic(one, two):
    deals = [dict(zip(SEATS, [*cards.split(), *["villager"] * 5], strict=False)) for cards in (one, two)]
    conduct, other = (conduct_of_ann(Classic(deal)) for deal in deals)
    assert len(conduct) > 4 and conduct == other


class Restarted(Bot):
    """A deducer in a server that has just come up again, every time."""

    def choose(self, situation, prompt, rng):
        _solved.cache_clear()
        return find_bot("deducer").choose(situation, prompt, rng)

    def speak(self, situation, rng):
        _solved.cache_clear()
        return find_bot("deducer").speak(situation, rng)


@pytest.mark.parametrize("kind", [OneNight, Classic])
def test_a_restart_changes_nothing(kind):
    def record(bot):
        game = kind.deal(SEATS[:7], Random(3))
        return play(game, dict.fromkeys(game.seats, bot), Random(3)), game.events

    assert record(Restarted()) == record(find_bot("deducer"))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "games"), [("one-night", 5, 100), ("classic", 8, 40)])
def test_good_play_tells_on_both_sides(game, players, games):
    options = {"end_at_parity": True} if game == "classic" else {}
    easy, hard = (
        simulate(game, players, games, options=options, wolves=wolves, seed=1).wins["village"].rate
        for wolves in ("random", "deducer")
    )
    assert easy > 0.8 and 0.35 < hard < easy - 0.15


def test_every_claim_has_words_that_name_its_card():
    rng = Random(0)
    for kind in GAMES:
        view = any_game(kind, rng).view()
        for luck in range(300):
            claim = any_claim(view.seats[0], view, rng)
            words = claim_words(claim, kind, luck)
            assert not claim.role or claim.role.replace("-", " ") in words.lower()


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        (Claim("Ann", "robber", ("Bo",), ("villager",)), "I was the Robber. I robbed Bo and saw a Villager."),
        (Claim("Ann", "mason", met=()), "I was a Mason. I woke up alone."),
        (Claim("Ann", "drunk", ("center-2",)), "I was the Drunk. I took center 2."),
        (
            Claim("Ann", "doppelganger", ("Bo", "Cy", "Dee"), ("troublemaker",)),
            "I was the Doppelganger. I copied Bo, who was the Troublemaker. I switched Cy and Dee.",
        ),
        (Claim("Ann", None), "I take back what I said."),
    ],
)
def test_a_claim_in_words(claim, words):
    assert claim_words(claim, "one-night") == words


def test_a_seer_who_adds_a_night_tells_only_that_night():
    first, second = (
        Claim("Ann", "seer", ("Bo",), ("villager",)),
        Claim("Ann", "seer", ("Bo", "Cy"), ("villager", "werewolf")),
    )
    assert claim_words(second, "classic") == "I'm the Seer. I checked Bo: not a wolf. Then Cy: a wolf."
    assert claim_words(second, "classic", earlier=first) == "I checked Cy: a wolf."
