"""When to come forward, and with what: the Seer's reveal, a wolf's counter-claim, a claim to save one's neck."""

from random import Random

from werewolf._engine import Claim, Inspect, has_effect
from werewolf._games.classic.standing import Standing, without
from werewolf._talk.deeds import can_do
from werewolf.bots._beliefs import onlooker
from werewolf.bots._classic._knowledge import CLEAR, WOLF
from werewolf.bots._classic._mind import Mind
from werewolf.solver import fits

_CONTESTS = 0.25  # How often the pack contests a Seer who has not named one of them.
_FIGHTS = 0.75  # And one who has. If it always did, a plain denial would clear whoever made it.
# How often, on any day, a wolf would claim to be the Seer before anyone else has. Were it rare, whoever claimed the
# card second could be taken for the liar.
_STRIKES_FIRST = 0.4
_HELPER_STRIKES_FIRST = 0.6  # The same for a helper, whom the pack can spare.
_DISPUTES = 0.17  # How often each wolf contests any other power.
_PLEADS = 0.5  # How often a wolf in danger claims a power, which at worst draws its holder out.
_NERVE = 0.2  # How far a character moves each of those.
_HASTE = 1.5  # And the third of the others whom a Seer clears before she comes forward: from 2 in 3 to 2 in 9.
_LAST_FEW = 4  # With so few alive, being ruled out is worth more than a power kept hidden.
_SUSPECT = 0.6
_TRIES = 6


def due_claim(mind: Mind, rng: Random) -> Claim | None:
    """What it should claim now, if that is anything new."""
    claim = _false_claim(mind, rng) if mind.pack else _true_claim(mind)
    return None if claim == mind.told else claim


def due_proclamation(mind: Mind) -> bool:
    """Showing the card makes its holder the pack's prey, so it waits until being cleared, or a vote, matters."""
    if not mind.role.proclaims or mind.you in mind.standing.proclaimed:
        return False
    doubted = mind.in_danger or mind.claimants(mind.card) or mind.witnesses(mind.you)
    return bool(doubted or (mind.skill.cunning and mind.is_late))


def _true_claim(mind: Mind) -> Claim | None:
    if mind.card not in mind.gifted:
        return None
    truth = mind.findings
    last_day = mind.skill.cunning and len(mind.living) <= _LAST_FEW
    forced = mind.in_danger or last_day or mind.rivals(truth) or mind.claimed(mind.you) == mind.card
    return (
        truth if forced or _explains(mind, mind.card) or _vouches(mind, truth) or _worth_telling(mind, truth) else None
    )


def _vouches(mind: Mind, truth: Claim) -> bool:
    """For one of its company who needs it, or once knowing whom to trust is worth more than hiding."""
    fellows = truth.met or ()
    needed = any(
        mind.claimed(each) == truth.role
        or (each in mind.living and (mind.leads_the_vote(each) or mind.witnesses(each)))
        for each in fellows
    )
    return needed or bool(fellows and (mind.witnesses(mind.you) or (mind.skill.cunning and mind.is_late)))


def _explains(mind: Mind, card: str) -> bool:
    """Whether this card would account for somebody's having found it a wolf."""
    seems = mind.rules.roles[card].appears_as
    return bool(seems and mind.rules.is_wolf(seems) and mind.witnesses(mind.you))


def _worth_telling(mind: Mind, findings: Claim) -> bool:
    news = {name: card for name, card in zip(findings.targets, findings.saw, strict=False) if name in mind.living}
    if WOLF in news.values():
        return True
    elder = mind.rules.roles[findings.role or ""].heir_to
    if elder and findings.saw and {*mind.claimants(elder)} & {*mind.living}:  # It knows that the true one is dead.
        return True
    if not (news and mind.skill.cunning):
        return False
    innocent_in_danger = any(map(mind.leads_the_vote, news))
    last_chance = len(mind.living) - 2 * mind.wolves <= 2
    enough = (3 + _HASTE * mind.skill.character.haste) * len(news) >= len(mind.others)
    return innocent_in_danger or last_chance or enough


def _false_claim(mind: Mind, rng: Random) -> Claim | None:
    if mind.courts_the_vote:
        return _provocation(mind)
    if mind.told and mind.told.role in mind.gifted:
        return _false_findings(mind, mind.told, rng) if mind.told.role in mind.seer_cards else None
    if not mind.skill.cunning:
        return None
    in_play = [card for card in mind.gifted if card in mind.view.deck and card not in mind.shown_cards]
    free = [card for card in in_play if not {*mind.claimants(card)} & {*mind.pack}]
    spare = [
        card for card in free if card not in mind.seer_cards and not mind.claimants(card) and _shelters(mind, card)
    ]
    if alibi := next((card for card in spare if _explains(mind, card)), None):
        return Claim(mind.you, alibi)
    for card in free:
        if (
            card in mind.seer_cards
            and len(mind.claimants(card)) < 2
            and _nights(mind, card)
            and (claim := _as_seer(mind, card, rng))
        ):
            return claim
    if disputed := _disputed_power(mind, free):
        return Claim(mind.you, disputed)
    # Nobody believes a Doctor whom the Seer has named.
    pleads = mind.in_danger and _qualms(mind, "plea", mind.you) < _PLEADS and mind.public.wolf[mind.you] < _SUSPECT
    return _plea(mind, max(spare, key=mind.pack_luck)) if spare and pleads else None


def _qualms(mind: Mind, *about: str) -> float:
    """The lower, the readier it is to lie."""
    return mind.pack_luck(*about) - _NERVE * mind.skill.character.nerve


