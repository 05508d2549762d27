"""Chat spelling: shortenings, slang, emphasis and slips of the thumb."""

import re
import unicodedata
from collections.abc import Mapping

from werewolf._engine import name_key
from werewolf._talk.understand_phrases import pattern, vocabulary

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'") | {"\n": "."})
_WORD = re.compile(r"'s\b|[^\W_]+(?:'(?!s\b)[^\W_]+)*|\S")
_HELD_DOWN = re.compile(r"(.)(?=\1)")
_LONG = 6  # With fewer letters, one changed or lost too often makes another word.
_LONGEST = 30


def _table(entries: str) -> dict[str, str]:
    """From `meaning: spelling spelling; meaning: ...`."""
    pairs = (entry.split(":") for entry in entries.split(";"))
    return {spelling: meaning.strip() for meaning, spellings in pairs for spelling in spellings.split()}


SPELLINGS = _table("""
    i am: im iam; i have: ive; i will: ill; i would: id; he is: hes; she is: shes; they are: theyre; it is: its;
    that is: thats; you are: youre; what is: whats wats; who is: whos; who did: whod; what are: whatre; what did:
    whatd; why did: whyd;
    you have: youve; let us: lets; did not: didnt; was not: wasnt; there is: theres; where is: wheres;
    is not: isnt aint; do not: dont; does not: doesnt; can not: cant cannot; have not: havent; had not: hadnt;
    could not: couldnt; would not: wouldnt; will not: wont; has not: hasnt; are not: arent; were not: werent;
    going to: gonna; got to: gotta; want to: wanna; kind of: kinda; i am going to: imma ima; give me: gimme;
    you: u yu; are: r; your: ur yer; with: w wit; and: n nd; the: da tha; was: wuz; what: wat wut wht; why: wy;
    because: cuz cause bc coz cos; center: centre middle mid; a: an; one: 1; two: 2; three: 3; four: 4;
    first: 1st; second: 2nd; third: 3rd; fourth: 4th; artifact: artefact; nobody: noone; someone: somebody sb sm1;
    everyone: everybody yall every1; anyone: anybody any1; neighbor: neighbour; please: pls plz; card: role character;
    cards:
    roles;
    myself: self; center one: c1; center two: c2; center three: c3; center four: c4; night one: n1; night two: n2;
    night three: n3; night four: n4; ok: okay k kk okey; yes: yeah yea yep yup ya ye yah; no: nope nah naw;
    lol: lmao lmfao rofl haha hahaha hehe xd; though: tho; definitely: def defo deffo; probably: prob probs prolly;
    obviously: obv obvi obvs; really: rly; about: abt bout; people: ppl; sus: sussy suss; lying: lyin lieing;
    never mind: nvm nevermind; what do you think: wdyt; what about you: wbu hbu; i do not know: idk dunno;
    now: rn; thanks: thx ty; sorry: sry soz; summarize: summarise""")

_ADJECTIVES = """plain|simple|regular|normal|humble|boring|old|ol|ordinary|little|lil|poor|innocent|basic|lowly|harmless
    |big|bad|dirty|stupid"""
