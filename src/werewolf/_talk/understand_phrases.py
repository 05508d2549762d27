"""The English that is understood, as patterns over plain words.

A pattern is a regular expression whose letters are whole words. Capitals name one of the parts below. No repeat is
unbounded, so trying a pattern costs the same however long the text is.
"""

import re
from functools import cache

_PARTS = {
    "CARD": """((a|the|one) (plain|original|simple|regular|normal|humble|boring|real|true|actual|lone|only|other)?
        (old)?)? ROLE card?""",
    "CARDS": "(two|both|both the|the two|the|both of the)? ROLES (cards)? | CARD (,|and|, and|and then)? CARD | CARD",
    "PLAYERS": "PLAYER (,? and? PLAYER){0,9}",
    "PAIR": "(PLAYER|myself|me) (and|with|to) (PLAYER|myself|me)",
    "THEIRS": "PLAYER (s? card|s)?",
    "NUMBER": "one|two|three|four",
    "SPOT": "one|two|three|four|first|second|third|fourth|last|left|leftmost|right|rightmost|center",
    "CENTER": """(one of the|two of the|the two|a|one|two|the)? center (card|cards|ones)?
        | the? two center cards on the (left|right)
        | (a|one|two|the|something) (card|cards)? (in|from|of) the? center""",
    "PLACE": """the? center (card|number)? NUMBER | card NUMBER
        | the? (first|second|third|fourth|last|left|leftmost|right|rightmost) (center card?|card|one)
        ((in|from|of) the? center)?
        | the? center (center card?|one)""",
    "PLACES": """the? center (card|cards)? NUMBER (and|,) (center card?)? NUMBER | PLACE and PLACE
        | the? SPOT and the? SPOT (center (card|cards)?|(card|cards|ones) ((in|from|of) the? center)?|in the?
        center)""",
    "WHERE": "(in|at|from|on) (PLACES|PLACE|CENTER)",
    "SURE": """(actually|really|just|only|also|definitely|totally|honestly|literally|indeed|in fact|originally|def
        |obviously){0,2}""",
    "I": "(i now? SURE have?|SURE)",
    "AM": "i SURE am SURE",
    "BE": "(is|was|s) SURE",
    "SHOWED": "BE|had|has|(came|showed) (up|back|out) as?|turned out to be",
    "LOOKED": """looked (at|in|into) | checked (on|out)? | peeked (at|in)? | inspected | investigated | viewed | scanned
        | seered | asked about | saw | (took|had) a (look|peek) at""",
    "HE": "he|she|they|it|who|which|that|(his|her|their|the) card",
    "CLEAR": """not (a|the)? WOLF | no WOLF | clear | clean | good | innocent | safe | town | village | human
        | (on|with) the village (team|side)?""",
    "MY": "my (own|original|starting|first)? card",
    "IT": "it|that|this|(that|the|this) (card|one)|CARD|PLACE|CENTER",
    "GIFT": "(a|the|my|one) (artifact|token)",
    "RELIC": "(a|the)? ARTIFACT (of the? (ROLE|nothingness|muting|shame))? (artifact)?",
    "BITE": "the (center|extra|spare|fourth) WOLF card?",
    "ALL": """(everyone|everyone else|all the others|the others|you all|all of you|you guys|all your|all the|the|your
        |all) s? (card|cards)?""",
    "STEPS": "by? (one|two|three|a) (seat|seats|place|places|spot|spots|step|steps|over)?",
    "WE": "we (should|need to|have to|must|got to|gotta|can) | let us | everyone should? | please",
    "GUESS": """(i SURE still? (think|bet|reckon|believe|know|say|feel like)|(i am)? (pretty|so|100)? (sure|certain)
        |my guess is|calling it) that?""",
    "ASK": """(what|who) (were|are|was) you (dealt|at the start|originally|claiming)?
        | what (is|was) your (card|claim|story) | (what|which) card (were|are|did|do)
        you (have|get|dealt|start (as|with))?
        | what did you (do|see|get|start as|start with|have) | what do you (claim|have) | (what|how) about you
        | who did you (rob|switch|swap|check|see|look at|protect|copy)
        | (tell us|say) (your card|what you (were|are|did|saw))
        | claim | your (card|claim|turn) | (are|were) you CARD""",
}
_SYMBOLS = {
    "PLAYER": r"@\d+",
    "ROLE": r"#\w[\w*+-]*",
    "ROLES": r"##[\w*+-]+",
    "WOLF": r"#[\w-]+\*",
    "WOLVES": r"##[\w-]+\*",
    "VILLAGER": "#villager",
    "COPIER": r"#[\w-]+\+",
    "ARTIFACT": r"%[\w-]+",
    "STOP": r"\.",
    "QUERY": r"\?",
    "COLON": ":",
}

