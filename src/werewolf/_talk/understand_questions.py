"""Finds the questions in plain words, whom each is put to, and whom it is about."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from werewolf._talk.understand_phrases import expanded, pattern

_PARTS = {
    "SOMEBODY": "PLAYER|me|myself|him|her",
    "YOU": "you (guys|all|two)? | we | everyone",
    # It stops before a name at the end, which may be that of whoever is asked.
    "REST": """((?!PLAYER (CLOSING)? (STOP|QUERY|, (?!PLAYER))|but|because|i (am|was) (?!(a|the)? (WOLF
        |lying))) ANY){0,9}""",
    "VOTE": """vote|voting|kill|killing|lynch|lynching|hang|hanging|eliminate|(point|pointing) at|(go|going) (for
        |with)|get rid of""",
    "ACT": """rob|steal|switch|swap|trade|check|see|look|peek|inspect|protect|save|heal|guard|shield|copy|take|get|have
        |start|wake|give|find|poison|reveal|flip|link|move|learn|pick|choose|claim|robbed|switched|checked|saw|got""",
    "BAD": "WOLF|WOLVES|SHADY|lying|liar|suspects|bad",
    "WILL": "(do|are|will|would|should|shall|did|can) not?",
    "PLEASE": """((can|could|will|would) (you|someone|anyone|we|i (get|have))|someone|give (me|us)|i need|tell (me
        |us))? please?""",
}
# The first that fits is taken. "Asks" is for what somebody was, and "after" for a name alone: "And Cy?"
# "Verdict" asks for a view of what somebody else has just said, and "backing" for one of what the speaker has.
_QUESTIONS = {
    "vote": """(who|how|where) WILL? (YOU|i) ((?!PLAYER) ANY){0,4} VOTE REST | who (to|is everyone) VOTE REST
        | (what|who|where) (is|gets|has) your vote REST | your vote (?=QUERY|PLAYER) | votes (?=QUERY|STOP|PLAYER)
        | WILL YOU (going to|still|really){0,2} VOTE (for|against)? SOMEBODY out?
        | what is the (plan|play|move|vote) | what (do|should) (we|i) do now? | (nobody|has anyone) voted yet?
        | who (is getting|gets) voted out? | vote who | WILL YOU VOTE for? PLAYER or PLAYER""",
    "why": """(why|y) (not|is that|that|so)? | (why|y|how come) not? SOMEBODY | how (come|so) | based on what | says who
        | (why|y|how come) ((?!PLAYER (STOP|QUERY)) ANY){0,4}
            (VOTE|think|suspect|accuse|accusing|pick|picking|blame|trust|believe|say (that|so)|BAD|after|against) REST
        | (why|how come) (did|do|would|are|were) (not)? you (?!so? (quiet|silent)) REST | what changed (your mind)?
        | how (do|would|can) (you|we|i) (know|tell|be sure) REST
        | what makes (you (say|think|so sure|suspect)|SOMEBODY) REST
        | PLEASE explain (yourself|that|why|it)? | prove it | what did i do wrong? | what have you got against SOMEBODY
        | ((what|where) is (your|the)|any|(do you have|got) any?|give (me|us) (a|one) good?)?
            (reason|reasons|reasoning|evidence|proof|logic) ((for|against|on) (that|SOMEBODY))?
        | (why)? are you (so|that)? (sure|certain) REST | how (am i|is (that|PLAYER)) (a|the)? BAD | because (?=QUERY)
        | what is wrong with (my|PLAYER s) (story|claim) | what did PLAYER do wrong""",
    "summary": """PLEASE (a quick?|the)? (sum (it|things|this|that|everything)? up|summarize|summary|recap|tldr|rundown
            |catch me up|fill me in) (it|things|the claims|everything)? (for (me|us))?
        | where (are we at?|do we stand) | what do we (know|have) (so far)? | what did i miss | i am so? (lost|confused)
        | what (is going on|is happening|happened) | (what are the)? claims so far | what are the claims
        | who (claimed|said|is|was|is claiming) what | who (has|did) not (claimed|claim|spoken) yet?
        | who (claimed|is claiming|claims|is|was|has|had) (?!(a|the)? (WOLF|other)) CARD
        | (did anyone (switch|swap|rob|move|touch)|who (switched|robbed)) (me|my card) | (was|did) i get? (switched
        |robbed)
        | how many (ROLES|claims|people claimed) REST | (is there|are there)? any other (ROLE|ROLES) REST
        | (is|was)? anyone else (claiming|claim)? CARD | did anyone (see|find|claim) CARD
        | who (switched|robbed|checked) who | who is (contradicting|clashing) REST | what (clashes|does not add up)
        | what is the (situation|story so far) | who is who | what have we got | (list|go over) the claims""",
    "suspect": """who else? WILL? YOU not? SURE (suspect|suspecting|think|thinking|reckon|trust|believe|sus) REST
        | who (else|here)? (is|are|looks|seems|could be|might be|was) ((?!PLAYER) ANY){0,3} BAD REST
        | who (is it|could it be|then|else|now|next) | then who | who is it then
        | ((does)? anyone (have|got) (a|any)|(do you have|got) (a|any)|any|(what (is|are))? your)?
            (thoughts|ideas|idea|suspects|leads|reads|read|guesses|guess|suspicions|theories|theory|opinion|take)
            ((on|about|of) SOMEBODY|who it is)? (?=QUERY|STOP|PLAYER|,)
        | (what do YOU (think|make|reckon)|how do you feel) ((of|about) SOMEBODY (s (story|claim))?)?
        | (do|can|should) YOU SURE (trust|believe|suspect|buy) SOMEBODY (s (story|claim))?
        | do YOU SURE think (it is SOMEBODY|(PLAYER is|i am) (a|the)? (BAD|CLEAR|HONEST))
        | is PLAYER SURE (a|the)? (BAD|CLEAR|HONEST) | (is it|could it be) PLAYER
        | (is it me|am i (a|the)? (BAD) now?) | what about me | what (is|are) YOU thinking | (do you suspect anyone
        |anyone you suspect)
        | (does? anyone|do you) know who (the WOLF|it) is | do you have a suspect
        | you (believe|trust) me ,? (right|do not you|yes)? (?=QUERY|PLAYER) | you (believe|trust) me ,? right
        | (help me out|back me up|vouch for me) here? | (who|what) am i now | what (is my card|card do i have) now
        | (no|(are|is) there (any|a|even a)) (WOLF|WOLVES) (here|at all)? (?=QUERY)
        | (are|is) there (any|a|even a) (WOLF|WOLVES) REST | (where is|who has|who got) the WOLF card? now?""",
    "verdict": """is (that|this) (true|right|correct|so) | (can|will) (you|anyone) (confirm|verify) (that|it|this)?
        | does (that|this|it) (add up|make sense|check out) | do YOU (believe|buy) (that|this|it)""",
    "backing": """(do YOU|does anyone|anyone|who) (agree|agrees) (with me)? | agree (?=QUERY)
        | (who is|are you|anyone) with me | am i (right|wrong)""",
    "asks": """(what|who) (were|are|was|is) (YOU|PLAYERS (s (card|claim))?)
            (dealt|at the start|originally|claiming|now|exactly)?
        | what (is|was|are|were) (your|everyone s) (card|cards|claim|story|night|artifact|token)
        | (what|which|whose|who|where) (card|cards|one|ones|two|two cards|center cards?)? (were|are|did|do)?
            (YOU|PLAYER) (ACT|do|say) REST
        | (who|which|whose) (card|cards)? did you WORD REST | (what|which) card (were|are) you dealt?
        | PLEASE (say|tell us|tell me|let us hear) (your (card|cards|claim)|what you (were|are|did|saw))
        | (what|who) you (were|are) (?=QUERY|STOP) | (are|were) you SURE CARD REST | you a? the? ROLE (?=QUERY)
        | did you (?!claim|have|get|see that) ACT REST | who (is|was) (the other|your fellow) ROLE | who is your partner
        | (time to|let us all?|you should|please)? (claim|claims) (now|something|your card|a card)?
        | your? (card|cards) (?=QUERY|STOP|PLAYER) | your (claim|turn) | say something | speak up?
        | you (are|have been) ((?!not) WORD){0,2} (quiet|silent) | PLAYER (has not|did not|never) (claimed|claim|spoken
            |said anything) yet?
        | are you lying | did you lie | were you (switched|robbed) | you have not (said (anything|a word)|claimed) yet?
        | why (are you)? so (quiet|silent) | reveal yourself | what does everyone claim
        | (are)? you (there|awake|alive|asleep|afk) | what is your deal""",
    "after": "(what|how) about (you|PLAYER|the rest of you) | (PLAYER|you) (?=QUERY) | and you",
}
# A name after one of these is spoken of, not to.
TAKING = """of|about|on|for|with|to|than|and|or|at|from|against|after|is|was|s|be|not|like|as|by|why|y|come|vote|voting
    |kill|killing|lynch|lynching|hang|out|trust|believe|suspect|(i|you) sus|accuse|accusing|pick|blame|think|rob
    |switch|swap
    |check|see|protect|save|copy|take|get|saw|took|stole|got|gave|bit|next|INFLECTED|VERB"""
# One of these before a question makes it part of a statement, as in "I know who you suspect".
_EMBEDDING = "know|knows|care|asked|asks|asking|wonder|is|was|see|saw|said|says|about|on|of|matter|guess|heard|sure|out"


class Asked(Struct, frozen=True):
    kind: str
    words: str
    to: tuple[str, ...]  # As plain words, like the others.
    about: str | None


@cache
def _question() -> re.Pattern[str]:
    def whole(source: str) -> str:
        return re.sub("[A-Z]+", lambda name: f"({whole(_PARTS[name[0]])})" if name[0] in _PARTS else name[0], source)

    kinds = "|".join(f"(?P<{kind}>{expanded(whole(source))})" for kind, source in _QUESTIONS.items())
    first, last = expanded("(PLAYERS|everyone) (,|COLON)?"), expanded(",? (PLAYERS|everyone)")
    opening, closing = expanded("((OPENING|and|but|tell me) ,?){0,3}"), expanded("(CLOSING){0,2}")
    end = expanded("STOP|QUERY|,|(?=and|but|because|so (i|what|who)|i|PLAYER is)")
    return re.compile(f"(?P<first>{first})?{opening}(?:{kinds}){closing}(?P<last>{last})?{closing}(?:{end})")


def questions_in(words: str) -> tuple[list[Asked], str]:
    """Also what is left, in which a word that means nothing stands for each."""
    asked, rest, done = [], "", 0
    for start in _starts(words):
        if start >= done and (found := _question().match(words, start)):
            question, before = _asked(found), words[done:start]
            # "Seer, what did you see?" is put to whoever has that card.
            holder = pattern("(OPENING ,?)? (?!VILLAGER) ROLE ,?").fullmatch(before)
            if (
                holder
                and not question.to
                and question.kind == "asks"
                and not pattern("what (were|are) you").match(question.words)
            ):
                question, before = replace(question, to=(f"#{before.partition('#')[2].split()[0]}",)), ""
            asked.append(question)
            rest, done = f"{rest}{before}. asked . ", found.end()
    return asked, rest + words[done:]


def _starts(words: str) -> Iterator[int]:
    """Where a clause begins, as far as chat shows it."""
    before, named, quoted, you = ".", False, False, False
    for word in re.finditer("[^ ]+ ", words):
        at, quoted = word.start(), quoted ^ (word[0] == "quote ")
        if quoted:
            continue
        if (named and pattern("who (is|was)").match(words, at)) or (you and pattern("PLAYER QUERY").match(words, at)):
            pass  # "I checked Bo, who is a wolf", and "Are you hungry, Bo?"
        elif before in (".", "?", ",", ":", "but", "so"):
            yield at
        elif pattern("""(PLAYERS)? (what|who|why|y|how|which|then who|(are|were|do|did) you|(is|does) that|can you|you
            (believe|trust|there|awake))""").match(words, at):
            barred = TAKING if word[0][0] == "@" else _EMBEDDING
            if not pattern(barred).fullmatch(f"{before} ") and not pattern("(what|who) (is|was)").match(words, at):
                yield at
        named = before[0] == "@" and word[0] == ", "
        before = word[0].strip()
        you = before == "you" or (you and before not in ".?")


def _asked(found: re.Match[str]) -> Asked:
    kind = next(kind for kind in _QUESTIONS if found[kind])
    words, last = found[kind], found["last"] or ""
    # In "who are you voting for Bo" the verb has its object already, whereas in "why are you voting for Bo" it has not.
    open_ended = kind == "why" or words.startswith("did ")
    if last.startswith("@") and open_ended and pattern(f"BEGIN ({TAKING}) $").search(words):
        words, last = words + last, ""
    to = re.findall(r"@\d+|everyone", f"{found['first'] or ''} {last}")
    about = re.findall(
        r"@\d+|\bme\b|myself|(?<!should )\bi (?=am|do |sus|be )|(?<=am )i\b|my card", words.removeprefix("give me")
    )
    if kind == "why" and pattern("BEGIN know (you (are|were)|your)").search(words):  # It is about whoever is asked.
        about = to[:1] if to != ["everyone"] else []
    return Asked(kind, words, tuple(to), about[0].strip() if about else None)
