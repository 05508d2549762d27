"""Small models that try to find the wolves from how seats talk, and are never shown what they claim.

Content shows through style: a Seer's claim is longer than a Villager's, and whoever is accused speaks again. So a model
is scored on pairs of a wolf and another seat that are alike in content, as well as on any pair.
"""

import re
from collections import Counter, defaultdict

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.habits import content
from werewolf._talk.remarks import words_of
from werewolf._text import Phrase

_FOLDS = 4
_RESAMPLES = 200


def readings(games):
    """By what is scored, how often a wolf is ranked above another seat, with its interval. Chance is a half."""
    seats = [(number, player, day) for number, days in enumerate(games) for day in days for player in day.living]
    said = [(*seat, each) for seat in seats for each in seat[2].talk if each.by == seat[1] and each.text]
    meanings, timing = [_meaning(remark, day) for *_, day, remark in said], _by_timing(seats)
    return {
        "wording": _score(said, _by_wording(said, meanings), meanings),
        "lengths, order and timing": _score(seats, timing, [_standing(player, day) for _, player, day in seats]),
        "unmatched": _score(seats, timing, [len(day.living) for *_, day in seats]),
    }


def _labels(rows):
    """Each row's game, and whether it is a wolf's."""
    return np.array([row[0] for row in rows]), np.array([row[1] in row[2].wolves for row in rows])


def _held_out(rows, guess):
    """`guess` is given the rows to learn from, their labels, and the rows of other games to rank."""
    (game, wolf), guesses = _labels(rows), np.zeros(len(rows))
    for fold in range(_FOLDS):
        test = game % _FOLDS == fold
        guesses[test] = guess(~test, wolf[~test], test)
    return guesses


def _by_timing(seats):
    timing = np.array([_timing(player, day) for _, player, day in seats])
    trees = HistGradientBoostingClassifier(max_iter=60, max_depth=3, early_stopping=False, random_state=0)
    return _held_out(seats, lambda learn, wolf, test: trees.fit(timing[learn], wolf).decision_function(timing[test]))


def _timing(player, day):
    at = [index for index, each in enumerate(day.talk) if each.by == player]
    if not at:
        return [0, *[np.nan] * 8]
    lengths = [len(day.talk[index].text) for index in at]
    turn = list(dict.fromkeys(each.by for each in day.talk)).index(player)
    gap = np.diff(at).mean() if at[1:] else np.nan
    return [len(at), turn, at[0], at[-1] / len(day.talk), gap, lengths[0], np.mean(lengths), max(lengths), sum(lengths)]


def _standing(player, day):
    """What a seat claimed, whether it urged the table's main suspect, another or the circle, and what it faced."""
    mine = [each for each in day.talk if each.by == player]
    claims = tuple(tuple(content(each.claim, day)) for each in mine if each.claim)
    charges = Counter(each.accuses for each in day.talk if each.accuses)
    urged = {
        each.accuses and charges[each.accuses] == max(charges.values()) for each in mine if each.accuses or each.circle
    }
    accusers = {each.by for each in day.talk if each.accuses == player}
    before = next((each.claim.role for each in reversed(day.before) if each.claim and each.by == player), None)
    return len(day.living), before, claims, frozenset(urged), min(len(accusers), 2), player in day.clashing


def _by_wording(said, meanings):
    names = re.compile(rf"\b({'|'.join({player for _, player, *_ in said})})\b")
    counter = CountVectorizer(token_pattern=r"[\w']+|[?!]", max_features=500, dtype=np.float32)
    words = counter.fit_transform(names.sub("", remark.text) for *_, remark in said).toarray()

    def guess(learn, wolf, test):
        # It learns from how a remark differs from those that mean the same, which leaves only the choice of words.
        choices = words[learn]
        for rows in _groups(meanings[row] for row in np.flatnonzero(learn)):
            choices[rows] -= choices[rows].mean(axis=0)
        return LogisticRegression(C=0.1).fit(choices, wolf).decision_function(words[test])

    return _held_out(said, guess)


def _meaning(remark, day):
    """With the number alive, since the wolves' share grows as a game's fresh wordings run out."""
    return len(day.living), *(_message(each) for each in words_of(remark) if not each.key.startswith("bot-aside"))


def _message(phrase):
    """Whichever of its wordings was picked, with the cards that it names."""
    named = (_message(each) for _, each in phrase.details if isinstance(each, Phrase))
    return phrase.key.partition(".")[0], *named


def _groups(keys):
    groups = defaultdict(list)
    for row, key in enumerate(keys):
        groups[key].append(row)
    return [np.array(rows) for rows in groups.values()]


def _score(rows, guesses, kinds):
    """Over pairs of one kind that one model ranked. Each wolf's row counts once, and the interval resamples games."""
    game, wolf = _labels(rows)
    games = game.max() + 1
    draws = np.random.default_rng(0).multinomial(games, [1 / games] * games, _RESAMPLES)
    weights = np.vstack([np.ones(games), draws])
    won = total = 0
    for group in _groups(zip(kinds, game % _FOLDS, strict=True)):
        wolves, others = group[wolf[group]], group[~wolf[group]]
        ahead = (np.sign(np.subtract.outer(guesses[wolves], guesses[others])) + 1) / 2
        ours, theirs = weights[:, game[wolves]], weights[:, game[others]]
        won += ((ours @ ahead) * theirs).sum(axis=1) / np.maximum(theirs.sum(axis=1), 1)
        total += ours.sum(axis=1) * theirs.any(axis=1)
    return won[0] / total[0], 1.96 * np.std(won[1:] / total[1:])
