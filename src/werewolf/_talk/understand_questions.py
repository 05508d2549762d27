"""Finds a question about what somebody thinks, and whom it is put to."""

import re
from collections.abc import Sequence

from werewolf._talk.remarks import Question
from werewolf._talk.understand_phrases import CLOSING, OPENING, pattern

_SOMEBODY = "(PLAYER|me|myself)"
_QUESTIONS: dict[Question, str] = {
    "why": f"""why (not|though|is that|so)? | how (come|so|do you know that?) | based on what | explain (yourself)?
        | what makes you (say|think) (that|so) | what is your (reason|evidence|proof) | prove it
        | why (vote for?|suspect)? {_SOMEBODY} | why (do|would) you (say|think) (that|so)
        | why (do|would|are) you (suspect|accuse|accusing|(vote|voting) (for|against)?|think it is) {_SOMEBODY}
        | why do you think (PLAYER is|i am) (a|the) WOLF""",
    "suspect": f"""who (do you (suspect|think (it is|is (it|lying|(a|the) WOLF))?)|is (it|lying|sus|(a|the) WOLF))
        | who is your suspect | (any)? (thoughts|ideas|suspects) | what do you think
        | what do you (think|make) (of|about) {_SOMEBODY} | do you (trust|believe|suspect) {_SOMEBODY}""",
    "vote": """(who|how) (are you (voting|going to vote)|will you vote|(do|should) (we|i) vote|are we voting) for?
        | (what|who) is your vote""",
    "summary": """((can|could) (you|someone|anyone))?
        (sum (it|things)? up|summarize|summarise|summary|recap|catch me up)
        | where (are we|do we stand) | what do we know (so far)? | who (claimed|said) what""",
}
_BEFORE = f"(({OPENING}|and|but) ,?){{0,3}}"
_RETRACTS = "i (take back|withdraw|retract) (my|the|that) (accusation|vote) | unvote | i take (my|the) accusation back"


def question_in(words: str, by: str, seats: Sequence[str]) -> tuple[Question | None, tuple[str, ...], str | None]:
    """The last one in these plain words, whom it is put to, and whom it is about."""

    def named(part: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(seats[int(word[1:])] for word in part.split() if word[0] == "@"))

    for sentence in reversed(re.findall(r"([^.?]+)[.?] ", words)):
        before = pattern(f"{_BEFORE} (PLAYERS (,|COLON)?)? {_BEFORE}").match(sentence)
        start = before.end() if before else 0
        for kind, source in _QUESTIONS.items():
            for end in reversed([space.end() for space in re.finditer(" ", sentence[: start + 120])]):
                asked = pattern(source).fullmatch(sentence, start, end)
                if asked and pattern(f"({CLOSING})? ,? (PLAYERS)? ({CLOSING})?").fullmatch(sentence, end):
                    about = by if {"me", "myself"} & {*asked[0].split()} or " i am " in asked[0] else None
                    to = named(sentence[:start] + sentence[end:])
                    return kind, to, None if kind == "summary" else next(iter(named(asked[0])), about)
    return None, (), None


def retracts(words: str) -> bool:
    return bool(pattern(f"{_BEFORE} ({_RETRACTS})").match(words))
