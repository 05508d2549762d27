"""The night's action, a dying shot, and the vote."""

from collections.abc import Callable, Sequence
from random import Random

from werewolf._engine import PASS, Choice, Prompt
from werewolf._talk.deeds import kinds_of
from werewolf.bots._bot import Situation
from werewolf.bots._chance import offers
from werewolf.bots._classic._knowledge import CLEAR
from werewolf.bots._classic._mind import Mind
from werewolf.bots._prompts import actions_in
from werewolf.bots._skill import Skill

_GAMBLES = 0.2  # How often the pack tries someone who is probably guarded.
_GUARDS_SELF, _GUARDS_SELF_ONCE_KNOWN = 0.6, 0.85  # With no Seer to guard.
_SURE_ENOUGH_TO_POISON = 0.7
_DESPERATE_ENOUGH = 0.4
_SURE_ENOUGH_TO_SHOOT = 0.4
_TRUSTED = 0.25
_LIKELY_A_FRIEND = 0.6
_FRIENDSHIP = 5  # What it costs the pack to kill its own helper, on the scale of a threat.
_LOVES_HIMSELF = 0.2  # How often Cupid is one of his own pair.
_MAY_HAVE_TURNED = 0.15


def choose(situation: Situation, prompt: Prompt, skill: Skill, rng: Random) -> Choice:
    mind, first = Mind(situation, skill), prompt.options[0]
    if first.does in ("vote", "shoot"):
        name = _vote(mind) if first.does == "vote" else _shoot(mind, first.among, rng)
        return Choice(first.does, (name,)) if name in first.among else PASS
    # The latest pick is the one to follow, so that a person in the pack has the last word.
    for pick in reversed(list(situation.picks.values())):
        if pick.targets and offers(prompt, pick.does, pick.targets[0]) and mind.lover not in pick.targets:
            return pick
    offered = {option: kinds_of(action) for option, action in actions_in(prompt, situation.view).items()}
    for option, kinds in offered.items():
        if "linked" in kinds:
            return Choice(option.does, _link(mind, option.among, rng))
    may_revive = any("revived" in kinds for kinds in offered.values())
    # Whom to aim each kind of action at, or None to leave it. The first that has an answer is taken.
    plans: dict[str, Callable[[Mind, Sequence[str], Random], str | None]] = {
        "killed": _attack,
        "saved": lambda mind, among, rng: among[0],
        "poisoned": lambda mind, among, rng: _poison(mind, among, may_revive),
        "revived": _revive,
        "looked": _inspect,
        "scried": _scry,
        "protected": _protect,
    }
    for kind, plan in plans.items():
        for option, kinds in offered.items():
            # Whatever else an action does, poison is what matters.
            if kind in (["poisoned"] if "poisoned" in kinds else kinds) and (name := plan(mind, option.among, rng)):
                return Choice(option.does, (name,))
    return PASS


def _vote(mind: Mind) -> str | None:
    promise = mind.floor.promise
    return promise.accuses if promise and promise.accuses in mind.others else mind.suspect()


def _best(players: Sequence[str], worth: Callable[[str], float], rng: Random) -> str:
    """With a little noise, so that nobody can count on the choice."""
    return max(players, key=lambda player: worth(player) + 0.1 * rng.random())


def _but_the_lover(mind: Mind, among: Sequence[str]) -> list[str]:
    return [player for player in among if player != mind.lover]


def _link(mind: Mind, among: Sequence[str], rng: Random) -> tuple[str, ...]:
    """Nothing is known yet. Staying out of the pair mostly keeps him alive to tell the village of it."""
    pair = rng.sample([player for player in among if player != mind.you], 2)
    if rng.random() < _LOVES_HIMSELF:
        pair[0] = mind.you
    return tuple(player for player in among if player in pair)


def _attack(mind: Mind, among: Sequence[str], rng: Random) -> str | None:
    if not (among := _but_the_lover(mind, among)):
        return None
    if not mind.skill.cunning:
        return rng.choice(among)
    seers = [each for each in mind.claimants(*mind.seer_cards) if mind.friends[each] < _LIKELY_A_FRIEND]
    guarded = {_last_saved(mind)}
    for card in mind.cards_that("protected"):
        guards = [each for each in mind.claimants(card) if each not in mind.pack]
        lives = card in mind.view.deck and card not in mind.shown_cards and (not guards or guards[0] in mind.living)
        if lives and rng.random() > _GAMBLES:
            guarded.update([each for each in seers if each in among] or guards)
    # Killing the true Seer would show which of the two was lying.
    if any(mind.claimed(wolf) in mind.seer_cards for wolf in mind.pack if wolf in mind.living):
        guarded.update(seers)
    # So would killing someone whom the false one has called a wolf.
    guarded.update(player for player in among if {*mind.witnesses(player)} & {*mind.pack})

    def worth(player: str) -> float:
        return (-1 if player in guarded else _threat(mind, player)) - _FRIENDSHIP * mind.friends[player]

    return _best(among, worth, rng)


