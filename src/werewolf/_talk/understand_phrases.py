"""The English that is understood, as patterns over plain words.

A pattern is a regular expression whose letters are whole words. Capitals name one of the parts below. No repeat is
unbounded, so trying a pattern costs the same however long the text is.
"""

import re
from functools import cache

_PARTS = {
    "CARD": "((a|the|one) (original|real|true|actual|lone|only|other)?)? ROLE card?",
    # Once "I was" has been said, any adjective will do that leaves the card what it is.
    "MINE": """CARD | (a|the|your|another|one of the) ((?!FUNCTIONAL|UNREAL) WORD ,?){0,4} ROLE card?""",
    "FUNCTIONAL": """a|the|of|to|for|from|with|by|in|on|at|as|like|than|and|or|but|so|that|who|which|is|was|s|i|you|he
        |she|they|we|it|not|no""",
    "UNREAL": """next|better|worse|best|worst|fake|false|non|anti|former|new|potential|possible|likely|supposed
        |alleged|suspected|one|guy|person|way|reason|time""",
    "CARDS": "(two|both|both the|the two|the|both of the)? ROLES (cards)? | CARD (,|and|, and|and then)? CARD | CARD",
    "PLAYERS": "PLAYER (,? and? PLAYER){0,9}",
    "PAIR": "(PLAYER|myself|me) (and|with|to) (PLAYER|myself|me)",
    "THEIRS": "PLAYER (s? card|s)?",
    "UNNAMED": """someone else? | him | her | you | them | (his|her|your|their) card | someone s card
        | (a|one|another) (player|person) (s card)?""",
    "WHOSE": "THEIRS|UNNAMED",
    "COUPLE": """(the? two|those two|these two|you two|the two of you|two of you|you guys|your guys|some|both of you
        |your|their) (people|players|cards|people s cards)? | people""",
    "NUMBER": "one|two|three|four",
    "SPOT": "one|two|three|four|first|second|third|fourth|last|left|leftmost|right|rightmost|center",
    "CENTER": """(one of the|two of the|the two|a|one|two|the)? center (card|cards|ones)? | (these|those) two cards
        | the? two center cards on the (left|right)
        | (a|one|two|the|something) (card|cards)? (in|from|of) the? center""",
    "PLACE": """the? center (card|number)? NUMBER | card NUMBER
        | the? (first|second|third|fourth|last|left|leftmost|right|rightmost) (center card?|card|one)
        ((in|from|of) the? center)?
        | the? center (center card?|one) | center (left|right)""",
    "PLACES": """the? center (card|cards)? NUMBER (and|,) (center card?)? NUMBER | PLACE and PLACE
        | the? SPOT and the? SPOT (center (card|cards)?|(card|cards|ones) ((in|from|of) the? center)?|in the?
        center)""",
    "WHERE": "(in|at|from|on) (PLACES|PLACE|CENTER) | center",
    "SURE": "(ADVERB|just|only|also|too|indeed|in fact|legit|for (sure|real)|straight up|again|of course){0,2}",
    "I": "(i now? (have|did)?)? SURE have?",
    "AM": "i SURE am SURE",
    "BE": "(is|was|s) SURE",
    "SHOWED": "BE|had|has|(came|showed) (up|back|out) as?|turned out to be",
    "LOOKED": """looked (at|in|into) | checked (on|out)? | peeked (at|in)? | inspected | investigated
        | asked about | saw | (took|had) a (look|peek) at""",
    "HE": "he|she|they|it|who|which|that|(his|her|their|the) card",
    "CLEAR": """not (a|the)? WOLF | no WOLF | clear | clean | good | innocent | safe | town | village | human
        | (on|with) the (village|good|town|VILLAGER) (team|side)? | a good guy | team village""",
    "MY": "my (own|original|starting|first)? card",
    "IT": "it|that|this|(that|the|this) (card|one)|CARD|PLACE|CENTER",
    "AIM": "THEIRS|myself|MY|PLACES|PLACE|CENTER|it|CARD",
    "GIFT": "(a|the|my|one) (artifact|token)",
    "RELIC": "(a|the)? ARTIFACT (of the? (ROLE|nothingness|muting|shame))? (artifact)?",
    "BITE": "the (center|extra|spare|fourth) WOLF card?",
    "ALL": """(everyone|everyone else|all the others|the others|you all|all of you|you guys|all your|all the|the|your
        |all) s? (card|cards)?""",
    "STEPS": "by? (one|two|three|a) (seat|seats|place|places|spot|spots|step|steps|over)?",
    "WE": "we (should|need to|have to|must|got to|can) | let us | everyone should? | please",
    "GUESS": """(i SURE still? (think|bet|reckon|believe|know|say|feel like|guess|suspect|agree)
        |(i am)? (pretty|so|definitely)? (sure|certain|convinced)|my (guess|bet|theory) is|calling it|i am thinking)
        that?""",
    "VERY": """(probably|clearly|obviously|definitely|so|very|really|super|kind of|sort of|pretty|a bit|a little|way
        |too|mad|hella|extremely|totally|lowkey|still|being|acting|looking|the most|most|likely|now|just|also){0,3}""",
    "SEEMS": """BE|seems (like|to be)?|looks like?|sounds like?|feels|smells like?|(must|might|could|has to|has got to
        |got to) be""",
    "SHADY": """sus|suspicious|suspect|guilty|evil|shady|sketchy|sketch|fishy|dodgy|shifty|the (bad guy|killer|one)
        |weird|off|hiding something""",
    "FALSE": """lying|a (big|dirty)? liar|bluffing|capping|full of (it|shit|crap)|faking it?|a? fake|making (it
        |that) up|not telling the truth|wrong""",
    "HONEST": "legit|honest|fine|ok|alright|trustworthy|confirmed|cleared|telling the truth|not lying|not sus|cool",
    "STORY": "PLAYER s (story|claim|alibi)",
    "OWNING": """(i SURE (will|am going to|have to|must|can|want to|would like to|keep|do|have been|have|am|guess i will
            |will be the first to)?|let me) SURE already?
        (know|say|saying|swear|promise|guarantee|assure|admit|admitting|confess|tell|telling|declare|insist|confirm
        |repeat|claim|claiming|maintain|come clean|be honest) (to? (you|you all|you guys|everyone))? (it
        |this)? (right now|now
        |for (a fact|sure))? that?""",
}
_SYMBOLS = {
    "PLAYER": r"@\d+",
    "ROLE": r"#\w[\w*+=-]*",
    "ROLES": r"##[\w*+=-]+",
    "WOLF": r"#[\w-]+\*",
    "WOLVES": r"##[\w-]+\*",
    "VILLAGER": r"#[\w-]+=",
    "VILLAGERS": r"##[\w-]+=",
    "VERB": r"~[\w-]+",
    "INFLECTED": r"(?!(?:sus|yes|this|guys|thanks|thoughts|ideas) )[a-z]+(?:s|ed)",
    # Any but those that hedge.
    "ADVERB": r"(?!(?:hard|bare|near|rare|like|unlike|usual|normal|possib|probab|presumab|hopeful|apparent|supposed"
    r"|alleged|potential|hypothetical|theoretical|current)ly)[a-z]{2,}ly",
    "WORD": r"[^\W_]+",
    "ANY": r"[^ .?,:]+",
    "COPIER": r"#[\w-]+\+",
    "ARTIFACT": r"%[\w-]+",
    "STOP": r"\.",
    "QUERY": r"\?",
    "COLON": ":",
}