# What the speaker says of their own night. Without an "I", it counts only if they have been talking of themselves.
OWN = {
    "dealt": """I (was SURE (dealt|given)?|(started|began) (out|off|the night|the game)?
        (as|with)?|went to (sleep|bed) as
            |got dealt|drew) CARD (at first|at the start|originally|to start with?|to begin with)?
        | i SURE had CARD | MY was CARD | I claim (to be)? CARD | AM claiming CARD | claiming CARD
        | CARD claim | i was one of the ROLES | the ROLE was me""",
    "am": """AM CARD | am CARD | MY is CARD | (?!a? WOLF) CARD over? here | the ROLE is me | AM one of the ROLES
        | i am but CARD | (it is|that is) me ,? (i am)? CARD
        | (just|only) a (plain|boring|regular)? VILLAGER""",
    "as": "as CARD",
    "copier": "(i SURE (was|am) SURE)? (the|a)? COPIER ,? ROLE",
    "now": """(now AM|AM now|now MY is|MY is now|I (became|ended up (as|with)?|ended as|turned into)|i now have
        |now i have
            |(then|in that case ,?) AM|now|making me|(that|which) (makes|made) me|by morning (MY was|i had)) CARD
        | (AM|i have) CARD now""",
    "woke": "I woke up? (as|with|to) CARD",
    "same": """(i am|i was|am)? still (am|was)? CARD? (when i woke up?)? | i still (am|was) (when i woke up?)?
        | (MY|it|nothing) ((did|has|had) not (change|changed|move|moved)|(is|was) (unchanged|(still)? the same)
            |stayed the same) (by morning)? | nothing changed | still (me|myself|the same|am) | unchanged | no change
        | nobody (switched|moved|robbed|touched) (me|MY) | I was not (switched|moved|robbed)
        | I (stayed|woke up? as) (myself|the same) | I stayed CARD""",
    "own": "I (looked at|checked|peeked at) (MY|myself) (at the end|again)? | i checked",
    "swapped": """I (switched|troublemade|troublemakered|flipped|messed with|mixed up)
        (the? cards of|you two ,?|you guys ,?)? (THEIRS (and|with|for|,)? PLAYER (s? (card|cards)|s)?
        | cards between PLAYER and PLAYER) around?""",
    "robbed": """I (robbed (from)? THEIRS|stole (a card)? from PLAYER|(stole|took) PLAYER s?
        card|stole THEIRS|took PLAYER s
            |took (a card)? from PLAYER|have PLAYER s card|(robbed|stole|took)
        CARD from PLAYER|switched (MY|cards|myself)? (with|for) THEIRS
            |switched (myself|me) and PLAYER|(robbed|stole) CARD) | the card i took was CARD""",
    "took": "I took PLAYER",
    "drank": """I (switched (MY|cards|myself)? (with|for|into)|took|grabbed|drank|took (a card|one) from)
        (PLACE|CENTER)""",
    "gave": """I ((gave|handed|passed) (IT to (PLAYER|myself)|(PLAYER|myself) IT)|put IT in front of PLAYER
        |switched IT (with|for) (THEIRS|MY|mine|myself)|(kept|took) IT (for)? myself|(kept|took) it)""",
    "bit": """I ((bit|converted|infected|turned) PLAYER | (made|turned) PLAYER into? a WOLF
        | gave (PLAYER BITE|BITE to PLAYER) | switched (BITE (with|for) THEIRS|THEIRS (with|for) BITE))""",
    "revealed": """I ((revealed|flipped over?|turned (over|up)) THEIRS | (flipped|turned) THEIRS (over|face? up))
        (as CARD)? | the card i turned over was CARD""",
    "bestowed": """I ((gave|handed) ((PLAYER|myself) GIFT|GIFT to (PLAYER|myself))
        | (put|placed) GIFT on (THEIRS|myself|MY) | curated (PLAYER|myself))""",
    "holds": """I (got|have got?|had|hold|drew|received|was given) RELIC | (my|the) artifact (is|was|says) RELIC
        | (PLAYER|the? ROLE) gave me RELIC | it (is|was) RELIC""",
    "shifted": """I (moved|shifted|rotated|slid|passed|pushed) (ALL|everything)? (over|around|round)? (STEPS)?
        (to (the|my)?)? (left|right) (STEPS)?""",
    "copied": "I (copied|cloned|doppeled|doppelgangered|mimicked) (THEIRS (as CARD)?|CARD)",
    "checked": "I LOOKED (THEIRS|PLAYERS) (on? night (one|two|three))?",
    "found": """I (LOOKED|found out?|learned) that? THEIRS (as|SHOWED|to be|with)? (CARD|CLEAR)
        | I (saw|found) CARD (on|at) THEIRS
        | I cleared PLAYER | I saw PLAYERS as the? ROLES""",
    "center": """I (LOOKED|looked) (PLACES|PLACE|CENTER) | I (saw|found|LOOKED) CARDS WHERE
        | I (saw|found) CARD (in|at|on) PLACE ,? and? CARD (in|at|on) PLACE""",
    "saw": "I (saw|found|got|see) (CARDS|CLEAR)",
    "met": """I (woke up?|was awake|am) with PLAYERS | I saw PLAYERS (awake|wake up) | PLAYERS woke up? with me
        | my (partner|partners|buddy) (is|was|are|were) PLAYERS
        | PLAYERS (is|was|s|are|were) my (partner|partners|buddy)
        | with PLAYERS | (PLAYERS and i|me and PLAYERS) (saw each other|woke up? together)""",
    "fellows": """PLAYERS (is|was|s|are|were) my (fellow|other|co ,?)? (ROLE|ROLES) (buddy|partner|friend|bro)?
        | my (fellow|other)? (ROLE|ROLES) (buddy|partner)? (is|was|are|were) PLAYERS
        | we (are|were) (both|all)? the? two? ROLES
        | (PLAYERS ,? and (i|me)|(me|i) (and|,) PLAYERS) (are|were) (both|all)? the? two? ROLES
        | (I (am|was))? (CARD|ROLES) (with|along with|together with) PLAYERS""",
    "other": "PLAYER BE the other (ROLE|one)? | the other (ROLE|one) (is|was) PLAYER | so (is|was) PLAYER",
    "alone": """I (woke up?|was|am) (all)? (alone|by myself|on my own) | alone
        | nobody else (woke up?|was awake) (with me)?
        | I saw (nobody else?|no other (ROLE|ROLES)|no (ROLE|ROLES)) | no other (ROLE|ROLES) (woke up? (with me)?)?
        | there (was|were) (no|not any) other? (ROLE|ROLES) (to see)?
        | the other (ROLE|one) (is|was|must be) in the center""",
    "protected": """I (protected|saved|healed|shielded|guarded|covered|watched over|was on) (PLAYERS|myself)
        (on? night (one|two|three) (,? and? then? PLAYER on? night (two|three|four)){0,3})?
        | I ((put|placed) (a|the|my) shield on THEIRS|(shielded|protected) PLAYER s card|gave PLAYER (a|the) shield)""",
    "linked": """I ((linked|paired up?|matched|coupled|married) PAIR (as lovers|together)?
        | made (PAIR (lovers|fall in love|a couple)|lovers of PAIR))""",
    "poisoned": "I (poisoned|used (my|the|a) (poison|potion) on) PLAYER | my potions went to PLAYER",
    "revived": "I (revived|resurrected|brought back) PLAYER | I brought PLAYER back",
    "retracted": """I (lied|was lying|was bluffing|was kidding|was joking)
        (earlier|before|about (that|it|MY|being CARD))?
        | I take (that|it|it all|this|my claim) back | I take back (that|my claim|what i said|everything)
        | I (retract|withdraw) (that|it|my claim)? | (that|it|my claim) was a (lie|bluff) | scratch that
        | (forget|ignore|disregard|never mind|nevermind|nvm) (what i (said|told you)|my claim) (before|earlier)?
        | I made (that|it) up""",
}
# These finish what the speaker has just said, and mean nothing alone.
FOLLOWING = {
    "result": """(HE) (SHOWED|are|were) both? (CARDS|CLEAR) | both (were|are)? ROLES
        | (there (was|were|is|are))? CARDS | CLEAR""",
    "placed": "PLACE BE CARD",
    "next": "(then|next) PLAYER (s? card)?",
    "next_as": "(then|next)? THEIRS as CARD",
}
# About the table.
TABLE = {
    "is": "THEIRS SHOWED (CARD|CLEAR) | PLAYERS (are|were) both? (ROLES|CLEAR) | PLAYER (WOLF|CLEAR)",
    "lacks": "((PLAYER|HE) BE)? not (a|the)? (?!WOLF) ROLE",
    "suspects": """(GUESS)? (PLAYER (BE (probably|clearly|obviously|so)?|must be|has to be|has got to be|got to be)
            ((a|the|our|the other|the last|one of the)? (WOLF|WOLVES)|sus|suspicious|guilty|evil)
            |PLAYERS (are|must be) both? the? WOLVES|it (is|must be|has to be) (definitely|probably|obviously)? PLAYER
            |the WOLF (is|must be|has to be) PLAYER|PLAYER ,? you are (a|the) WOLF|you are (a|the) WOLF ,? PLAYER
            |PLAYER sus) | i (suspect|accuse) PLAYER""",
    "votes": """((GUESS|i say)? (WE|we)|i (will|would|am|am going to|want to)?)? (all|just)?
            ((vote|voting) (for|out|off|against|on)?|kill|killing|lynch|lynching|hang|eliminate|point at|go for
        |get rid of)
            PLAYER (out|off)? (on three|now)?
        | my vote (is|s|goes) (on|for|to)? PLAYER""",
    "doubts": """(GUESS)? PLAYER (BE (clearly|obviously)? (lying|a liar|bluffing)|lied|must be lying)
        | i do not (believe|trust) PLAYER""",
    "trusts": "i SURE (trust|believe) PLAYER | (GUESS)? PLAYER BE telling the truth",
    "denies": "i (am|was) SURE so? (not (a|the)?|no) WOLF",
}
# These may be put as questions.
REQUESTS = {
    "asks": """(PLAYERS|everyone) (,|COLON)? (please|can you)? (ASK) | (ASK) ,? (PLAYERS|everyone)
        | what (was|is|are|were) (PLAYERS|everyone) (s? (card|claim))?
        | what did (PLAYER|everyone) (do|see|get|start as)
        | (what|how) about PLAYER | PLAYER (,? you)? QUERY | and you ,? PLAYER""",
    "asks_you": "ASK",
    "circle": """((GUESS|i say|i suggest|i propose)? (WE|we|(should|shall|can) we|how about we?|why not))?
        (all|just){0,2}
        (((do|go for|go with) (a|the)?)? circle (vote|voting|it|thing)?
        | (vote|point|voting) (in a|in|round the|around the|a)? circle
        | (vote|votes|point|points) ((to|for|at)? ((the|your|our|their) (person|player|one|neighbor)? (on|to))?
            (the|your|our|their)? (left|right) (?!now)|clockwise|(for|at)? (your|our|their) neighbor|a?
        round the table))""",
}