# Each is a pattern over plain words, and what it comes to.
_SAYINGS = {
    "(a|one)? (100|101|110|200|1000|hundred|thousand|million) percent?": "definitely ",
    "fucking|fuckin|fking|effing|freaking|frickin|friggin|bloody|god? (damn|damned)|goddamn|the (fuck|hell|heck)": "",
    f"({_ADJECTIVES}){{1,4}} (?=ROLE)": "",
    "your (?=a|the|not|so|lying|sus|wrong|right|being|bluffing|capping|definitely|quiet|good|legit)": "you are ",
    "(, (uh|um|like|you know|in fact|of course|too) ,|uh ,?|um ,?) (?=a|the|ROLE|am|was)": "",
    "(the ,? the|a ,? a) (?=ROLE)": "the ",
    "i (am ,? and (always)? was ,?|was and still? am) (?=a|the|ROLE)": "i was ",
    "i myself (?=am|was)": "i ",
    "all right": "alright ",
    "why (are|do|did) you (lying|lie)": "you are lying ",
    "i is (?=not)": "i am ",
    "i did (switch|swap)": "i switched ",
    "tl ,? dr": "tldr ",
    "^ and one (?=STOP)": "agreed ",
    "^ no ,? you (?=STOP)": "i suspect you ",
    "j , k": "jk ",
    "no one": "nobody ",
}
_ANY_SAYING = f"BEGIN ({'|'.join(_SAYINGS)})"
# The words on which a line turns. Any other may be misspelt at no cost.
_KEY_WORDS = """the was and what who why how were you think suspect suspicious vote voting switched swapped robbed
    checked
    looked center middle protected lying trust believe because summary started kidding innocent card yes no lol"""
# Real words that are one slip from a card or from one of those.
_NO_SLIPS = """villages rubber robbery hunted hunger tanned tanker tanning curses watched stitched snitched switches
    locked looker hooked cooked meddle muddle stated stared starter staring summery belief checker chucked rubbed
    projected protector snapped slapped mansion"""
_KNOWN = frozenset((*vocabulary(), *SPELLINGS, *_NO_SLIPS.split()))
_IRREGULAR = _table("""bit: bite; blew: blow; bought: buy; broke: break; brought: bring; caught: catch; chose: choose;
    drank: drink; drew: draw; dug: dig; ate: eat; fed: feed; found: find; froze: freeze; gave: give; got: get;
    had: have; heard: hear; held: hold; hid: hide; kept: keep; lent: lend; made: make; put: put; read: read; saw: see;
    sold: sell; sent: send; shook: shake; shot: shoot; spun: spin; stole: steal; stung: sting; swept: sweep; took: take;
    threw: throw; woke: wake; bound: bind; cast: cast; sought: seek""")


def split(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name_key(text.translate(_APOSTROPHES))))


def bare(word: str) -> str:
    if word.isascii() and "'" not in word:
        return word
    letters = (letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    return word if word == "'s" else "".join(letters).replace("'", "") or word


def is_known(word: str) -> bool:
    return word in _KNOWN


class Slips:
    """Finds which of some words was meant, if all that it could be have the same meaning."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = meanings
        self._words: dict[str, set[str]] = {}
        for word in meanings:
            turned = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
            for key in (*_keys(word), *turned):
                self._words.setdefault(key, set()).add(word)

    def near(self, word: str) -> set[str]:
        if len(word) > _LONGEST or is_known(word):
            return set()
        near = {each for key in (word, *_keys(word), f"~{word}") for each in self._words.get(key, ())}
        return near - ({word.removesuffix("s"), word.removesuffix("d")} - {word})

    def meant(self, word: str) -> str | None:
        near = self.near(word)
        return min(near) if near and len({self._meanings[each] for each in near}) == 1 else None


def _keys(word: str) -> list[str]:
    """Two words share one if they differ by a letter held down or, when long, by any one letter but the first."""
    lost = [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))] if len(word) >= _LONG else []
    return [_HELD_DOWN.sub("", word), *[f"~{each}" for each in lost]]


def slips_for(cards: Mapping[str, str]) -> Slips:
    return Slips({word: word for word in _KEY_WORDS.split()} | {**cards})


def without_flourish(words: str) -> str:
    for source, plain in _SAYINGS.items() if pattern(_ANY_SAYING).search(words) else ():
        words = pattern(f"BEGIN ({source})").sub(plain, words)
    return words


def past_forms(verb: str) -> set[str]:
    """Those that it might have. A wrong one does no harm, since nobody types it."""
    if verb in _IRREGULAR:
        return {_IRREGULAR[verb]}
    return {f"{verb.removesuffix('e')}ed", f"{verb}{verb[-1]}ed", f"{verb.removesuffix('y')}ied"}
