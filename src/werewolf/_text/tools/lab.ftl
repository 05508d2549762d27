### The lab's seats, and what it refuses

lab-names = Ann, Bo, Cy, Dee, Eli, Fay, Gus, Hal, Ivy, Jo, Kit, Lou, Max, Nan, Oz, Pia, Quin, Ray, Sue, Tom, Una, Vic, Wes, Xia, Yan, Zoe, Abe, Bea, Cal, Dot, Ed, Flo, Gil, Hana, Ike, Jan, Kai, Liv, Mo, Ned

lab-too-few = "{ $name }" must be at least 1, not { $count }.
lab-too-many-jobs = There can be at most { $most } jobs, not { $count }.
lab-too-concurrent = There can be at most { $most } requests at once, not { $count }.
lab-bad-cap = A cap on cost must be above 0, not { $given }.
lab-no-price = A cap on cost needs a price for every model, and { $name } has none. Give it one in the models file, of 0 if it is free, or cap the tokens.
lab-same-file = The records need a file of their own, and { $file } is named twice.
lab-model-failed = The run cannot go on. { $problem }
lab-bad-option = Give an option as NAME=VALUE, not "{ $given }".
lab-bad-copies = Give copies of a card as CARD=NUMBER or NUMBER CARD, up to { $most }, not "{ $given }".
deck-too-long = A list of cards may hold at most { $most }.
lab-not-a-list = Give a list of names, not the one string "{ $given }".
lab-not-a-bot = A bot is a name or an instance of werewolf.bots.Bot, not { $given }.
lab-empty-seats = There is no bot for { $players }.
lab-unwritable = Cannot write to { $file }: { $cause }.
lab-unreadable = Cannot read { $file }: { $cause }.

## Bots and workers that fail

lab-bot-failed = In game { $number } of seed { $seed }: { $problem }
bot-raised = The bot { $bot }, playing { $player } ({ $card }), raised { $detail }.
bot-illegal = The bot { $bot }, playing { $player } ({ $card }), made an illegal choice. { $detail }
bot-no-choice = The bot { $bot }, playing { $player } ({ $card }), must return a Choice with a tuple of names as its targets, not { $detail }.
bot-no-remark = The bot { $bot }, playing { $player } ({ $card }), must return None or a Remark by that player, not { $detail }.
bot-bad-tally = The tally() of the bot { $bot } must return a dict of counts: { $cause }.
lab-unsendable = A bot cannot be sent to another process: { $cause }. Name it as module:Class, or use one job.
lab-no-workers = Cannot start another process: { $cause }. Use fewer jobs.
lab-worker-lost = A worker process ended with status { $status } while it played { $bots }. One job may show why. A script that defines a bot must call the lab under if __name__ == "__main__".

## Balance

balance-in-and-out = The card { $card } is both included and excluded.
balance-not-owned = You include { $wanted } of { $card }, but own { $owned }.
balance-too-many = { $players } players need { $needed } cards, and you include { $count }.
balance-too-few = { $players } players need { $needed } cards, and only { $count } of yours can be used.
balance-unknown-box = There is no further box called "{ $box }". { $count ->
        [0] This game has none.
       *[other] This game has { $known }.
    }
balance-no-deck = These cards make no deck for { $players } players that has both sides in it and can be played.
plot-format = Cannot draw into { $file }: its name must end in { $formats }.
plot-no-folder = Cannot draw into { $file }: there is no folder { $folder }.
plot-extra-missing = Plots need matplotlib. Install the plot extra: pip install "werewolf-table[plot]".

## Tournaments

tournament-too-few = A tournament needs at least two entrants, not { $count }.
tournament-repeated = The bot { $bot } is entered twice.
tournament-damaged = { $file } is damaged, or is not the state of a tournament. It was left untouched. Name another file to start again.
tournament-newer = { $file } was written by a newer Werewolf Table. Upgrade to go on with it. It was left untouched.
tournament-longer = { $file } already holds { $played } deals, so ask for at least that many, not { $deals }.

## Going on with a run, from its state or its records. $kind is "simulation" or "tournament".

run-of-other-kind = { $file } holds a { $kind }, which this is not. It was left untouched. Name another file.
tournament-changed = { $file } holds a { $kind } with { $part } { $old }, not { $new }. It was left untouched. Go on as before, or name another file.
tournament-part =
    .game = the game
    .players = a player count of
    .deck = the deck
    .options = the options
    .left-out = these artifacts left out:
    .sides = the bots
    .entrants = the entrants
    .seed = the seed
tournament-code-changed = The source file of { $bot } has changed since the { $kind } in { $file } began, and the scores of two versions must not be mixed. It was left untouched. Name another file to start again.
tournament-role-changed = The role { $role } has changed since the { $kind } in { $file } began, and the scores of two versions must not be mixed. It was left untouched. Name another file to start again.
run-model-changed = { $file } holds a { $kind } in which the model { $bot } had { $old }, not { $new }. It was left untouched. Go on as before, or name another file.
records-newer = This record was written by a newer Werewolf Table. Upgrade to read it.
records-not-utf8 = { $file } was saved as UTF-16. Save it as UTF-8.
records-not-a-record = This is not the record of a game, as --records writes it: { $cause }.
records-damaged = This is not a whole line of JSON, as --records writes it.
records-in-use = Another run is writing to { $file }. Wait for it to end, or name another file.
records-of-no-run = { $file } holds games that were not played in the lab. It was left untouched. Name another file.
records-repeated = { $file } holds game { $number } twice. It was left untouched. Remove one, or name another file.
records-longer = { $file } already reaches game { $last }, and this run would end at game { $games }. It was left untouched. Ask for more, or name another file.

## Finding a bot

unknown-bot = There is no bot called "{ $bot }".{ $hint } The bots are { $known }.
bot-other-game = The bot { $bot } cannot play { $game }, only { $games }.
bot-unusable = The bot { $bot } cannot be loaded: { $cause }.
no-bot-in-module = The module { $module } has no class that derives from werewolf.bots.Bot.
