"""Spells out a line that means nothing by itself, such as "yes" or "Bo", from the line that it replies to."""

import re

from werewolf._engine import View
from werewolf._games import rules_of
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_address import players_in, word_for
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_talk import Talk
from werewolf._talk.understand_words import card_word, past_of, plain_words

_FILLER = "((?!yes|no|definitely|obviously) (OPENING|i think|probably|maybe) ,?){0,2}"
_ENDED = "(CLOSING|i think){0,2} (STOP|QUERY $|,|and (?!ROLE|a|the)|but|because|i|ROLE)"
_YES = "(yes|y|sure|correct|indeed|definitely|obviously|of course|absolutely) (i (am|was|did|do))? | i (am|was|did|do)"
_NO = """(no way?|never|negative|(definitely|of course|absolutely|obviously) not) ,? (i (am|was|did|do) not)?
    | i? (am|was|did|do) not"""
_SOMEBODY = "(PLAYER s?|you|yours|myself|me) (,? and? (PLAYER|you))? (?!, (what|who|why|how|are|were|did|you))"
_WHAT = """RELIC | the? center cards? | (it (is|was))? (just|a|the){0,2} ROLE card?
    | (the? SPOT (and|,)? the? SPOT|the? SPOT one?) cards? | ((he|she) (is|seems))? VERY (SHADY|FALSE|HONEST|CLEAR)"""
_SEEN = "BEGIN (see|get|find|learn|wake up|was there|take)"


def spelt_out(words: str, text: str, talk: Talk, view: View) -> tuple[str, Remark | None]:
    """The words in full, and the remark that they answer if they needed it."""
    asked = talk.waiting or next((each for each in talk.since if each.question and not each.to), None)
    start = begun.end() if (begun := pattern(_FILLER).match(words)) else 0
    if asked:
        for source, answer in ((_YES, _yes), (_NO, _no), (_SOMEBODY, _somebody), (_WHAT, _what)):
            said = pattern(f"({source}) (?={_ENDED})").match(words, start)
            if said and (whole := answer(said[0], asked, _turned_round(asked, talk.by, view), view)):
                whole += re.sub(r"^\? $", ". ", words[said.end() :])
                return re.sub(", (?=[,.])", "", whole), asked
        named = asked.asks and pattern("PLAYER STOP").fullmatch(words)  # It may be a card that is somebody's name too.
        if named and pattern("i was CARD STOP").fullmatch(dealt := plain_words(f"I was {text}", view, talk.by)):
            return dealt, asked
    claimed = talk.latest(lambda each: each.claim and each.claim.role in view.deck)
    mine = pattern("BEGIN you (are|were) not (?=,? i (am|was) (STOP|,))").search(words)  # "No you are not, I am."
    if mine and claimed and claimed.claim:
        card = card_word(claimed.claim.role or "", rules_of(view))
        return f"{words[: mine.end()]}the {card} {words[mine.end() :]}", None
    return words, None


def corrected(words: str, text: str, talk: Talk, view: View) -> str | None:
    """The speaker's last line again, if this one only puts its one name right: "I meant Cy", or "*Cy"."""
    starred = "*" in text and pattern("PLAYER STOP").fullmatch(words)
    meant = pattern("((OPENING|oops|no) ,?){0,2} i (mean|meant) ,? PLAYER (,? not PLAYER)? (CLOSING)? STOP")
    if talk.own and (starred or meant.fullmatch(words)):
        earlier = plain_words(talk.own.text, view, talk.by)
        wrong = players_in(words)[1:] or players_in(earlier)
        if len(wrong) == 1:
            return earlier.replace(f"{wrong[0]} ", f"{players_in(words)[0]} ")
    return None


def _turned_round(asked: Remark, to: str, view: View) -> str:
    """Its plain words, with whoever asked as a name. An accusation is a question too, so that "no" denies it."""
    question = re.sub(r"\b(me|myself) ", _word(asked.by, view), plain_words(asked.text, view, asked.by))
    return f"{question}are you it ? " if asked.accuses == to and not asked.question else question


