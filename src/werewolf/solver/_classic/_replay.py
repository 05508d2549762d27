"""Finds secret choices with which a deal would have gone just as the viewer saw it go.

It tries each night by lot until the dawn is the one that was seen, and starts again if a later one cannot be.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random

from werewolf._engine import PASS, Choice, Claim, Event, Kind, Prompt, Refused, Setup, View, opened, stage_of
from werewolf._games import rules_of
from werewolf._games.classic import Classic
from werewolf.solver._matching import alike

_STARTS, _TRIES = 30, 60  # For one deal, and in each start for one night.
_AT_NEWS, _AS_CLAIMED, _HOLDS_BACK, _PACK_SPLITS = 0.7, 0.9, 0.5, 0.03
_NEWS = ("died", "revived", "saved")
_BREAKS = ("night-fell", "dawn")


class Replay:
    def __init__(self, view: View, claims: Sequence[Claim], rng: Random) -> None:
        self._view, self._events, self._rng, self._roles = view, view.events, rng, rules_of(view).roles
        self._claims = {claim.by: claim for claim in claims}
        # Where each night and each day ends in the view. The first end is the deal's.
        ends = [at + 1 for at, event in enumerate(view.events) if event.kind in _BREAKS]
        self._ends = list(dict.fromkeys([*ends, len(view.events)]))
        self._may_love = _may_love(view)

    def game(self, hands: dict[str, str], turns: Mapping[int, str]) -> Classic | None:
        """`turns` has whoever turns into another card, under the number of that dawn."""
        view = self._view
        dealt = opened(Classic, Setup(view.game, hands, (), view.options, view.roles), None, False)
        for _ in range(_STARTS if self._seen(dealt) == self._ends[0] else 0):
            game: Classic | None = dealt
            for index, end in enumerate(self._ends[1:]):
                assert game
                tries = (self._played(game.copy(), end, turns.get(index // 2 + 1)) for _ in range(_TRIES))
                # A day holds no secret choice, so trying it again would change nothing.
                if not (game := next(tries) if index % 2 else next(filter(None, tries), None)):
                    break
            else:
                return game
        return None

    def _seen(self, game: Classic) -> int | None:
        """How many of the viewer's events the game has shown, or None if it has shown any other."""
        shown = game.view(self._view.you).events
        return len(shown) if alike(shown, self._events[: len(shown)]) else None

    def _played(self, game: Classic, end: int, turning: str | None) -> Classic | None:
        at, before, night = self._seen(game), len(game.events), game.phase == "night"
        news = [name for event in self._events[at:end] if event.kind in _NEWS and not event.what for name in event.at]
        if any(event.kind == "saved" and not event.at for event in self._events[at:end]):
            news.append(self._rng.choice(game.living))
        news += [turning] if turning else []
        for player in news if night else ():
            if player != self._view.you and self._rng.random() < _HOLDS_BACK:
                with suppress(Refused):  # Unless they had a vow, and yesterday was played aloud.
                    game.mark(player)
        try:
            while at is not None and at < end:
                self._move(game, self._events[at:end], news)
                at = self._seen(game)
        except Refused:
            return None
        dawned = any(event.kind == "died" for event in game.events[before:])
        turned = next((event.at[0] for event in game.events[before:] if event.kind == "turned"), None)
        return game if at == end and (not (night and dawned) or turned == turning) else None

    def _move(self, game: Classic, ahead: Sequence[Event], news: Sequence[str]) -> None:
        """Whatever comes next in the view."""
        match ahead[0]:
            case Event("said"):
                for event in ahead[: next((at for at, it in enumerate(ahead) if it.kind != "said"), None)]:
                    game.say(event.by or "", event.what or "")
            case Event("proclaimed", by=str(player)):
                game.proclaim(player)
            case Event("aloud"):
                game.talk_aloud()
            case Event("put-out", at=(player,)):
                game.put_out(player)
            case Event("died", what="moderator", at=(player,)):
                game.decree(player, "kill")
            case Event("marked", by=str(player)) if _is_aloud(game):
                game.mark(player)
            case _:
                for player, choice in self._answers(game, ahead, news).items():
                    game.act(player, choice.does, *choice.targets)
                game.advance()

    def _answers(self, game: Classic, ahead: Sequence[Event], news: Sequence[str]) -> dict[str, Choice]:
        if game.result:
            raise Refused("game-over")
        stage = stage_of(game)
        if stage.kind is Kind.PUBLIC_CHOICE:
            return {it.by or "": Choice("shoot", it.at) for it in ahead[:1] if it.kind == "shot" and it.at}
        if stage.kind is Kind.OPEN_VOTE:
            return {event.by or "": Choice("vote", event.at) for event in ahead if event.kind == "voted"}
        told = ahead[: next((at for at, event in enumerate(ahead) if event.kind != "chose"), None)]
        answers = {event.by or "": Choice(event.what or "", event.at) for event in told}
        united = self._rng.random() > _PACK_SPLITS
        for player, prompt in game.prompts.items():
            agreed = next((answers[wolf] for wolf in stage.pack if wolf in answers), None)
            if player in answers:
                continue
            if player in stage.pack:
                answers[player] = (agreed or self._guess(prompt, news, passes=False)) if united else PASS
            else:
                answers[player] = self._as_claimed(player, game, stage.round) or self._guess(prompt, news, passes=True)
        return answers

    def _as_claimed(self, player: str, game: Classic, night: int) -> Choice | None:
        claim = self._claims.get(player)
        if not claim or claim.role != game.cards[player] or self._rng.random() > _AS_CLAIMED:
            return None
        named = ({*claim.targets[night - 1 : night]}, {*claim.targets})
        choices = game.prompts[player].choices()
        return next((it for it in choices if it.targets and {*it.targets} == named[len(it.targets) > 1]), None)

    def _guess(self, prompt: Prompt, news: Sequence[str], passes: bool) -> Choice:
        rng, legal = self._rng, prompt.choices()
        actions = (action for step in self._roles[prompt.about].night for action in step.actions)
        if passes and PASS in legal and any(action.once for action in actions) and rng.random() < _HOLDS_BACK:
            return PASS
        aimed = [each for each in legal if each.targets]
        if pairs := [each for each in aimed if len(each.targets) == 2]:
            return rng.choice([each for each in pairs if self._may_love({*each.targets})] or [*pairs, PASS])
        in_the_news = [each for each in aimed if each.targets[0] in news]
        if rng.random() < _AT_NEWS:
            return rng.choice(in_the_news or aimed or legal)
        return rng.choice(aimed or legal)


def _is_aloud(game: Classic) -> bool:
    days = (event.kind for event in reversed(game.events) if event.kind in ("aloud", "dawn"))
    return next(days, None) == "aloud"


def _may_love(view: View) -> Callable[[set[str]], bool]:
    """A quick test of a pair, since a wrong one is found out only many nights later."""
    last: set[str] = set()
    deaths = []
    for event in view.events:
        if event.kind == "linked":
            return {*event.at}.__eq__
        if event.what == "grief" and event.kind == "died":
            return lambda pair: bool(pair & last and pair & {*event.at})
        if event.kind in ("died", "voted-out") and event.at:
            deaths.append(last := {*event.at})
    return lambda pair: view.you not in pair and next((pair <= dead for dead in deaths if pair & dead), True)