# What the speaker says of their own night. Without an "I", it counts only if they have been talking of themselves.
OWN = {
    "dealt": """I (was SURE (dealt|given|playing as?)?|went to (sleep|bed) as?|(came|went) in as|used to be
            |(start|started|began) (out|off|life|(the|this) (night|game|round))? (as|with|being)?
            |got dealt|drew|pulled|received|played as?|happened to be|ended up being|was (always|already|even)) MINE
            (at first|at the start|originally|to start with?|to begin with|when i (went to (bed|sleep)|woke up))?
        | i SURE (had|did have|have been|(am|was) the one who was) CARD | (MY|mine|the card i (got|had
        |was dealt)) (was|said) CARD
        | i got CARD (this (time|game|round)|again)
        | (I|i (will|am going to|want to|would like to)) (claim|declare) (to be)? CARD | (AM)? claiming (to be)? CARD
        | i was one of the ROLES | the ROLE was me""",
    "am": """AM (playing as?)? MINE | am CARD | (MY|mine) is CARD | (?!a? WOLF) CARD (over|right)? here | the ROLE is me
        | AM one of the ROLES | i am but CARD | (it is|that is) me ,? (i am)? CARD | (just|only) a? VILLAGER
        | i SURE have got? (the ROLE card?|a? ROLE card|ROLE) | me (?!a? WOLF) the? ROLE | i ROLE | me is CARD
        | i happen to be CARD | (also|another) a? VILLAGER | PLAYERS and (i|me) (are|were) both? VILLAGERS
        | me and PLAYERS (are|were) both? VILLAGERS | AM sticking with CARD""",
    "said": """i SURE (already|have)? SURE (said|did say|told (you|everyone)|claimed)
        (already|before|earlier|from the (start|beginning))? ,? that?
        i (was|am) SURE MINE | i SURE already? (said|claimed|came out as) CARD
        | we (are|were) SURE (both|all)? (VILLAGERS|VILLAGER) | we (are|were) both the? ROLE""",
    "copier": "(i SURE (was|am) SURE)? (the|a)? COPIER ,? ROLE",
    "now": """(now AM|AM now|now MY is|MY is now|I (became|ended up (as|with)?|ended as|turned into)|i now have
        |now i have
            |(then|in that case ,?) AM|now|so now|making me|(that|which) (makes|made) me|by morning (MY was|i had)) CARD
        | (AM|i have) CARD now""",
    "woke": "I woke up? (as|with|to) CARD",
    "same": """(i am|i was|am)? still (am|was)? CARD? (when i woke up?)? | i still (am|was) (when i woke up?)?
        | (MY|it|nothing) ((did|has|had) not (change|changed|move|moved)|(is|was) (unchanged|(still)? the same)
            |stayed the same) (by morning)? | nothing changed | still (me|myself|the same|am) | unchanged | no change
        | nobody (switched|moved|robbed|touched) (me|MY) | I was not (switched|moved|robbed)
        | I (stayed|woke up? as) (myself|the same) | I stayed CARD""",
    "own": "I (looked at|checked|peeked at) (MY|myself) (at the end|again)? | i checked",
    "swapped": """I (switched|flipped|messed with|mixed up)
            (the? cards of|you two ,?|you guys ,?)? (WHOSE (and|with|for|,)? PLAYER (s? (card|cards)|s)?
            | WHOSE (and|with) UNNAMED | cards between PLAYER and PLAYER) around?
        | i SURE switched COUPLE around?""",
    "robbed": """I (robbed (from)? WHOSE|stole (a card)? from WHOSE|(stole|took) PLAYER s? card|stole WHOSE
            |took PLAYER s|took (his|her|your) card|(stole|took) (PLAYER s|his|her|your) ROLE card?
            |took (a card)? from WHOSE|have PLAYER s card|(robbed|stole|took) CARD from WHOSE
            |switched (MY|cards|myself)? (with|for) WHOSE|switched (myself|me) and PLAYER|(robbed|stole) CARD)
        | the card i took was CARD""",
    "took": "I took PLAYER",
    "drank": """I (switched (MY|cards|myself)? (with|for|into)|took|drank|took (a card|one) from)
        (PLACE|CENTER)""",
    "gave": """I ((gave|handed|passed) (IT to (PLAYER|myself)|(PLAYER|myself) IT)|put IT in front of PLAYER
        |switched IT (with|for) (THEIRS|MY|mine|myself)|switched (THEIRS|it) (and|with|for) PLACE s?
        |(kept|took) IT (for)? myself|(kept|took) it)""",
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
    "copied": "I copied (WHOSE (as CARD)?|CARD)",
    "checked": "I LOOKED (THEIRS|PLAYERS) (on? night (one|two|three))? | i SURE LOOKED UNNAMED",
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
    "alone": """the? other (ROLE|one) (is|was|must be) in the? center | I (woke up?|was|am) (all)? (alone|by myself
        |on my own) | alone
        | nobody else (woke up?|was awake) (with me)?
        | I saw (nobody else?|no other (ROLE|ROLES)|no (ROLE|ROLES)) | no other (ROLE|ROLES) (woke up? (with me)?)?
        | there (was|were) (no|not any) other? (ROLE|ROLES) (to see)?""",
    "protected": """I (protected|saved|healed|shielded|guarded|covered|was on) (PLAYERS|myself)
        (on? night (one|two|three) (,? and? then? PLAYER on? night (two|three|four)){0,3})?
        | i SURE (protected|healed|shielded|guarded) UNNAMED
        | I ((put|placed) (a|the|my) shield on THEIRS|(shielded|protected) PLAYER s card|gave PLAYER (a|the) shield)""",
    "linked": """I ((linked|paired up?|matched|coupled|married) PAIR (as lovers|together)?
        | made (PAIR (lovers|fall in love|a couple)|lovers of PAIR))""",
    "poisoned": "I (poisoned|used (my|the|a) (poison|potion) on) PLAYER | my potions went to PLAYER",
    "revived": "I (revived|brought back) PLAYER | I brought PLAYER back",
    "did": """I VERB (at|on|with|from|to|into)? (AIM (,|and|with|for|to|into|in|onto)?){0,2} (as CARD)?""",
    "unsaid": """I (was|am) SURE (kidding|joking|messing with you|trolling) (earlier|before|about (that|it|being CARD))?
        | I take (that|it|this) back | I take back (that|what i said) | I (retract|withdraw) (that|it)?
        | (that|it) was SURE a joke | scratch that | never mind | (ignore|disregard|forget) that
        | (forget|ignore|disregard|never mind) what i (said|told you) (before|earlier)?""",
    "retracted": """I (lied|was lying|was bluffing) (earlier|before|about (that|it|MY|being CARD))?
        | I take (it all|my claim) back | I take back (my claim|everything) | I (retract|withdraw) my claim
        | (that|it|my claim) was a (lie|bluff) | I made (that|it) up | unclaim
        | (forget|ignore|disregard|never mind) my claim (before|earlier)?""",
}
# These finish what the speaker has just said, and mean nothing alone.
FOLLOWING = {
    "result": """(HE) (SHOWED|are|were) both? (CARDS|CLEAR) | both (were|are)? ROLES
        | (there (was|were|is|are)|just)? CARDS | CLEAR""",
    "placed": "PLACE BE CARD | CARDS (is|was|are|were)? both? WHERE | (PLACES|CENTER) (was|were|is|are|has|had) CARDS",
    "next": "(then|next) PLAYER (s? card)?",
    "next_as": "(then|next)? THEIRS as CARD",
}
# Straight after a role, these are what it was aimed at: "Robber: Bo."
NAMED = "(PLAYER (and? PLAYER)? | myself | PLACES | PLACE) (?=(CLOSING)? (,|STOP|he|she))"
# About the table.
TABLE = {
    "is": "THEIRS SHOWED (CARD|CLEAR) | PLAYERS (are|were) both? (ROLES|CLEAR) | PLAYER (WOLF|CLEAR)",
    "lacks": "((PLAYER|HE) BE)? not SURE (a|the)? real? (?!WOLF) ROLE | PLAYER (is|was|did) not",
    "suspects": """(GUESS)? (PLAYER SEEMS VERY ((a|the|our|the other|the last|one of the)? (WOLF|WOLVES) now?|SHADY)
            |PLAYERS (are|must be) both? (the? WOLVES|SHADY)|PLAYER has the WOLF card? now?
            |the? WOLF (is|s|must be|has to be) PLAYER|something (is|s) (off|fishy) (about|with) PLAYER
            |PLAYER VERY sus)
        | i SURE (suspect|accuse|sus|am VERY suspicious of|am onto) PLAYER
        | my (money|bet|guess|pick|suspect) (is|s) on? PLAYER | i am (leaning|going) (with|towards|toward
        |for)? PLAYER""",
    "hunch": """(GUESS)? (it (is|was|s)|it? (must|has to|has got to|got to) be|it is got to be) VERY PLAYER
        | (probably|definitely|obviously|i (think|say|guess|pick|choose)|(let us)? get|(everyone|all
        |votes) on|sus) PLAYER""",
    "votes": """((GUESS|i say)? (WE|we)|i (will|would|am|am going to|want to)?)? (all|just|still|definitely)?
            ((vote|voting) (for|out|off|against|on)?|kill|killing|lynch|lynching|hang|eliminate|point at|go for
            |get rid of|execute) PLAYER (out|off)? (on three|now)?
        | PLAYER (needs to|has to|must|should) (die|go|hang)
        | my vote (is|s|goes) (on|for|to)? PLAYER | (i am)? (changing|moving|switching) my vote to PLAYER""",
    "doubts": """(GUESS)? (PLAYER ((BE|(must|has to|could|might|may) be|keeps) VERY FALSE|lied|lies|lying|liar
            |changed (his|her|their|PLAYER s) (story|claim)|(can|could) not be (?!(a|the)? WOLF) CARD)
            |(either|one of)? PLAYER (or|and) PLAYER ((is|are|must be) both? FALSE|can not both be (CARD|ROLES|right))
            |STORY (does not (add up|make sense|check out|work)|makes no sense|is VERY (false|fake|bs|a lie|SHADY)))
        | i SURE (do not (believe|trust|buy)|doubt) (PLAYER|STORY)
        | (liar|stop lying) ,? PLAYER | i do not think PLAYER is (telling the truth|honest|legit)""",
    "trusts": """(i SURE (do|can|will)?|we can)? (trust|believe|vouch for|back up?) (PLAYER|STORY)
        | i can? confirm (PLAYER|STORY) | (GUESS)? (PLAYER SEEMS VERY HONEST (to me)?|(PLAYER|STORY) checks out)
        | GUESS PLAYER SEEMS VERY CLEAR | PLAYER (seems|looks|BE (probably|pretty)) VERY CLEAR (to me)?""",
    "spares": """(GUESS)? (it (is|was)|it can) SURE not be? PLAYER | leave PLAYER alone
        | do not (vote for?|kill|lynch) PLAYER | i do not think (it is PLAYER|PLAYER is (CARD|FALSE|SHADY))
        | PLAYER can not be (a|the) WOLF""",
    "drops": """unvote PLAYER? | i (take back|withdraw|retract|drop) (my|the|that) (accusation|vote)
            ((on|of|for|against) PLAYER)? | (forget what i said|never mind) about PLAYER
        | i take (my|the) (accusation|vote) back | I changed my mind | i was wrong (about PLAYER)?
        | i (do not|no longer) (suspect|think it is) PLAYER anymore | i no longer suspect PLAYER""",
    "not": "not PLAYER",
    "denies": """i (am|was) SURE so? ((not SURE (a|the|your|no)?|no) WOLF|not (lying|evil|sus|bad|it)|innocent
        |telling the truth) | (it (is|was)|was)? SURE not me | (do not (vote for?|kill|lynch)|stop (voting for?
        |accusing)) me
        | i did not do (it|anything wrong?) | leave me alone
        | you (have|got|have got) the wrong (guy|person|one|girl)""",
    "protests": "AM CLEAR",
    "disowns": "i (am|was) SURE not SURE CARD",
    "objects": """(that|it) (can not be (right|true)?|is (not (true|possible|right)|impossible|a lie|false|bs|cap)
            |does not (add up|make sense)|makes no sense)
        | liar | lies | cap | bs | bullshit | impossible | no way | stop lying""",
    "agrees": "I (agree|second that) (with PLAYER)? | agreed | seconded | same here? | me too | so (am|was) i",
    "circle": """((GUESS|i say|i suggest|i propose)? (WE|we|(should|shall|can) we|how about we?|why not))?
        (all|just){0,2}
        (((do|go for|go with) (a|the)?)? circle (vote|voting|it|thing)?
        | (vote|point|voting) (in a|in|round the|around the|a)? circle
        | (vote|votes|point|points) ((to|for|at)? ((the|your|our|their) (person|player|one|neighbor)? (on|to))?
            (the|your|our|their)? (left|right) (?!now)|clockwise|(for|at)? (your|our|their) neighbor|a?
        round the table))""",
}
# These still hold when more is said in the same breath, unless that is QUALIFYING.
OPEN_ENDED = ("dealt", "am", "said", "suspects", "votes", "doubts", "trusts", "denies")
QUALIFYING = """s|ROLE|team|side|hater|lover|fan|killer|slayer|bait|target|victim|type|claim|less|not STOP|is (?!the)
    |was|can|would
    |will|should|said|says|thinks|in (ANY){1,3} (story|version|theory|world|eyes|mind|dreams)
    |((?!and|but|so|because|i|why|what|who|how) ANY){0,6} (now|if|or|ago|once|times|yesterday|according|as far as
    |maybe|supposedly|would
        |(last|previous|next|first|other|every|that) (game|round)|(last|next|every) time|usually|always)"""