# Words that change nothing, before a phrase and after it.
OPENING = """ok|okay|k|so|well|yes|yeah|yep|yup|no (?=,|i|wait)|nope|nah|um|uh|hmm|oh|ah|hi|hey|yo|dude|man|bro|welp
    |ugh|sure thing|hello|guys|folks|all|everyone|look|listen up?
    |alright|right|fine|sorry|lol|haha|btw|fyi|tbh|anyway|also|then|first|plus|please|honestly|actually|wait|good?
    morning
    |seriously|really|obviously|last night|tonight|at night|(on)?
    night (one|two|three)|for the record|to be (honest|clear)
    |(like|as) i said|i (already)? told you|i swear|i promise|trust me|believe me|i mean|i meant|i admit it?|i confess
    |(the)? truth is|full disclosure|just so you know|you should know that|for what it is worth|confession
    |i am (going to be|being) honest|not going to lie|ngl|i woke up
    |can confirm|nothing to report|i will go first|you got me|correction|originally|at first|at the start|this time
    |come on"""
CLOSING = """too|also|again|lol|lmao|haha|btw|tbh|guys|folks|everyone|honestly|actually|though|tho|last night|tonight
    |at night|in the night|this (game|round|time)|today|i swear|i promise|trust me|for (real|sure)|as well|ok|okay|sadly
    |unfortunately|please|then|100|fr|obviously|of course|together|instead"""
