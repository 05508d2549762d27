### Bots and claims in a room

## One for every seat that a room has. They are short, and unlike people's names.

bot-seat-names = Acorn, Basil, Cress, Dill, Elder, Flax, Gorse, Hops, Kale, Leek, Moss, Nettle, Onion, Pippin, Quince, Radish, Sloe, Tansy, Vetch, Walnut, Yarrow, Barley, Clover, Damson, Endive, Fennel, Ginger, Lentil, Mallow, Nutmeg, Sorrel, Turnip, Teasel, Medlar, Lichen, Marrow, Bramble, Burdock, Chicory, Juniper, Mustard, Parsnip, Pumpkin, Rhubarb, Thistle, Foxglove, Hazelnut, Inkcap, Kelp, Zinnia

no-seat-for-bot = Every seat in this game is taken.
not-a-bot = { $name } is a person, not a bot.
unknown-level = There is no bot level "{ $level }". The levels are { $known }.
bots-need-phones = A language model cannot play on one phone passed round, since the time it takes would tell of its card. Change its level, or pick another way to play.
claims-by-day = Claims can only be made by day.
no-claim = You have made no claim to withdraw.
bad-claim = A claim needs real cards, and at most { $most } details of each kind.

## The review

review-claim = { $name }: “{ $words }”
review-after-start = Before anyone spoke.
review-after-dawn = At dawn on day { $round }.
review-after-vote = After the vote on day { $round }.
review-no-lie = { $count ->
        [0] Nobody made a claim, so there was no lie to catch.
       *[other] Every claim was true.
    }
review-no-catch = There were false claims, but none that an onlooker could have proved false.
review-catch = { $claim } { $count ->
        [0] That could not have been true, whatever anyone else said.
       *[other] That could not be true along with the word of { $names }.
    }
review-suspect = { $percent ->
        [0] By the end you had no reason to take anyone else for a wolf.
       *[other] By the end your best guess was { $name }, at { $percent }%, { $right ->
            [yes] and that was a wolf.
           *[no] but that was no wolf.
        }
    }
review-your-catch = { $count ->
        [0] What you knew was enough to catch { $name } out.
       *[other] With what you knew, what { $name } said did not fit the word of { $names }.
    }
review-own-wolf = You were a wolf yourself. By the end an onlooker would have put that at { $percent }%.

## Refusals at a table that has lost someone, or has a person as moderator

not-away = { $name } is here, and so is dealt in.
one-phone-seals = On one phone, an answer ends the turn, so it has to be sealed.
some-have-no-phone = The program cannot take over, since it could not ask { $names }, who would need a phone.
no-vote-open = Hands are counted only during the day's talk.
nothing-to-take-back = There is nothing to take back.
