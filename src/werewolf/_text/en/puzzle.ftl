### Puzzles and their reasoning. A step is put together from whole sentences.

puzzle-no-level = There is no level “{ $level }”. Pick { $known }.
puzzle-no-such = There is no puzzle “{ $name }”. A puzzle goes by a day, such as 2026-03-14, or by a number from 1 to { $most }.
puzzle-not-found = That puzzle could not be made. Try another one.

puzzle-name =
    .ann = Ann
    .bo = Bo
    .cy = Cy
    .dee = Dee
    .eli = Eli
    .fay = Fay
    .gus = Gus
    .hal = Hal
    .ivy = Ivy
    .jo = Jo
    .kit = Kit
    .lou = Lou

puzzle-rule = Everyone else tells the truth about the card they were dealt and what they did. A liar moved no cards.
    .easy = One player was dealt the Werewolf, and is lying.
    .medium = Two players were dealt the Werewolves, and are lying.
    .hard = Three players are lying: two were dealt the Werewolves, and one the Minion.
puzzle-question = { $count ->
        [one] Who holds the Werewolf card at dawn?
       *[other] Who holds the two Werewolf cards at dawn?
    }

puzzle-step =
    .claims = { $count ->
        [one] { $names } claims to be { $card }.
       *[other] { $names } each claim to be { $card }.
    }
    .saw = By { $name }'s story, { $other } was dealt { $card }.
    .saw-center = By { $name }'s story, { $place } is { $card }.
    .woke = { $name } claims to have woken up as { $card }.
    .faked = { $count ->
        [one] { $names } is lying, so that swap never happened.
       *[other] { $names } are lying, so those swaps never happened.
    }
    .moved = { $count ->
        [one] { $names } really did swap
       *[other] { $names } really did both swap
    }, so { $name } ends with the card dealt to { $other }.
    .unmoved = Nobody moved { $name }'s card.
    .too-many = But the deck has only { $count ->
        [one] one { $role } card
       *[other] { $count } { $role } cards
    }.
    .denied = But { $name } claims to have been dealt { $card }.
    .unsaid = Anyone dealt that card would say so, yet { $name } claims to be { $card }.
    .unmet = They would have woken together, but { $name } claims not to have seen { $other }.
    .differ = One card cannot be both.
    .not-dealt = But { $name } is lying, and so was not dealt that card.
    .as-seen = As we saw, { $names } cannot both be telling the truth.
    .among = { $count ->
        [one] So at least one of { $names } is lying.
       *[other] So at least { $count } of { $names } are lying.
    }
    .truthful = { $count ->
        [one] { $names } is telling the truth.
       *[other] { $names } are telling the truth.
    }
    .lying = { $count ->
        [one] { $names } is lying.
       *[other] { $names } are lying.
    }
    .also-lying = { $count ->
        [one] { $names } is lying too.
       *[other] { $names } are lying too.
    }
    .so-truthful = { $count ->
        [one] So { $names } is telling the truth.
       *[other] So { $names } are telling the truth.
    }
    .so-lying = { $count ->
        [one] So { $names } is lying.
       *[other] So { $names } are lying.
    }
    .all-found = { $count ->
        [one] There is only one liar.
       *[other] That accounts for all the liars.
    }
    .too-many-liars = That makes too many liars.
    .just-enough = That leaves just enough players to be the liars.
    .too-few = That leaves too few players to be the liars.
    .impossible = That cannot be.
    .suppose-truthful = Suppose that { $names } is telling the truth.
    .suppose-lying = Suppose that { $names } is lying.
    .dealt-wolves = { $count ->
        [one] The Werewolf card was therefore dealt to { $names }.
       *[other] The Werewolf cards were therefore dealt to { $names }.
    }
    .no-swaps = Nobody moved a card.
    .idle-swap = { $name }'s swap does not change who holds a Werewolf.
    .wolf-swap = { $name }'s swap moves a Werewolf from { $start } to { $end }.
    .dawn = { $count ->
        [one] At dawn, { $names } holds the Werewolf card.
       *[other] At dawn, { $names } hold the Werewolf cards.
    }
    .not-wolf = So at dawn { $name } is { $card }, and no Werewolf.