def _threat(mind: Mind, player: str) -> float:
    """To the pack. Whoever the village trusts will never be voted out for them, and some shoot back."""
    role = mind.rules.roles.get(mind.claimed(player) or "")
    power = 0 if role is None else 2 if role.id in mind.seer_cards else bool(role.night) - role.shoots
    recruit = 2 * bool(role and role.turns_into)
    return mind.standing.votes_of(player) + power + recruit - mind.public.wolf[player]


def _last_saved(mind: Mind) -> str | None:
    """The pack's victim of last night, if they lived."""
    picked = saved = None
    for event in mind.view.events:
        if event.kind == "chose" and event.at:
            picked, saved = event.at[0], None
        elif event.kind == "saved":
            saved = picked
    return saved


def _shoot(mind: Mind, among: Sequence[str], rng: Random) -> str | None:
    if mind.pack:
        prey = [player for player in among if player not in mind.pack]
        return _best(prey, lambda player: _threat(mind, player), rng) if prey else None
    return _likely_wolf(mind, among, _SURE_ENOUGH_TO_SHOOT if mind.skill.cunning else 0)


def _likely_wolf(mind: Mind, among: Sequence[str], least: float) -> str | None:
    wolf = mind.odds.wolf
    name = max(_but_the_lover(mind, among), key=lambda player: (wolf[player], mind.floor.lot(player)), default=None)
    return name if name and wolf[name] >= least else None


def _poison(mind: Mind, among: Sequence[str], may_revive: bool) -> str | None:
    least = _DESPERATE_ENOUGH if mind.is_late and not may_revive else _SURE_ENOUGH_TO_POISON
    return _likely_wolf(mind, among, least) if mind.skill.cunning else None


def _revive(mind: Mind, among: Sequence[str], rng: Random) -> str | None:
    wolf = mind.odds.wolf
    trusted = [player for player in among if wolf[player] <= _TRUSTED]
    needed = [player for player in trusted if mind.claimed(player) in mind.cards_that("looked", "protected")]
    # A power that is kept too long dies with its holder.
    if needed or mind.is_late or mind.situation.round > 2 or not mind.skill.cunning:
        return min(needed or trusted, key=wolf.__getitem__, default=None)
    return None


def _inspect(mind: Mind, among: Sequence[str], rng: Random) -> str:
    """It leaves its lover alone, since it could do nothing with the answer."""
    answers = dict(zip(mind.findings.targets, mind.findings.saw, strict=True))
    stale = {name for name, saw in answers.items() if saw == CLEAR and mind.odds.wolf[name] > _MAY_HAVE_TURNED}
    settled = {mind.you, mind.lover, *(answers.keys() - stale), *mind.claimants(mind.card)}
    fresh = [player for player in among if player not in settled] or among
    return _best(fresh, mind.odds.wolf.__getitem__, rng) if mind.skill.cunning else rng.choice(fresh)


def _scry(mind: Mind, among: Sequence[str], rng: Random) -> str:
    """Whoever claims the card comes first: if they lack it, they are probably a friend."""
    asked = [event.at[0] for event in mind.view.events if event.kind == "scried"]
    fresh = [player for player in among if player not in asked] or among
    return _best(fresh, lambda player: mind.claimed(player) in mind.seer_cards, rng)


def _protect(mind: Mind, among: Sequence[str], rng: Random) -> str:
    if not mind.skill.cunning:
        return rng.choice(among)
    seers = mind.working_seers
    wary = rng.random() < (_GUARDS_SELF_ONCE_KNOWN if mind.claimed(mind.you) == mind.card else _GUARDS_SELF)

    def worth(player: str) -> float:
        if player == mind.you:
            return 1.5 if wary else 0
        if player == mind.lover:  # Either death is its own.
            return 1.5 + (player in seers) * 3
        return (4 if player in seers else mind.standing.votes_of(player)) * (1 - mind.odds.wolf[player])

    return _best(among, worth, rng)