# Words that change nothing, before a phrase and after it.
OPENING = """ok|so|well|yes|no (?=,|i|wait|PLAYER)|um|uh|hmm|oh|ah|hi|hey|yo|dude|man|bro|welp|wtf|omg|bruh
    |ugh|sure thing|hello|guys|folks|all|everyone|look|listen up?|see (?=,)|except (for the fact)? that?|definitely
    |alright|right|fine|sorry|lol|btw|fyi|tbh|anyway|also|then|first|plus|please|honestly|actually|wait|good? morning
    |seriously|really|obviously|last night|tonight|at night|(on)? night NUMBER|for the record|to be (honest|clear)
    |(like|as) i said|i (already)? told you|trust me|believe me|believe it or not|i mean|i meant|OWNING (?=,|COLON|i|my)
    |(the)? truth is|full disclosure|just so you know|you should know that|for what it is worth|confession
    |(you|they|we|everyone) all? (know|knows) that? (?=i)|the fact is? that
    |i ((?!not|never|could|would|might|if) ANY){1,9} and (say|admit) that? (?=i)
    |i am (going to be|being) honest|not going to lie|ngl|i woke up|i swear|i promise|i admit it?|i confess
    |can confirm|nothing to report|i will go first|you got me|correction|originally|at first|at the start|this (time
    |game|round)
    |come on|if (you (must|want to|need to) know|i am being? honest|(it|that) helps)
    |i (think|believe|guess) that? (?=i (was|started))|when (i|we) (went to (sleep|bed)|woke up|started) (?=,|i (was
    |had))
    |either way|like (?=,|i)|whatever you say|say what you want|guess what|(sorry|i hate) to say it?
    |(what|all|the only thing) i know is that?"""