JOINING = ", | COLON | and | but | so | because"
# A new phrase may begin with one of these and no punctuation.
STARTING = """i|my|he|she|it|they|who|PLAYER|saw|looked|checked|robbed|stole|took|got|switched|copied|protected|saved
    |woke|linked|paired|gave|shielded|revealed|moved|shifted|which|then|now|still|vote|what|let us|with PLAYER|alone"""
ENDING = f"({CLOSING}){{0,3}} (?=STOP|QUERY|{JOINING}|{STARTING})"
ADDRESSING = f"(({OPENING}) ,?){{0,2}} PLAYER (,|you|i|STOP)"
TURNING = ", | (so|and|but) (what|who|how|why) | PLAYER (what|who)"
CORRECTING = "actually|i mean|i meant|no wait|wait no|correction|sorry"
# What follows one of these in its sentence is supposed, or is somebody else's story.
SUPPOSING = """if|unless|suppose|supposing|assume|assuming|imagine|pretend|pretending|hypothetically|maybe|perhaps
    |whether
    |say|wish|either|(last|previous|next|first|other|every) (game|time|round)|usually|always|example|in theory"""
REPORTING = """says|said|saying|claims|claimed|claiming|thinks|think|thought|told|tells|according|apparently|wrote|goes
    |type|typed|types"""
