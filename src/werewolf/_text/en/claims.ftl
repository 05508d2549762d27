### Claims in the first person. A message's attributes are different ways to say the same thing, the plainest first.

# A role whose article is not the usual one can give it in its own words, as `says-GAME-CARD`.
claim-card = { $card ->
        [werewolf] a { $name }
        [villager] a { $name }
        [mason] a { $name }
       *[other] the { $name }
    }
claim-center = center { $number }
claim-that-card = that card
claim-withdrawn =
    .a = I take back what I said.
    .b = Forget what I told you.

## One Night

claim-dealt =
    .a = I was { $card }.
    .b = I started as { $card }.
    .c = I was dealt { $card }.
    .d = My card was { $card }.
    .e = I went to sleep as { $card }.
    .f = I started the night as { $card }.
    .g = I began as { $card }.
    .h = My starting card was { $card }.
    .i = I started out as { $card }.
    .j = Last night I was { $card }.
    .k = For my part, I was { $card }.
    .l = I went to bed as { $card }.
    .m = I was originally { $card }.
    .n = My role was { $card }.
    .o = This time I was { $card }.
    .p = I drew { $card }.
    .blunt-a = I was { $card }, full stop.
    .blunt-b = I was { $card }, plain and simple.
    .blunt-c = Look, I was { $card }.
    .warm-a = I was { $card }, my dears.
    .warm-b = Happy to share: I was { $card }.
    .warm-c = Friends, I started as { $card }.
    .dramatic-a = I was { $card }, and I don't care who knows it!
    .dramatic-b = Brace yourselves: I was { $card }!
    .dramatic-c = As darkness fell, I was { $card }!
    .careful-a = To be precise, I started as { $card }.
    .careful-b = At the deal, at least, I was { $card }.
    .careful-c = For the record, I was { $card }.
    .chatty-a = So, funny story, I was { $card }.
    .chatty-b = Ooh, my turn, I was { $card }.
    .chatty-c = Right, well, you see, I was { $card }.
    .dry-a = I was { $card }, for my sins.
    .dry-b = I was { $card }, of all things.
    .dry-c = For what it's worth, I was { $card }.
claim-copied-both =
    .a = I copied { $name }, who was { $card }.
    .b = I looked at { $name }'s card and became { $card }.
claim-copied-target =
    .a = I copied { $name }.
claim-copied-card =
    .a = I became { $card }.
claim-company-met =
    .a = I woke up with { $names }.
    .b = I saw { $names } awake too.
claim-company-alone =
    .a = I woke up alone.
    .b = Nobody else woke with me.
    .c = I woke alone.
claim-wolves-met =
    .a = I saw { $names } as { $count ->
            [one] the only wolf
           *[other] the wolves
        }.
claim-wolves-alone =
    .a = I saw no wolves.
    .b = There were no wolves to see.
    .c = There were no wolves.
claim-others-met =
    .a = I saw { $names } wake as { $role }.
claim-others-alone =
    .a = I saw nobody wake as { $role }.
claim-swapped =
    .a = I switched { $one } and { $other }.
    .b = I swapped { $one }'s card with { $other }'s.
    .c = I switched { $one } with { $other }.
    .d = I swapped { $one } and { $other }.
claim-swapped-one =
    .a = I switched { $name } with someone.
claim-gave =
    .a = I gave { $place } to { $name }.
    .b = I swapped { $place } with { $name }'s card.
claim-kept =
    .a = I took { $place } for myself.
# Left is to the next player in seating order.
claim-shifted-left =
    .a = I moved everyone else's card { $count ->
            [one] one seat
           *[other] { $count } seats
        } to the left.
claim-shifted-right =
    .a = I moved everyone else's card { $count ->
            [one] one seat
           *[other] { $count } seats
        } to the right.
claim-drank =
    .a = I took { $place }.
    .b = I traded with { $place }, so I could be anything.
    .c = I swapped my card for { $place }.
    .d = I took { $place }, sight unseen.
    .e = I swapped with { $place }.
    .f = I switched my card with { $place }.
claim-robbed-both =
    .a = I robbed { $name } and saw { $card }.
    .b = I took { $name }'s card, and it was { $card }.
    .c = I robbed { $name } and got { $card }.
    .d = I stole { $name }'s card and got { $card }.
    .e = I robbed { $name }, who was { $card }.
    .f = I robbed { $name } and became { $card }.
claim-robbed-target =
    .a = I robbed { $name }.
claim-robbed-card =
    .a = The card I took was { $card }.
claim-woke-same =
    .a = I still was when I woke.
    .b = I still am.
    .c = I checked, and I still am.
    .d = I woke up unchanged.
    .e = My card hadn't changed.
    .f = I checked at dawn, and I still was.
    .g = I looked again, and my card hadn't changed.
    .h = My card didn't change.