CLOSING = """too|also|again|lol|btw|tbh|guys|folks|everyone|honestly|actually|though|last night|tonight|ugh|bro
    |at night|in the night|this (game|round|time)|today|i swear|i promise|trust me|for (real|sure)|as well|ok|sadly|dude
    |unfortunately|please|then|definitely|fr|obviously|of course|together|instead|man|ngl|imo|af|i guess|for once
    |if (it|that) helps|if anyone cares|baby|from the (start|beginning)|the whole time|as (usual|always)"""
JOINING = ", | COLON | and | but | so | because"
# A new phrase may begin with one of these and no punctuation.
STARTING = """i|my|he|she|it|they|who|PLAYER|saw|looked|checked|robbed|stole|took|got|switched|copied|protected|saved
    |woke|linked|paired|gave|shielded|revealed|moved|shifted|which|then|now|still|vote|what|do not|not PLAYER|let us
    |with PLAYER|alone"""
ENDING = f"({CLOSING}){{0,3}} (?=STOP|QUERY|{JOINING}|{STARTING})"
TURNING = ", | (so|and|but) (what|who|how|why|you|does|do|did|is) | PLAYER (what|who) | why"
CORRECTING = "actually|i mean|i meant|no wait|wait no|correction|sorry|no ,? (?=i (am|was))"
# What follows one of these in its sentence is supposed, or is somebody else's story.
SUPPOSING = """suppose|supposing|assume|assuming|imagine|pretend|pretending|hypothetically|say|wish|example|in theory
    |(last|previous|next|first|other|every) (game|time|round)|when i|just because"""