def _word(name: str, view: View) -> str:
    return f"{word_for(name, view)} "


def _done(question: str, view: View) -> tuple[str, str] | None:
    """From "did you rob Cy", "I robbed" and "Cy"."""
    found = re.search(r"\bdid you ([a-z]+) ((?:(?:at|with|from|up|as) )*)([^.?,]*)", question)
    verb = found and past_of(found[1], view)
    return (f"i {verb} {found[2]}", found[3]) if found and verb else None


def _yes(said: str, asked: Remark, question: str, view: View) -> str | None:
    if " or " in question or (asked.asks[1:] and question.count("?") > 1):  # It could be to either.
        return None
    if asked.about and asked.question in ("suspect", "vote"):
        return _verdict(asked, question, view, True)
    if card := pattern("BEGIN (are|were) you SURE CARD").search(question):
        return "i was " + card[0].partition("you ")[2]
    done = None if re.search(r"\b(who|what|which|whose|where) ", question) else _done(question, view)
    return "".join(done) if done else None


def _no(said: str, asked: Remark, question: str, view: View) -> str | None:
    if asked.about and asked.question == "suspect":
        return _verdict(asked, question, view, False)
    if pattern("BEGIN (are|were) you (SURE (a|the)? WOLF|it QUERY)").search(question):
        return "it is not me "
    return "no , " if pattern("BEGIN (are|were|did|do) you").search(question) else None


def _verdict(asked: Remark, question: str, view: View, yes: bool) -> str | None:
    closed = pattern("BEGIN ((do|can|are|will|should) (you|we)|is (PLAYER|it))").search(question)
    if not closed or pattern("BEGIN (what|how)").search(question):
        return None
    name = _word(asked.about or "", view)
    if pattern("BEGIN (trust|believe|buy|HONEST|CLEAR)").search(question):
        return f"i trust {name}" if yes else f"i do not trust {name}"
    if " lying " in question:
        return f"{name}is lying " if yes else f"i trust {name}"
    return f"i suspect {name}" if yes else f"it is not {name}"


def _somebody(said: str, asked: Remark, question: str, view: View) -> str | None:
    names = " and ".join(re.findall(r"@\d+|myself|me", re.sub(r"\byou(rs)? ", _word(asked.by, view), said))) + " "
    if asked.question in ("suspect", "vote") and not asked.about:
        verb = "trust" if " you trust " in question else "suspect"
        return next((f"i {verb} {name} " for name in players_in(names)), None)
    if not (asked.asks and re.search(r"\b(who|whose|which|where|see|do|learn|find|night|new) ", question)):
        return None
    done = _done(question, view) if pattern("BEGIN (who|whose|which) WORD? did you").search(question) else None
    return f"{done[0]}{names}{'s card ' * ('whose ' in question)}, " if done else f"{names}, "


def _what(said: str, asked: Remark, question: str, view: View) -> str | None:
    if asked.about and asked.question == "suspect":
        verdict = re.sub("^s?he (is|seems) ", "", said)
        return None if "#" in said and "*" not in said else f"{_word(asked.about, view)}seems {verdict}"
    if not asked.asks:
        return None
    if "%" in said:
        return f"i got {said}"
    if pattern("the? center cards?").fullmatch(said):
        return "i looked at the center " if pattern("BEGIN (see|look)").search(question) else None
    if "#" in said:  # With no role claimed, "I got Seer" claims one.
        card = re.sub("^(it (is|was) )?(just )?(a )?", "", said)
        return f"i got {card}" if pattern(_SEEN).search(question) else f"i was {card}"
    if pattern("the? SPOT").match(said) and pattern("BEGIN (which|where)").search(question):
        spots = pattern("BEGIN SPOT").findall(re.sub("(?<=[^d,] )one $", "", said))
        return "and ".join(f"center {each}" if pattern("NUMBER").match(each) else f"the {each}card " for each in spots)
    return None
