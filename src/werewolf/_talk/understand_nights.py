"""Reads a role's night out of the phrases of one message, going by what its steps can do."""

from collections.abc import Sequence

from werewolf._engine import Action, Among, Claim, NightStep, Ruleset, Shift, View, meets
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do, cards_seen, kind_of, kinds_of, sought_by
from werewolf._talk.understand_clauses import GAP, Phrase, cards_in
from werewolf._talk.understand_phrases import FOLLOWING, OWN, pattern

# The deed that each kind of phrase tells of.
DEEDS = dict.fromkeys(("checked", "found", "center", "next_as"), "looked")
DEEDS |= {kind: kind for kind in ("swapped", "robbed", "drank", "gave", "shifted", "copied")}
DEEDS |= {kind: kind for kind in ("protected", "poisoned", "revived", "bit", "revealed", "bestowed", "linked")}
# Once the role is known, a looser word will do for its deed.
_LOOSELY = {"revealed": "looked", "bestowed": "gave", "bit": "gave"}

_SIGHTS = ("saw", "result", "now", "am", "woke")


def night_in(told: list[Phrase], role: str, by: str, view: View) -> Claim:
    rules, plain = rules_of(view), list[Phrase]()
    begun = acted = False
    for phrase in told:
        if phrase.kind == "named":  # "Robber: Bo."
            follows = plain and plain[-1].kind in ("dealt", "am", "result", "copier") and plain[-1].cards[:1] == [role]
            meeting = any(map(meets, rules.steps(role))) and not rules.is_wolf(role)
            deed = Phrase("met", phrase.words) if meeting else as_deed(phrase, rules.actions(role), view)
            phrase = deed if follows else Phrase(GAP)
        elif phrase.kind == "result" and not acted:
            # "He was the Tanner" tells of a card seen only once there has been somebody to see.
            of_others = phrase.words[0] in ("he", "she", "they") or not (begun or phrase.cards == [role])
            phrase = Phrase(GAP) if of_others else phrase
        begun |= phrase.kind in (*OWN, "result")
        acted |= phrase.kind in (*DEEDS, "took")
        plain.append(phrase)
    return _READINGS[view.game](plain, role, by, view)


def as_deed(phrase: Phrase, actions: Sequence[Action], view: View) -> Phrase:
    """The phrase of the usual words for the last of these actions that could be aimed at what it names."""
    center = bool(pattern("BEGIN (PLACES|PLACE|CENTER)").search(" ".join(phrase.words) + " "))
    player = bool(phrase.players(view.seats) or {"myself", "my"} & {*phrase.words})
    fitting = [each for each in actions if not each.count or (center if each.among is Among.CENTER else player)]
    for action in (fitting or [each for each in actions if phrase.kind == "did"])[-1:]:
        kind, shifts = "".join(kinds_of(action)[:1]), [each for each in action.effects if isinstance(each, Shift)]
        if kind in ("looked", "scried"):
            return Phrase(
                "center" if action.among is Among.CENTER else "found" if phrase.cards else "checked", phrase.words
            )
        way = ("left" if shifts[0].places > 0 else "right",) if shifts else ()
        if (kind := kind.replace("saved", "protected")) in DEEDS and (phrase.kind == "did" or action.count):
            return Phrase(kind, phrase.words + way)
    return Phrase(GAP)


def _one_night(told: list[Phrase], role: str, by: str, view: View) -> Claim:
    # The phrase that names the role is spent, so that its card is not taken for one that was seen.
    naming = next((each for each in told if each.kind in ("dealt", "am", "result") and each.cards == [role]), None)
    rest = [each for each in told if each is not naming]
    if "copied" not in can_do(rules_of(view), role):
        return _steps(rest, role, by, view)
    copied, became = None, None
    for index, phrase in enumerate(rest):
        players, cards = phrase.players(view.seats), phrase.cards
        if phrase.kind == GAP or (became and (copied or phrase.kind != "copied")):
            rest = rest[index:]
            break
        if phrase.kind in ("copied", "checked", "found") and len(players) == 1:
            copied = players[0]
        if cards and (players in ([], [copied])):
            became = cards[-1]
    else:
        rest = []
    if not became:
        return Claim(by, role, (copied,) if copied else ())
    # She often repeats her new role before telling what she did with it.
    then = _steps([each for each in rest if each.kind not in ("now", "am") or each.cards != [became]], became, by, view)
    return Claim(by, role, (copied, *then.targets) if copied else (), (became, *then.saw), then.met, then.does)