def _disputed_power(mind: Mind, free: list[str]) -> str | None:
    """One that has just been claimed. Were it never contested falsely, whoever claimed it second would be believed."""
    fresh = {claim.role for claim in mind.floor.claims.values()} - {claim.role for claim in mind.older_claims}
    for card in filter(fresh.__contains__, free):
        plain = card not in mind.seer_cards and "met" not in can_do(mind.rules, card) and _shelters(mind, card)
        taken = len(mind.claimants(card)) == mind.view.deck.count(card)
        if plain and taken and mind.pack_luck(card, mind.you) < _DISPUTES:
            return card
    return None


def _shelters(mind: Mind, card: str) -> bool:
    """A claim is no shelter if the card could simply be shown, or if the village thinks that it has turned."""
    role = mind.rules.roles[card]
    return not role.proclaims and not (role.turns_into and sum(mind.public.wolf.values()) > mind.wolves + 0.5)


def _plea(mind: Mind, card: str) -> Claim:
    """If the card comes with company, it names those who will not say otherwise: the dead, and then the pack."""
    if "met" not in can_do(mind.rules, card):
        return Claim(mind.you, card)
    others = without(mind.view.seats, (mind.you,))
    quiet = sorted(
        others, key=lambda each: (card not in mind.public.cards[each], each in mind.living, each not in mind.pack)
    )
    return Claim(mind.you, card, met=tuple(quiet[: mind.view.deck.count(card) - 1]))


def _provocation(mind: Mind) -> Claim | None:
    """It claims a power and takes it back, like a wolf who lost his nerve. A claim that stood would get it eaten."""
    if any(claim.by == mind.you and claim.role in mind.gifted for claim in mind.floor.history):
        just_spoke = mind.floor.today and mind.floor.today[-1].by == mind.you
        return None if just_spoke else Claim(mind.you, CLEAR)
    cards = [card for card in mind.gifted if card in mind.view.deck]
    card = max(cards, key=lambda card: (card not in mind.seer_cards, mind.pack_luck(card)), default=None)
    return _plea(mind, card) if card else None


def _as_seer(mind: Mind, card: str, rng: Random) -> Claim | None:
    rivals = [mind.floor.claims[player] for player in mind.claimants(card)]
    named = {name for claim in rivals for name, saw in zip(claim.targets, claim.saw, strict=False) if saw == WOLF}
    wolves = [wolf for wolf in mind.living if wolf in mind.pack]
    # One wolf speaks for the pack: whichever is already named, since that one has nothing to lose.
    speaker = (
        max(wolves, key=lambda wolf: (wolf in named, mind.pack_luck("speaker", wolf))) if mind.is_wolf else mind.you
    )
    fresh = any(remark.claim in rivals for remark in mind.floor.today)
    luck = _qualms(mind, "contest")
    if rivals:
        wants = fresh and (luck < (_FIGHTS if mind.you in named else _CONTESTS) or (mind.helps and bool(named)))
    else:
        wants = luck < (_HELPER_STRIKES_FIRST if mind.helps else _STRIKES_FIRST)
    if not ((speaker == mind.you and wants) or (mind.in_danger and not rivals and luck < _PLEADS)):
        return None
    claim = _false_findings(mind, Claim(mind.you, card), rng)
    return claim if rivals or mind.in_danger or (claim and _worth_telling(mind, claim)) else None


def _false_findings(mind: Mind, told: Claim, rng: Random) -> Claim | None:
    """The story so far, with an answer for each night that it lacks."""
    once = all(action.once for action in mind.rules.actions(told.role or "") if has_effect(action, Inspect))
    nights = _nights(mind, told.role or "")[: 1 if once else None]
    if len(told.targets) >= len(nights):
        return None
    public = onlooker(mind.view)
    for _ in range(_TRIES):
        claim = told
        for night in range(len(told.targets), len(nights)):
            claim = _one_more(mind, claim, nights[night], night == len(nights) - 1, rng)
        if fits(public, (), claim):
            break
    return claim


def _nights(mind: Mind, card: str) -> list[tuple[str, ...]]:
    """For each night on which it would be thought to have woken with this card, the others who were alive."""
    nights, standing = [], Standing(mind.view.seats)
    elder = mind.rules.roles[card].heir_to
    elders = [seat for seat in mind.view.seats if elder and mind.public.cards[seat].get(elder, 0) > _SUSPECT]
    for event in mind.view.events:
        standing.fold([event])
        if (
            event.kind == "night-fell"
            and mind.you in standing.in_play
            and not (elder and standing.dead.isdisjoint(elders))
        ):
            nights.append(without(standing.in_play, (mind.you,)))
    return nights


def _one_more(mind: Mind, claim: Claim, alive: tuple[str, ...], latest: bool, rng: Random) -> Claim:
    rivals = mind.claimants(claim.role or "")
    fresh = [player for player in alive if player not in (*claim.targets, *rivals)] or list(alive)
    # A true Seer would know a rival for a wolf, and could not find more wolves than were dealt.
    room = mind.wolves - len(rivals) - claim.saw.count(WOLF)
    marks = [player for player in fresh if player in mind.living and player not in mind.pack]
    marks = [player for player in marks if mind.public.wolf[player] > 0.05 and player != mind.lover]
    marks = [player for player in marks if mind.friends[player] < _SUSPECT]
    if latest and marks and room > 0 and rng.random() < 0.5:
        name, card = rng.choice(marks), WOLF
    else:
        # Clearing a wolf whom the village has caught would give the game away.
        name = rng.choice([player for player in fresh if mind.public.wolf[player] < _SUSPECT] or fresh)
        card = WOLF if name in mind.pack and name != mind.lover and mind.public.wolf[name] >= _SUSPECT else CLEAR
    return Claim(claim.by, claim.role, (*claim.targets, name), (*claim.saw, card))
