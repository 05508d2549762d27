"""One game among bots, talk included."""

from collections.abc import Callable, Mapping
from random import Random

from werewolf._engine import Choice, Game, Kind, Refused, Stage, View, hear, sealer_of, setup_of, stage_of, viewer_of
from werewolf._engine.refused import Worded
from werewolf._games.classic import Classic
from werewolf.bots import BOTS, Bot, Heard, Remark, Situation
from werewolf.lab._cast import Cast, cause_of, class_name
from werewolf.lab._plan import Fixture

_TURNS_TO_SPEAK = 8  # Each, in a day. It stops a bot that never falls silent.
_NEVER_RECONSIDER = {BOTS[name].choose for name in ("random", "lottery")}  # A second turn would only draw again.


def play(game: Game, bots: Mapping[str, Bot], rng: Random) -> tuple[Heard, ...]:
    """Plays `game` to its end with a bot in each seat, and returns all that was said.

    Talk goes round from a random seat until all are silent, eight times at most. An open vote is asked twice, so that
    whoever voted first sees the rest. A player who may shoot is asked as they die.
    A bot that raises an error or answers illegally ends it with a `Refused` that names the bot.
    """
    if missing := [player for player in game.seats if player not in bots]:
        raise Refused("lab-empty-seats", players=missing)
    return Sitting(game, bots, rng).play()


def play_fixture(fixture: Fixture, cast: Cast, seed: int) -> tuple[Heard, ...]:
    bots = {player: cast.bots[name] for player, name in fixture.seats.items()}
    try:
        return Sitting(fixture.game, bots, fixture.rng, cast.name_of).play()
    except Refused as fault:
        raise in_game(fault, seed, fixture.number) from fault.__cause__


def in_game(fault: Refused, seed: int, number: int) -> Refused:
    return Refused("lab-bot-failed", number=str(number + 1), seed=str(seed), problem=Worded(fault))


class Sitting:
    """Carries views and prompts to the bots, and their answers back."""

    def __init__(
        self, game: Game, bots: Mapping[str, Bot], rng: Random, name_of: Callable[[Bot], str] = class_name
    ) -> None:
        self._game, self._bots, self._rng, self._name_of = game, bots, rng, name_of
        self._seal = sealer_of(game)
        self._heard: tuple[Heard, ...] = ()

    def play(self) -> tuple[Heard, ...]:
        game, viewer = self._game, viewer_of(self._game)
        kinds: set[type[Bot]] = set(map(type, self._bots.values()))
        talks = {kind.speak for kind in kinds} != {Bot.speak}
        # Open votes can be changed, so whoever voted first gets to see the rest.
        turns_to_vote = 1 if {kind.choose for kind in kinds} <= _NEVER_RECONSIDER else 2
        while not game.result:
            stage = stage_of(game)
            # Round the table from a random seat, so that neither a seat nor a card decides who is first.
            players = list(stage.prompts)
            first = int(self._rng.random() * len(players))
            views = viewer.views(players[first:] + players[:first])
            if talks and stage.kind in (Kind.SEALED_VOTE, Kind.OPEN_VOTE):
                self._talk(views, stage.round)
            is_open = stage.kind is Kind.OPEN_VOTE
            self._ask(views * turns_to_vote if is_open else views, stage, is_open)
            game.advance()
        return self._heard

    def _ask(self, views: list[View], stage: Stage, open_vote: bool) -> None:
        """In an open vote everyone sees the answers so far, and by night the pack sees its own."""
        bots, heard, rng, seal, prompts = self._bots, self._heard, self._rng, self._seal, stage.prompts
        shown: dict[str, Choice] = {}
        for view in views:
            player = view.you or ""
            sees = open_vote or player in stage.pack
            if open_vote:
                situation = Situation(view, heard, shown.copy())
            else:
                situation = Situation(view, heard, {}, shown.copy() if sees else {})
            try:
                choice = bots[player].choose(situation, prompts[player], rng)
            except (Exception, SystemExit) as error:
                raise self._fault("bot-raised", player, cause_of(error)) from error
            if not isinstance(choice, Choice) or not isinstance(choice.targets, tuple):
                raise self._fault("bot-no-choice", player, repr(choice))
            try:
                seal(player, choice)
            except Refused as refusal:
                raise self._fault("bot-illegal", player, str(refusal)) from None
            except TypeError:  # Its verb or a target is not even text.
                raise self._fault("bot-no-choice", player, repr(choice)) from None
            if sees:
                if player in shown and shown[player] != choice:
                    del shown[player]  # A changed answer moves to the end.
                shown[player] = choice

    def _talk(self, views: list[View], day: int) -> None:
        """Goes round the table until nobody has anything to add. A card that is shown brings the `views` up to date."""
        silent = 0
        for turn in range(len(views) * _TURNS_TO_SPEAK):
            view = views[turn % len(views)]
            player = view.you or ""
            try:
                remark = self._bots[player].speak(Situation(view, self._heard), self._rng)
            except (Exception, SystemExit) as error:
                raise self._fault("bot-raised", player, cause_of(error)) from error
            if remark is None:
                silent += 1
                if silent == len(views):
                    return
                continue
            if not _is_own_remark(remark, player):
                raise self._fault("bot-no-remark", player, repr(remark))
            silent = 0
            self._heard += (Heard(day, remark),)
            if remark.text or remark.claim:
                hear(self._game, player, remark.text)
            if remark.proclaims:
                self._proclaim(player)
                views[:] = [self._game.view(each.you) for each in views]

    def _proclaim(self, player: str) -> None:
        try:
            if not isinstance(self._game, Classic):
                raise Refused("other-game")
            self._game.proclaim(player)
        except Refused as refusal:
            raise self._fault("bot-illegal", player, str(refusal)) from None

    def _fault(self, why: str, player: str, detail: str) -> Refused:
        card = setup_of(self._game).players[player]
        return Refused(why, bot=self._name_of(self._bots[player]), player=player, card=card, detail=detail)


def _is_own_remark(remark: object, player: str) -> bool:
    if not isinstance(remark, Remark) or not isinstance(remark.text, str):
        return False
    return remark.by == player and (remark.claim is None or getattr(remark.claim, "by", None) == player)