def _steps(told: list[Phrase], role: str, by: str, view: View) -> Claim:
    """Each step is given the phrases from the one that tells of its deed, up to one that tells of a later step's."""
    rules = rules_of(view)
    steps, sought = rules.steps(role), next(filter(None, map(meets, rules.steps(role))), None)
    shares: list[list[Phrase]] = [[] for _ in steps]
    at, met, broken = 0, None, False
    for phrase in _one_by_one(told, steps):
        if broken := phrase.kind == GAP or (broken and phrase.kind in FOLLOWING):
            continue
        if sought and (company := _company(phrase, sought, rules, view)) is not None:
            met = tuple(company)
            continue
        later = [index for index in range(at, len(steps)) if _tells_of(phrase, steps[index])]
        at = next((index for index in later if not any(_tells_of(each, steps[index]) for each in shares[index])), at)
        if (
            phrase.kind == "gave" and at and "gave" in can_do(rules, role)
        ):  # "I gave Bo the Seer" tells of the step before, too.
            shares[at - 1].append(phrase)
        shares[at].append(phrase)
    targets, saw, does, in_order = list[str](), list[str](), None, True
    for step, share in zip(steps, shares, strict=True):
        action = next(filter(None, (_tells_of(phrase, step) for phrase in share)), None)
        action = action or next((each for each in step.actions if cards_seen(each) and each.count), None)
        if action and action.count and kinds_of(action)[:1] in (["looked"], ["revealed"]):
            picked, seen = _looks(share, step, rules, view)
        else:
            picked, seen = _move(share, step, action, role, by, view)
        targets, saw = targets + picked, saw + seen * in_order
        in_order &= bool(seen) or not (
            picked and action and cards_seen(action)
        )  # Or a later card would seem this one's.
        does = action.does if action and not action.count else does
    return Claim(by, role, tuple(targets), tuple(saw), met, does)


def _one_by_one(told: list[Phrase], steps: Sequence[NightStep]) -> list[Phrase]:
    """For a role that looks at one player in each of its steps, "Bo and Cy" and "then Cy" tell of a later look."""
    if sum(bool(_tells_of(Phrase("checked"), step)) for step in steps) < 2:
        return told if steps else []
    looks: list[Phrase] = []
    for phrase in told:
        players = [word for word in phrase.words if word[0] == "@"]
        untold = sum(each.kind == "checked" for each in looks[-2:])
        if phrase.kind in ("checked", "next") and players:
            looks += [Phrase("checked", (player,)) for player in players]
        elif phrase.kind in ("saw", "result") and len(phrase.cards) == 2 == untold:
            looks[-2:] = [
                Phrase("found", (*look.words, f"#{card}")) for look, card in zip(looks[-2:], phrase.cards, strict=True)
            ]
        elif phrase.kind == "is" and len(players) == len(phrase.cards) == 1:
            named = next((at for at, each in enumerate(looks) if each == Phrase("checked", tuple(players))), len(looks))
            looks[named : named + 1] = [Phrase("found", phrase.words)]
        else:
            looks.append(phrase)
    return looks


def _tells_of(phrase: Phrase, step: NightStep) -> Action | None:
    deed = "robbed" if phrase.kind == "took" else DEEDS.get(phrase.kind)
    for action in step.actions:
        places = [effect.places for effect in action.effects if isinstance(effect, Shift)]
        if deed == "looked" and (phrase.kind == "center") != (action.among is Among.CENTER):
            continue
        kinds = kinds_of(action)
        if deed == "gave" and "drank" in kinds and "it" in phrase.words:  # "I switched it with center 1."
            return action
        if (
            deed
            and deed in (*kinds, *map(_LOOSELY.get, kinds))
            and (deed != "shifted" or (places[0] > 0) == ("left" in phrase.words))
        ):
            return action
    return None


def _company(phrase: Phrase, sought: str, rules: Ruleset, view: View) -> list[str] | None:
    players = phrase.players(view.seats)
    if {*cards_in(phrase.words)} - rules.waking_as(sought):
        return None
    if phrase.kind == "alone":
        return []
    named = phrase.kind in ("is", "suspects", "found") and sought in phrase.cards
    # "Bo is a wolf" leaves room for another, and `met` is everyone.
    if named and (len(players) > 1 or "the" in phrase.words or not rules.is_wolf(sought)):
        return players
    saw_them = phrase.kind == "checked" and "saw" in phrase.words and "card" not in phrase.words
    return players if players and (saw_them or phrase.kind in ("met", "fellows", "other")) else None


