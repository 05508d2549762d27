### What people type for a card or a deed in English chat.
### A role needs no entry: its name, the forms in its `names-…` message and its verbs are always understood.

chat-names =
    .werewolf = werewolves, wolf, wolves, ww, were wolf, warewolf, wherewolf, werwolf, woof, mafia, scum
    .doppelganger = doppel ganger, doppelgaenger, dopelganger, dopple, dop, dopp, dg
    .seer = sear, cop
    .robber = thief, robbo
    .troublemaker = trouble maker, tm, tmaker
    .insomniac = insom, inso, insomnia
    .villager = vill, villy, villi, vanilla, villiger, townie, towny, townsperson, vt,
        vanilla town, vanilla townie, vanilla villager
    .alpha-wolf = alpha, alpha werewolf
    .mystic-wolf = mystic, mystic werewolf, seer wolf
    .dream-wolf = dreamwolf, dream werewolf, dreamer, sleeping wolf
    .apprentice-seer = apprentice, app seer, appr seer
    .paranormal-investigator = pi, investigator, paranormal
    .sentinel = sentinal, sentry
    .bodyguard = body guard
    .doctor = doc, medic, healer
    .drunkard = the drunk

# Each list is taken for the word before it.
chat-verbs =
    .checked = viewed, scanned, seered, examined, spied on, peeped, peeped at, peaked at
    .switched = swapped, swaped, exchanged, traded, shuffled, troublemade, trouble made,
        troublemakered, troublemaked, tm'd, tmed
    .robbed = mugged, robbered, burgled, pickpocketed
    .stole = nicked, pinched, swiped, snatched, yoinked
    .took = grabbed, picked up
    .copied = cloned, doppeled, doppelgangered, mimicked
    .protected = defended, watched over
    .revived = resurrected, raised
