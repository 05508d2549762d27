"""What a set of games says about its entrants."""

from msgspec import Struct

from werewolf.lab._rates import Measure
from werewolf.lab._ratings import Rating
from werewolf.lab._spending import Spending


class Rated(Struct, frozen=True):
    """`ratings` and `wins` are `overall` and by side, as is its score `against` each other entrant.

    Whatever the games say nothing of is left out, from `measures` too.
    """

    name: str
    seats: int
    ratings: dict[str, Rating]
    wins: dict[str, Measure]
    against: dict[str, dict[str, Measure]]
    measures: dict[str, Measure]
    spending: Spending | None


class Results(Struct, frozen=True):
    """`entrants` has the highest rated first. Whatever the games say nothing of is left out.

    An entrant has its `name`, the `seats` that it played, `ratings` and `wins` (`overall`, and by the side dealt), its
    score `against` each other entrant (likewise), `measures`, and `spending`, which is None with no calls.
    A rating has `points`, `low` and `high`. The rest have `rate`, `low`, `high` and their denominator, `of`.

    A rating is a strength less the mean of those who were dealt that side, times 400 / ln 10, and `overall` is the
    mean of the two sides. The fit is by penalized likelihood, with normal priors of standard deviation 1 on a strength
    and 3 on a table, which keep an unbeaten entrant's rating finite and draw ratings from few games towards 0.
    Intervals are 95% ones, from a sandwich estimator with each deal as a cluster and the prior's variance added. The
    spread among n deals is mixed with the model's own as n to 10, since few deals understate it.
    `against` is the mean score over every pair of seats that two entrants held on rival teams. Its `overall` weighs
    the sides alike, and it does not allow for teammates.

    A measure is a ratio of sums. Its interval counts each deal as one observation (Korn and Graubard), or as one trial
    if the rate is exactly 0 or 1. A seat's knowledge is its view when that day's talk ends, before any vote is shown.

    Of statements, which are a seat's different claims that name a role, and its first bare denial:
        lies: Claims that no legal game fitting the speaker's knowledge makes true, and denials from a seat whose
            knowledge alone makes it more likely a wolf than not. A Villager who was handed a wolf's card has not lied.
        lies_as_village, lies_as_wolves: The same, for the seats dealt to that side.
    Of lies:
        catchable: Another living seat's knowledge alone ruled it out, on a day when it stood and its teller lived.
            Two seats of the wolves' side (in One Night, as dealt) do not catch each other.
        catchable_publicly: It could not be true with the public facts and some of the others' standing claims, at
            such a day's vote or when the teller changed it. That shows that somebody lied, and not always who.
    Of judged votes, by the solver's default odds from the voter's knowledge and all claims so far. A vote is judged if
    the voter is more likely than not of the village and no One Night Bodyguard, a table with no wolf is no likelier
    than the top suspect, and the candidates are not all level. Abstentions are not counted.
        best_votes: For a player within one point of the highest chance of a wolf, or the solver's error if more.
        regret: The highest chance, less that of the player voted for.
        random_regret: The highest chance, less the mean of all candidates'.
        hits: For a player who was a wolf then.
    Of a model's calls that got a reply, each attempt apart:
        unusable: It was cut off, empty, unreadable, illegal or filtered.
        estimated: The endpoint did not count its tokens.
    Of all its calls, and of its decisions:
        unanswered: No reply came, after all retries.
        fallbacks: No reply was usable.
    """

    games: int
    deals: int
    entrants: list[Rated]
