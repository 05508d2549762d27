"""Finds whom plain words are spoken to, and puts names in place of "you" and "him"."""

import re

from werewolf._engine import View
from werewolf._talk.understand_phrases import pattern, vocabulary
from werewolf._talk.understand_questions import TAKING

# A name that one of these follows is spoken of.
_OF_THEM = """INFLECTED | VERB | s | and | or | with | as | too | also
    | (is|was|are|were) (?!you|it|that|this|there|PLAYER) | (can|could|will|would|should|did|has|had) (?!you|i|we)
    | must|might|may|never|just|still|then|only|already|probably|definitely|obviously|clearly|really|literally|kind of
    | went|got|saw|took|stole|gave|woke|said|told|made|knew|thought|kept|left|came|found|bit|won|lost|wrote|lying|liar
    | VERY (SHADY) | (,|COLON)? (CARD|CLEAR) (CLOSING)? (STOP|,|PLAYER|and) | (CLOSING)? STOP | QUERY | , PLAYER"""
_FIRST = "((OPENING) ,?){0,2} (?=PLAYER)"
_GREETING = "hi|hey|hello|yo|thanks|sorry|please|lol|ok|yes|no|shut up|come on|nice (try|one)|well (done|played)|gg|bye"
_AGREEING = {"are": "is", "were": "was", "have": "has", "seem": "seems", "look": "looks", "sound": "sounds"}


def spoken_to(words: str) -> tuple[list[str], str]:
    """The players who are called by name, and the words without those calls."""
    called: list[str] = []
    rest = ""
    for sentence in re.findall(r"[^.?]*[.?] ", words):
        if (first := pattern(_FIRST).match(sentence)) and (names := pattern("PLAYERS").match(sentence, first.end())):
            greeted = pattern(f"({_GREETING}) ,? PLAYERS (CLOSING)? STOP").fullmatch(sentence)
            after = sentence[names.end() :].split()[0]
            english = after in (",", ":") or after in vocabulary()
            if greeted or (english and not pattern(_OF_THEM).match(sentence, names.end())):
                called += players_in(names[0])
                # "Bo: I was the Seer" may be a quotation, and stays as it is.
                if not pattern("COLON i").match(sentence, names.end()):
                    sentence = sentence[: names.start()] + sentence[names.end() :]
        if (last := pattern("BEGIN ,? PLAYER (CLOSING)? (STOP|QUERY) $").search(sentence)) and _calls(sentence, last):
            called += players_in(last[0])
            sentence = sentence[: last.start()] + sentence[-2:]
        rest += sentence
    return list(dict.fromkeys(called)), rest


def _calls(sentence: str, last: re.Match[str]) -> bool:
    before = sentence[: last.start()]
    if last[0].startswith(","):
        # In "Robber, Bo" the name tells of the night, and in "liar, Bo" it is who is meant.
        return (
            not pattern("CARD (,|COLON)? (PLAYER)? $|BEGIN (PLAYER|i (mean|meant)|sorry) $").search(before)
            or "i" in before.split()[:1]
            or "you" in before.split()
        )
    if pattern(f"BEGIN ({_GREETING}|stop lying) $").search(before):
        return True
    taken = pattern(f"BEGIN (?!lied) ({TAKING}) $").search(before)
    return bool({"you", "your"} & {*before.split()}) and not taken


def players_in(words: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"@\d+", words)))


def names_in(words: str, view: View) -> list[str]:
    return [view.seats[int(word[1:])] for word in players_in(words)]


def word_for(name: str, view: View) -> str:
    return f"@{view.seats.index(name)}"


def with_you(words: str, you: str | None) -> str:
    """Rewrites "I robbed you, you were the Seer" as "I robbed Cy, Cy was the Seer"."""

    def named(found: re.Match[str]) -> str:
        word, *verb = found[0].split()
        return f"{you} s " if word == "your" else "".join(f"{each} " for each in (you, *map(_AGREEING.get, verb)))

    kept = "two|guys|all|both|know|got|(have|have got) the wrong|should know"
    one = pattern(f"BEGIN (you (?!{kept}) ({'|'.join(_AGREEING)})? | your (?=card|story|claim|ROLE (?!STOP)))")
    spoken = pattern("BEGIN (tell|telling|told|promise|guarantee|assure|swear to|of|messing with) you")
    # "I promise you" says nothing of whoever listens.
    return one.sub(named, spoken.sub(lambda found: found[0].replace("you ", "everyone "), words)) if you else words


def with_him(words: str, subjects: bool, otherwise: str | None = None) -> str:
    """Only where one player alone has been named before it or, with none, `otherwise` is known."""
    named: set[str] = set()
    plain = words.split()
    for at, word in enumerate(plain):
        meant = next(iter(named)) if len(named) == 1 else None if named else otherwise
        if word[0] == "@":
            named.add(word)
        elif meant and (word == "his" or (word == "her" and re.match("card|story|claim|#", plain[at + 1]))):
            plain[at] = f"{meant} s"
        elif meant and (word in ("him", "her") or (subjects and word in ("he", "she"))):
            plain[at] = meant
    return "".join(f"{word} " for word in plain)
