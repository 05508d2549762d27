### werewolf simulate, balance and tournament

help-lab =
    .game = one-night or classic.
    .players = How many players.
    .deck = Every card, with commas between, as in "2x Werewolves, Seer, 3 Villagers". An Alpha Wolf's center wolf comes last. By default, the suggested deck.
    .option = A rule option, such as end_at_parity=true. May be repeated.
    .bots = Who plays: deducer, novice, random, lottery, llm, your own module:Class, or a name from --models.
    .village = Who plays the cards dealt to the village, in place of --bots.
    .wolves = Who plays the cards dealt to the wolves' side, in place of --bots. The Tanner is on neither.
    .seed = The same seed plays the same games. By default, a new one.
    .jobs = How many processes. By default, one for each core.
    .artifacts = The artifacts in a Curator's pile, with commas between, or none. By default, all six.
    .records = Write each game to this file with its talk and its model calls, and go on from the file if it exists.
    .models = A TOML file with a table for each language model. Its name can then stand for a bot.
    .concurrency = The most requests in flight at once, up to 512. By default, 8 with --models.
    .cap-tokens = Stop once the models have used this many tokens, counting earlier runs on the same records. Reaching a cap is no error.
    .cap-cost = Stop once the models have cost this much, at the prices in the models file.
    .json = Print JSON.
help-simulate =
    Let bots play many games, and tell who won.

    Ctrl-C reports what has been played, and exits with status 130. A bot or a model that fails ends the run with status 2.
    .games = How many games to play.
    .scripts = Write every game to this file, one JSON script a line.
help-balance =
    Rank the decks that you can make by how even they are when bots play them.

    It stops and exits as `simulate` does.
    .own = The cards you have; villager=3 is three of them. By default, one box and one of each of --roles.
    .box = A further box that you have, such as daybreak.
    .include = Cards that every deck must have.
    .exclude = Cards that no deck may have.
    .top = How many decks to rank.
    .games = How many games measure each of them. The search takes up to twice as many again.
    .plot = Draw the ranking into this .png, .svg or .pdf file.
help-tournament =
    Play bots against one another on the same deals, with the seats rotated.

    It stops and exits as `simulate` does.
    .entrants = Two or more of deducer, novice, random, lottery, llm, your own module:Class, and the names from --models.
    .deals = How many deals in all. Each is played once for each entrant.
    .state = Keep the score in this file, and go on from it if it exists.

lab-playing = Playing
lab-spending = { $tokens } tokens
    .priced = { $tokens } tokens, costing { $cost }
lab-stopped = Stopped early.
    .cap-tokens = Stopped at the cap on tokens.
    .cap-cost = Stopped at the cap on cost.
    .failure = Stopped early, by a failure.
lab-resume = Run the same command to go on from here.
    .capped = Raise the cap and run the same command to go on from here.
    .unkept = Give --records FILE to play a run that can be resumed.
lab-between = { $low } to { $high }
lab-heading =
    .team = Team
    .card = Card dealt
    .cards = Cards
    .entrant = Entrant
    .wins = Wins
    .lead = Lead
    .interval = 95% interval
    .rounds = Rounds
    .games = Games
    .counter = Counted by the bots
    .count = Total
    .model = Model
    .calls = Calls
    .prompt-tokens = Prompt tokens
    .completion-tokens = Completion tokens
    .cost = Cost
lab-side =
    .village = Village
    .wolves = Wolves
    .tanner = Tanner
    .lovers = Lovers
    .nobody = Nobody

simulate-played = Games played: { $games }, with seed { $seed }.
simulate-rounds = A game lasted { $mean } rounds on average.

balance-played = Possible decks: { $decks }. Games played: { $games }, with seed { $seed }.
balance-shared = Every deck here also has: { $cards }
balance-center-wolf = { $cards } (center wolf: { $card })
balance-suggested = { $cards } (suggested)
balance-note =
    Lead is the village's win rate less the wolves', in points, so 0 is even.
    Decks whose intervals overlap may be as even as each other.
    These figures come from bots. People play differently.
balance-plot =
    .title = The most even { $game } decks for { $players } players, as bots play them
    .axis = Village's win rate less the wolves', in points, with 95% interval
    .wolves = ← Favours the wolves
    .village = Favours the village →

tournament-played = Deals played: { $deals }, in { $games } games, with seed { $seed }.
tournament-resumed = Deals from earlier runs: { $deals }.
tournament-side =
    .village = Dealt a village card
    .wolves = Dealt a wolves' card
    .tanner = Dealt the Tanner
tournament-note =
    Lead is an entrant's win rate less the others' with the same hands, in points.
    The intervals allow for games that share a deal.
tournament-no-state = Give --state FILE to play a tournament that can be resumed.
