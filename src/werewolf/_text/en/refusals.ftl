### Why something was not allowed. The keys reach programs as `why`, so they never change.

## Names

name-empty = A name cannot be empty.
name-has-controls = The name "{ $name }" holds an invisible control character.
name-reserved = "{ $name }" is the name of a center card. Pick another.
name-repeated = Two players are called "{ $name }".
name-too-long = A name can have at most { $most } characters.
name-taken = Somebody here is already called { $name }.
unknown-player = There is no player called "{ $name }".{ $hint } The players are { $known }.

## Decks and options

player-count = This game takes { $least } to { $most } players, not { $count }.
# $hint is one of these two, both or neither, so each brings its own space.
did-you-mean = {" "}Did you mean { $nearest }?
in-other-game = {" "}That belongs to the other game, { $game }.
unknown-card = There is no card called "{ $card }".{ $hint } The cards are { $known }.
repeated-card = A deck holds at most one { $card }, and this one has { $count }.
deck-size = { $players } players need { $needed } cards, and the deck has { $count }.
deck-all-wolves = Every card is on the wolves' side, so there is no game to play.
unknown-deck = There is no deck called "{ $name }".{ $hint }
two-decks = Give a deck's cards or its name, not both.
deck-not-for-table = This deck is for { $least } to { $most } players, and the table has { $count }. Pick another, or change its cards.
center-size = The center must have { $needed } cards, not { $count }.
unknown-game = There is no game called "{ $game }".{ $hint } The games are { $known }.
unknown-option = There is no option called "{ $option }".{ $hint } The options are { $known }.
bad-option-value = The option { $option } can be { $known }, not { $value }.

## Moves

game-over = The game is over.
nothing-to-do = { $player } has nothing to choose now.
must-act = { $player } must { $verbs }, and has not.
wrong-verb = { $player } cannot "{ $does }" now, only { $verbs }.{ $hint }
repeated-target = { $player } names the same target twice for "{ $does }".
wrong-targets = { $player } cannot "{ $does }" with { $count ->
        [0] no target
        [one] the target { $given }
       *[other] the targets { $given }
    }. It takes { $allowed }.
allowed-targets = { $count ->
        [0] no target
       *[other] { $count } of { $among }
    }

## Classic

wolf-count = { $players } players need 1 to { $most } wolves, and the deck has { $count }.
side-count = The wolves' side must be fewer than half of { $players } players: { $most } at most, and the deck has { $count }.
card-needed = A deck with the { $card } needs the { $needed } too.
cannot-proclaim = { $player } has no card to show: only the Mayor does.
not-holding = Only the player who has the phone in their hands can do that.
has-proclaimed = { $player } has shown that card already.
is-dead = { $player } is dead, or has been put out.
no-vow = { $player } is neither the Drunkard nor the Alpha, so cannot be marked.
not-aloud = Players are marked by hand only on a day that was played aloud.
other-game = This game has no such thing.
dead-are-silent = The dead may not speak while one of them could still be brought back.
no-gesture = There is no gesture called "{ $gesture }". The gestures are { $known }.
night-only = That can only be done at night.
gestures-by-day = Gestures are for the day.
remarks-by-day = You can ask, accuse or vouch only by day.
name-another = Name another player.
no-accusation = You have accused nobody today.
no-reading = That line can no longer be corrected. Say what you meant instead.
moderator-only = Only the moderator can do that.
moderator-stays = The moderator has seen every card, and keeps that seat until the game is over.
moderator-between-games = A new moderator can only start with a new game. The program can take over now.
seen-the-notebook = Nobody can hold a card and see the moderator's notebook in the same game.
needs-moderator = { $names } { $count ->
        [one] has
       *[other] have
    } no phone, which works only with one phone passed round, or in a classic game with a person as moderator.
one-phone-talk = This game is played on one phone, so say it aloud.
speaks-for-another = You cannot speak for that player.
no-device = That device is not at this table any more.
nobody-has-a-phone = No player has a phone, so the program could not ask anyone anything.
no-phone = { $name } has no phone here.
cards-for-everyone = Give one card for each player, and for nobody else.
nothing-to-undo = There is no earlier call to go back to.
not-introductions = The introductions are over.

## Rooms

no-table-yet = Nobody has opened a table yet.
no-game = This table has not finished a game number { $number }.
room-locked = The host has locked this table. Ask them to unlock it.
room-full = This table is full: it holds at most { $most } people.
no-such-seat = Nobody at this table is called "{ $name }".
no-takeover = That request is no longer waiting.
too-many-takeovers = The host has several requests to answer already. Try again in a moment.
bad-handoff = That code was already used or has expired. Ask for a new one.
not-seated = Only someone with a seat at the table can do that.
not-playing = You are watching this game, and hold no card in it.
host-only = Only the host can do that.
lobby-only = That can only be changed in the lobby, between games.
game-running = A game is being played. Finish or abandon it first.
no-game-running = No game is being played.
still-playing = { $name } holds a card in this game. Finish or abandon it first.
last-one-here = You are the only one here, so there is nobody to leave the table to.
remove-host = The host cannot be removed. Make someone else the host first.
not-at-night = That has to wait until morning.
day-only = Tokens can only be moved during the day.
no-token = There is no token number { $token }.
no-place = There is no place called "{ $place }" on the table.
bad-order = A seating order must name everyone at the table exactly once.
prompt-closed = Too late: that question has closed.
step-passed = The game has already moved on.
no-timer = There is no timer to change right now.
chat-empty = There is nothing to send.
chat-too-long = A message can have at most { $most } characters.
bad-settings = Those settings are not valid: { $cause }.
unknown-language = There is no language "{ $language }". The languages are { $known }.
night-times = The night's shortest time ({ $least } s) cannot be more than its longest ({ $most } s).

## The protocol

malformed = That message is not valid: { $cause }.
too-large = That request is too large: the limit is { $most } bytes.
hello-first = The first message must be a hello with a token.
id-reused = The id "{ $id }" was already used for a different command.
not-saved = The server could not save that. Try again. ({ $cause })
room-unreadable = The server cannot read this table from its store. ({ $cause })
server-fault = The server hit a fault, and nothing changed.
no-page = There is nothing at this address.
wrong-method = This address does not take that kind of request.

## Past a limit

too-deep = That is nested too deeply: the limit is { $most } levels.
too-fast = Too many messages. Wait a moment, then try again.
too-many-guesses = Too many wrong codes have come from your network. Wait a minute, then try again.
too-many-new-rooms = Too many tables have been opened from your network. Wait a minute, then try again.
too-many-rooms = This server holds as many tables as it may. Ask whoever runs it.
too-many-silent = Too many connections from your network have not said hello.
no-hello = The connection did not say hello in time.
too-many-watchers = Too many screens are watching this table.
server-full = This server has as many connections as it may. Try again later.
room-worn-out = This table has had as many moves as one may. Open a new one.
wrong-origin = That request came from a page on another site.
store-unreachable = The server cannot reach its database just now. Try again.
name-lookalike = That name looks too like { $name }, who is already here.
shot-first = That must wait until { $player } has shot or passed.
no-shot = { $player } has no shot to take here.
no-center-wolf = With { $card }, one more wolf card lies at center-4. It is listed last, but the last card here is { $last }.
unknown-artifact = There is no artifact called "{ $artifact }".{ $hint } The artifacts are { $known }.
repeated-artifact = There is only one { $artifact }.