def _move(
    told: Sequence[Phrase], step: NightStep, action: Action | None, role: str, by: str, view: View
) -> tuple[list[str], list[str]]:
    """A step that begins with anything but a look at its targets."""
    targets, saw = list[str](), list[str]()
    sees_own = "own" in map(kind_of, step.first)
    sees = sees_own + (cards_seen(action) if action else 0)
    for phrase in told:
        players, cards = phrase.players(view.seats), phrase.cards
        if action and _tells_of(phrase, step) == action:
            named = phrase.places(rules_of(view).center)[:1] if action.among is Among.CENTER else players
            named = named or [by] * (phrase.kind in ("gave", "bestowed") and action.among is Among.ANYONE)
            targets, saw = named if len(named) == action.count else targets, cards or saw
        elif not saw and (phrase.kind in _SIGHTS or (phrase.kind == "is" and players == targets)):
            saw = cards if len(cards) == sees else []
        elif not saw and phrase.kind == "same" and sees_own:
            saw = cards[:1] or [role]
    return targets, saw[:sees]


def _looks(told: Sequence[Phrase], step: NightStep, rules: Ruleset, view: View) -> tuple[list[str], list[str]]:
    targets, saw = list[str](), list[str]()
    at_players = any(action.among is not Among.CENTER for action in step.actions)
    for phrase in told:
        kind, players, places, cards = (
            phrase.kind,
            phrase.players(view.seats),
            phrase.places(rules.center),
            phrase.cards,
        )
        another = kind == "result" and not targets and len(saw) == len(cards) == 1  # "And a Villager."
        if kind in ("checked", "found", "next_as", "revealed") and at_players:
            targets, saw = (targets if players == targets else targets + players), saw + cards
        elif kind == "center" or (kind == "placed" and len(targets) == len(saw)):
            targets, saw = targets + places, saw + cards
        elif kind == "placed":
            targets, saw = places or targets, cards
        elif kind == "gave":
            targets, saw = targets or (players if at_players else places), saw or cards
        elif kind == "is" and at_players and cards and not saw and len(players) == 1 and targets in ([], players):
            targets, saw = players, cards
        elif kind in ("saw", "result") and (not saw or len(saw) < len(targets) or another):
            saw = saw + cards
    where = {at in rules.center for at in targets}
    most = max((each.count for each in step.actions if where <= {each.among is Among.CENTER}), default=0)
    if len(targets) > most or len(saw) > most:
        return [], []
    return [] if 0 < len(saw) < len(targets) else targets, saw  # Which of the two it was may not be said.


def _classic(told: list[Phrase], role: str, by: str, view: View) -> Claim:
    rules = rules_of(view)
    kinds = {kind.replace("saved", "protected") for kind in can_do(rules, role)}
    if "met" in kinds:
        companies = (_company(each, meets(rules.steps(role)[0]) or "", rules, view) for each in reversed(told))
        return Claim(by, role, met=next((tuple(each) for each in companies if each is not None), None))
    if "linked" in kinds:
        pair = next((phrase.players(view.seats) for phrase in reversed(told) if phrase.kind == "linked"), [])
        return Claim(by, role, tuple([by, *pair][-2:] if pair else ()))
    sought = sought_by(*rules.actions(role))
    if "looked" not in kinds and not sought:
        done = (phrase for phrase in told if phrase.kind in kinds)
        chosen = (phrase.players(view.seats) or [by] * ("myself" in phrase.words) for phrase in done)
        return Claim(by, role, tuple(name for names in chosen for name in names))
    answers: dict[str, str | None] = {}
    waiting: list[str] = []
    for phrase in told:
        players, cards = phrase.players(view.seats), phrase.cards
        clear = cards or "cleared" in phrase.words or pattern("CLEAR").search(" ".join(phrase.words) + " ")
        answer = "werewolf" if cards and rules.is_wolf(cards[0]) else rules.filler if clear else None
        if sought:
            answer = None if f"#{sought}" not in phrase.words else rules.filler if phrase.kind == "lacks" else sought
            if phrase.kind == "lacks":
                phrase = Phrase("is" if players else "result", phrase.words)
        if phrase.kind in ("checked", "next"):
            answers |= {player: answers.get(player) for player in players}
            waiting = players
        elif phrase.kind in ("found", "is", "next_as"):
            answers |= dict.fromkeys(players, answer)
            waiting = []
        elif phrase.kind in ("result", "saw") and answer:
            if len(waiting) == 1 or {"both", "they"} & {*phrase.words}:
                answers |= dict.fromkeys(waiting, answer)
            waiting = []
        elif phrase.kind in (GAP, "lacks"):
            waiting = []
    # Answers go with the nights in order, so a night with none can only come last.
    targets = sorted(answers, key=lambda player: answers[player] is None)
    return Claim(by, role, tuple(targets), tuple(filter(None, answers.values())))


_READINGS = {"one-night": _one_night, "classic": _classic}