# After one of these, "I am the Robber" is a guess at the card held now.
MOVED = "(robbed|switched|took) (me|my card|PLAYER (and|with) me) | i (was|got) (robbed|switched)"
ASKING = "did|do|does|is|are|were|why|how|what|who|which|when|would|could|should|can|will"
# One of these takes back the rest of its sentence.
UNSAYING = """if|unless|or|maybe|perhaps|supposedly|allegedly|apparently|according|hypothetically|in theory|i wish
    |(PLAYER|he|she|they|you) (says|said|say|thinks|think|claims|claimed)(?=STOP|QUERY|,)|(says|said) PLAYER
    |(right|ok|yes|no|huh|really|remember)? QUERY|not (really)? STOP|s STOP"""
JOKING = "(jk|(just|only)? (kidding|joking)|psych|sike|not (?=STOP)|yeah right) (?=STOP|,|lol|haha|i)"


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(expanded(source))


def expanded(source: str) -> str:
    return re.sub(r"\{\d,\d\}|\(\?[=!]|\(|[A-Z]+|[a-z0-9]+|,|\s+", _piece, source)


def _piece(found: re.Match[str]) -> str:
    piece = found[0]
    if piece.isspace() or piece[0] in "{(":
        return "(?:" if piece == "(" else piece.strip()
    if piece in _PARTS:
        return f"(?:{expanded(_PARTS[piece])})"
    return f"(?:{_SYMBOLS[piece] if piece.isupper() else piece} )"