claim-woke-changed =
    .a = I woke up as { $card }.
    .b = By morning I had { $card }.
    .c = I woke as { $card }.
    .d = I ended up as { $card }.
claim-looked-both =
    .a = I looked at { $name }'s card and saw { $card }.
    .b = I checked { $name }, who was { $card }.
    .c = I peeked at { $name } and found { $card }.
claim-looked-target =
    .a = I looked at { $name }'s card.
claim-center-pair =
    .a = I saw { $first } at { $one } and { $second } at { $other }.
    .b = I looked in the middle: { $one } was { $first }, { $other } was { $second }.
    .c = In the middle I saw { $first } at { $one } and { $second } at { $other }.
claim-center-twins =
    .a = I saw { $first } at { $one } and another at { $other }.
    .b = I looked in the middle: { $one } was { $first }, and so was { $other }.
claim-protected =
    .a = I shielded { $name }.
    .b = I put the shield on { $name }'s card.
claim-bit =
    .a = I gave { $name } the center wolf.
    .b = I bit { $name }.
claim-turned =
    .a = That made me { $card }.
claim-revealed-both =
    .a = I turned over { $name }'s card, and it was { $card }.
    .b = I revealed { $name }, who was { $card }.
claim-revealed-target =
    .a = I turned over { $name }'s card.
claim-revealed-card =
    .a = The card I turned over was { $card }.
claim-bestowed =
    .a = I gave { $name } an artifact.
    .b = I put an artifact on { $name }'s card.
claim-bestowed-own =
    .a = I gave myself an artifact.
claim-artifact =
    .a = My artifact is the { $artifact }.
    .b = I got the { $artifact }.
claim-peeked-both =
    .a = I looked at { $name } and saw { $card }.
claim-peeked-target =
    .a = I looked at { $name }.
claim-peeked-card =
    .a = I saw { $card }.

## Classic

claim-am =
    .a = I'm { $card }.
    .b = I am { $card }.
    .c = My card is { $card }.
    .d = I was dealt { $card }.
    .e = My role is { $card }.
    .f = The truth is, I'm { $card }.
    .g = For my part, I'm { $card }.
    .h = So you know, I'm { $card }.
    .i = Cards on the table: I'm { $card }.
    .j = As it happens, I'm { $card }.
    .blunt-a = I'm { $card }, full stop.
    .blunt-b = Look, I'm { $card }.
    .warm-a = I'm { $card }, my dears.
    .warm-b = Hand on heart, I'm { $card }.
    .dramatic-a = I am { $card }, and I always have been!
    .dramatic-b = Hear me, village: I am { $card }!
    .careful-a = For the record, I'm { $card }.
    .careful-b = To be quite clear, I'm { $card }.
    .chatty-a = Well, the thing is, I'm { $card }.
    .chatty-b = Between you and me and everyone, I'm { $card }.
    .dry-a = I'm { $card }, for my sins.
    .dry-b = For what it's worth, I'm { $card }.
claim-checked-wolf =
    .a = I checked { $name }: a wolf.
    .b = I asked about { $name }, and { $name } is a werewolf.
    .c = I looked into { $name } and found a wolf.
    .d = I checked { $name }, who is a werewolf.
    .e = I looked at { $name } and saw a wolf.
    .f = I inspected { $name } and got a wolf.
claim-checked-clear =
    .a = I checked { $name }: not a wolf.
    .b = I asked about { $name }, who is no werewolf.
    .c = I looked into { $name } and found no wolf.
    .d = I checked { $name }, who is clear.
    .e = I looked at { $name }, who is not a wolf.
    .f = I inspected { $name }, who is innocent.
claim-checked-unsaid =
    .a = I checked { $name }.
claim-then-wolf =
    .a = Then { $name }: a wolf.
    .b = Next { $name }, who is a werewolf.
    .c = Then I checked { $name }, who is a wolf.
claim-then-clear =
    .a = Then { $name }: not a wolf.
    .b = Next { $name }, who is clear.
    .c = Then I checked { $name }, who is no wolf.
    .d = Then I asked about { $name }, who is innocent.
claim-then-unsaid =
    .a = Then { $name }.
claim-chose-protected =
    .a = I protected { $names }.
    .b = I watched over { $names }.
claim-chose-poisoned =
    .a = I poisoned { $names }.
claim-chose-revived =
    .a = I brought back { $names }.
claim-chose-linked =
    .a = I made { $names } lovers.
    .b = I paired { $names }.
claim-scried-found =
    .a = I asked about { $name }, who is { $card }.
claim-scried-not-found =
    .a = I asked about { $name }, who is not { $card }.
claim-chose-other =
    .a = At night I picked { $names }.
