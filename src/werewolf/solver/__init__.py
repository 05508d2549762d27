"""What a view and the claims made so far imply about the cards, in either game."""

from werewolf._engine import Claim
from werewolf.solver._odds import Odds
from werewolf.solver._solve import fits, sample, solve

__all__ = ["Claim", "Odds", "fits", "sample", "solve"]
