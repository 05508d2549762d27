### Picking a deck: in the lobby, for the narrator and to print.

named-decks = Named decks
    .players = { $least }–{ $most } players
    .sized = { $name } for { $players }
base-box = Base game
box-daybreak = Daybreak
    .about = I own this box
box-more = More roles
    .about = Offer these cards too
explain-cards = Say what each card does
center-wolf = Center wolf
    .about = It starts as the fourth center card, and is never dealt.
deck-artifacts = Artifacts
    .about = Tap one to leave it out of the pile.

## One Night's named decks, and how each plays

one-night-deck-even-odds = Even Odds
    .about = For each size of table, cards with which both sides win about as often among bots. At ten, one wolf has only the Minion.
one-night-deck-borrowed-faces = Borrowed Faces
    .about = Cards get copied, stolen and lost, so an honest story can still be wrong.
one-night-deck-closed-doors = Closed Doors
    .about = Two Masons trust each other, and the Minion knows the wolves. Everyone else must pick whom to believe.
one-night-deck-first-light = First Light
    .about = A gentle start with Daybreak: one shield, one peek at the center, and a wolf who knows a little too much.
one-night-deck-small-cauldron = Small Cauldron
    .about = Quick and sharp for a few. The Witch can hand anyone a wolf, herself included.
one-night-deck-fresh-bite = Fresh Bite
    .about = One wolf makes another, who may spend all day hunting for themselves.
one-night-deck-sleeping-wolves = Sleeping Wolves
    .about = One wolf has no idea who is on his side, and his friends must cover for him unasked.
one-night-deck-musical-chairs = Musical Chairs
    .about = Every card may move one seat along. Work out which way, and the rest follows.
one-night-deck-one-look-too-many = One Look Too Many
    .about = Whoever pries may change sides, so the best witness is also a suspect.
one-night-deck-odd-gifts = Odd Gifts
    .about = An artifact can overrule any card, and only its holder knows what it is.
one-night-deck-town-watch = Town Watch
    .about = Finding the wolf is half the job. A guard and a Hunter can still turn the vote.
one-night-deck-full-pack = Full Pack
    .about = Up to three wolves, and not all of them know it. For a big, loud table.
one-night-deck-longest-night = The Longest Night
    .about = Copies, bites, shields and artifacts all at once. For those who know every card.
classic-deck-first-game = First Game
    .about = A Seer, a Doctor and a Hunter, and little else to explain.
classic-deck-classroom = Classroom
    .about = For a big, loud room. Many players have a part, and most parts are played in the open.
classic-deck-town-hall = Town Hall
    .about = There is no Seer. The village has only its talk, its votes and a few who can prove themselves.
classic-deck-star-crossed = Star-Crossed
    .about = Cupid ties two fates together, so one vote can set off a chain of deaths.
classic-deck-false-prophets = False Prophets
    .about = The wolves have friends who lie for them, and even a true Seer can be wrong.
classic-deck-tangled-web = Tangled Web
    .about = Sides shift, lovers scheme, and somebody wants to be voted out. For tables that know the game.
