"""A small model that tries to find the wolves from how seats talk, and is never shown what they claim."""

import re
from collections import defaultdict

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from werewolf._talk.remarks import words_of

_FOLDS = 5


def _timing(player, day):
    at = [index for index, each in enumerate(day.talk) if each.by == player]
    lengths = [len(day.talk[index].text) for index in at]
    order = list(dict.fromkeys(each.by for each in day.talk))
    if not at:
        return [0, *[np.nan] * 8]
    gap = np.diff(at).mean() if at[1:] else np.nan
    return [len(at), order.index(player), at[0], at[-1] / len(day.talk), gap, *_spread(lengths)]


def _spread(lengths):
    return lengths[0], np.mean(lengths), max(lengths), sum(lengths)


def _meaning(remark):
    """Its messages, whichever of their wordings was picked, and the cards that it names."""
    claim = remark.claim
    return (*(each.key.partition(".")[0] for each in words_of(remark)), claim and (claim.role, claim.saw))


def _wording(seats):
    """Each seat's words, less those of the average remark that means the same. What is left is the choice of words."""
    said = [(row, each) for row, (_, player, day) in enumerate(seats) for each in day.talk if each.by == player]
    names = re.compile(rf"\b({'|'.join({player for _, player, _ in seats})})\b")
    counter = CountVectorizer(token_pattern=r"[\w']+|[?!]", max_features=500, dtype=np.float32)
    words = counter.fit_transform(names.sub("", each.text) for _, each in said).toarray()
    alike = defaultdict(list)
    for index, (_, remark) in enumerate(said):
        alike[_meaning(remark)].append(index)
    for indices in alike.values():
        words[indices] -= words[indices].mean(axis=0)
    sums = np.zeros((len(seats), words.shape[1]), np.float32)
    np.add.at(sums, [row for row, _ in said], words)
    return sums


def readings(games):
    """By what the model sees, its score in each game, which it was not trained on. Chance is a half.

    The score is how often a wolf is ranked above another seat of the same day.
    """
    seats = [(number, player, day) for number, days in enumerate(games) for day in days for player in day.living]
    wolf = np.array([player in day.wolves for _, player, day in seats])
    held_out = {"groups": [number for number, _, _ in seats], "cv": GroupKFold(_FOLDS), "method": "decision_function"}
    trees = HistGradientBoostingClassifier(max_iter=60, max_depth=3, early_stopping=False, random_state=0)
    timing = np.array([_timing(player, day) for _, player, day in seats])
    guesses = {
        "wording": cross_val_predict(LogisticRegression(C=0.1), _wording(seats), wolf, **held_out),
        "lengths, order and timing": cross_val_predict(trees, timing, wolf, **held_out),
    }
    guesses["both"] = sum(guesses.values())
    return {name: _scores(seats, wolf, guess) for name, guess in guesses.items()}


def _scores(seats, wolf, guess):
    tables, games = defaultdict(list), defaultdict(list)
    for row, (number, _, day) in enumerate(seats):
        tables[number, id(day)].append(row)
    for (number, _), rows in tables.items():
        ahead = np.subtract.outer(guess[rows][wolf[rows]], guess[rows][~wolf[rows]])
        if ahead.size:
            games[number].append((np.sign(ahead).mean() + 1) / 2)
    return [np.mean(days) for days in games.values()]