CONDITIONING = "if|unless|maybe|perhaps|whether|either|usually|always"
# Whatever came before one of these, what follows is meant.
ASSERTING = "but|except|(because|since) i (am|was)|this (time|game|round) ,? i"
REPORTING = """says|said|saying|claims|claimed|claiming|thinks|think|thought|told|tells|according|apparently|wrote|goes
    |type|typed|types|like|(s|his|her|your|their) (story|theory|claim|idea|version|guess|point)
    |(PLAYER|he|she|who) (WORD)? INFLECTED that? (?=i|PLAYER)
    |(you|they|people|everyone|someone|nobody) (WORD){1,2} that? (?=i|PLAYER)"""
# The rest of the clause is not asserted.
DOUBTING = """not|never|no (way|chance|proof)|doubt|hope|worried|afraid|scared|chance|possible|possibly|probably|means
    |mean
    |guess|bet|believe|seems|looks|sounds|case|otherwise|might|could|would|that (?=i|PLAYER)|or|why|how|until|had"""
# Where reading may begin again in the middle of a clause.
RESUMING = "i|my (card|vote)|PLAYER (is|s|was|sus|seems|lied)"
# After one of these, "I am the Robber" is a guess at the card held now.
MOVED = "(robbed|switched|took) (me|my card|PLAYER (and|with) me) | i (was|got) (robbed|switched)"
ASKING = "(am|was|had) i|did|do|does|is|are|were|why|how|what|who|which|when|would|could|should|can|will"
# One of these takes back the rest of its sentence.
UNSAYING = """(if|unless) (?!(ANY){1,3} (switched|robbed|moved|took))|or (?!did|so)|(maybe|perhaps) (?=STOP|,|QUERY)
    |supposedly|allegedly|apparently|according|hypothetically|in theory|i wish
    |(PLAYER|he|she|they|you) (says|said|say|thinks|think|claims|claimed)(?=STOP|QUERY|,)|(says|said) PLAYER
    |(right|yes|no|huh|really)? QUERY|not (really)? STOP|s STOP"""
