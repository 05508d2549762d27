"""Plays one of the solver's worlds through the engine, as far as the viewer has come."""

from collections.abc import Sequence
from random import Random

from werewolf._engine import PASS, Choice, Claim, Game, Prompt, Setup, View
from werewolf._games import resume, rules_of
from werewolf.solver._matching import gives
from werewolf.solver._one_night._worlds import Worlds


class Redeal:
    def __init__(self, view: View, worlds: Worlds, claims: Sequence[Claim], passing: float, rng: Random) -> None:
        self._view, self._worlds, self._passing, self._rng = view, worlds, passing, rng
        self._claims = {claim.by: claim for claim in claims}
        self._positions = (*view.seats, *rules_of(view).center)
        self._role_by_role = any(event.kind == "night-fell" and event.what for event in view.events)
        self._own: list[list[Choice]] = [[]]  # The viewer's choices, by round.
        for event in view.events:
            if event.kind == "round-ended":
                self._own.append([])
            elif event.kind == "chose":
                self._own[-1].append(Choice(event.what or "", event.at))

    def game(self, row: int) -> Game | None:
        view, table = self._view, self._worlds.table
        cards = [table.names[card] for card in self._worlds.boards[0][:, row]]
        hands = dict(zip(view.seats, cards, strict=False))
        told = {player: {*claim.targets} for player, claim in self._claims.items() if claim.role == hands[player]}
        planned, given = self._plan(row, told)
        pile = (*given, *self._rng.sample(rest := [it for it in table.artifacts[1:] if it not in given], len(rest)))
        setup = Setup(view.game, hands, tuple(cards[len(hands) :]), view.options, view.roles, pile, view.left_out)
        game = resume(setup, None, self._role_by_role)
        for own in self._own[:-1]:
            for player, prompt in game.prompts.items():
                known = [*own] if player == view.you else planned.get((player, prompt.about), [])
                choice = self._choice(prompt, known, told.get(player, set()))
                game.act(player, choice.does, *choice.targets)
            game.advance()
        return game if gives(game, view) else None

    def _plan(self, row: int, told: dict[str, set[str]]) -> tuple[dict[tuple[str, str], list[Choice]], list[str]]:
        """The choices that make the world what it is, by player and role, and the artifacts that were drawn."""
        table, planned, given = self._worlds.table, {}, []
        for when, seat, deeds, chances in self._worlds.deeds(row, self._passing):
            player = self._positions[seat]
            named = ({self._positions[at] for at in deed.targets} for deed in deeds)
            as_told = [
                chance * (set() < each <= told.get(player, set())) for chance, each in zip(chances, named, strict=True)
            ]
            (deed,) = self._rng.choices(deeds, next(filter(any, (as_told, chances)), None))
            choices = [Choice(does, tuple(self._positions[at] for at in targets)) for does, targets in deed.picks]
            planned[player, table.wakings[when].role] = choices
            given += [table.artifacts[deed.outcome.gift[1]]] if deed.outcome.gift else []
        return planned, given

    def _choice(self, prompt: Prompt, known: list[Choice], told: set[str]) -> Choice:
        """The next of those `known`, which it uses up. Any other changes nothing, and is as claimed or else by lot."""
        legal = prompt.choices()
        if known and Choice(known[0].does, tuple(sorted(known[0].targets, key=self._positions.index))) in legal:
            return known.pop(0)
        aimed = [each for each in legal if each != PASS]
        return self._rng.choice([each for each in aimed if set() < {*each.targets} <= told] or aimed or legal)