JOKING = "(jk|(just|only)? (kidding|joking)|psych|sike|not (?=STOP)|yes right) (?=STOP|,|lol|i|jk|ROLE|guys)"


_PARTS |= {"OPENING": OPENING, "CLOSING": CLOSING}


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(expanded(source))


@cache
def vocabulary() -> frozenset[str]:
    """Every word of the patterns here, which is therefore no slip for another."""
    sources = (
        *(_PARTS | OWN | FOLLOWING | TABLE).values(),
        OPENING,
        CLOSING,
        SUPPOSING,
        CONDITIONING,
        REPORTING,
        DOUBTING,
        ASKING,
    )
    return frozenset(re.findall("[a-z]+", " ".join(sources)))


def expanded(source: str) -> str:
    return re.sub(r"\{\d,\d\}|\(\?[=!]|\(|[A-Z]+|([a-z0-9]+|,)(?=([?{])?)|\s+", _piece, source)


def _piece(found: re.Match[str]) -> str:
    piece = found[0]
    if found[1]:  # Groups are slow to compile, so a word has one only if it needs it.
        return f"(?:{piece} )" if found[2] else f"{piece} "
    if piece.isspace() or piece[0] in "{(":
        return "(?:" if piece == "(" else piece.strip()
    if piece == "BEGIN":  # Of a word, for a pattern that is searched for.
        return "(?<![^ ])"
    return f"(?:{expanded(_PARTS[piece])})" if piece in _PARTS else f"(?:{_SYMBOLS[piece]} )"
