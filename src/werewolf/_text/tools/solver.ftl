### The solver

help-solve = Work out the chance of each card from what a player knows and what was claimed.
    .files = Game scripts or claim files, in JSON or TOML, or one file with one on each line.
    .as = Use what this player knows. In a claim file, that their own claim is true.
    .model = default allows for lies and mistakes; uniform ignores claims, and takes every deal and choice as equally likely.
    .effort = Where it must sample, four times the effort halves the error. Above 0, and up to 5.
    .json = Print one line of JSON for each game.

solve-onlooker = As an onlooker sees it:
solve-as = As { $player } sees it:
solve-wolf = Wolf
solve-honest = Claim true
solve-cards-one-night = Likeliest cards at dawn
solve-cards-classic = Likeliest cards
solve-no-wolf = The chance that no player is a wolf is { $chance }.
solve-conflict = { $count ->
        [1] What { $players } claims cannot be true.
        [2] { $players } cannot both be telling the truth.
       *[other] { $players } cannot all be telling the truth.
    }
solve-exact = Every possibility was counted.
solve-sampled = These chances come from a sample. Each is within { $points } points, 19 times in 20.

## Refusals

unknown-model = There is no model called "{ $model }".{ $hint } The models are { $known }.
bad-effort = The effort must be more than 0 and at most { $most }, not { $effort }.
claim-unknown-place = { $player }'s claim names "{ $name }", which is not at this table. The places are { $known }.
claim-unknown-card = { $player }'s claim names the card "{ $card }", which does not exist.{ $hint } The cards are { $known }.
claim-unknown-verb = { $player }'s claim says that they did "{ $does }", which no role does.{ $hint } The verbs are { $known }.
no-such-night = No game that this model allows could have gone this way.
somebody-passed = Somebody must have passed, and under the uniform model nobody does. The default model allows for it.
no-such-dawn = No night with this deck leaves these shields, face-up cards and artifacts.
review-too-soon = A game can be reviewed only once it is over.
not-a-question = This is neither a game script, with a "game" and its "players", nor a claim file, with a "game", "seats" and a "deck".
rounds-missing = A classic claim file needs "rounds", with an entry for each dawn so far.
rounds-unwanted = One Night has no "rounds".
not-dead = { $player } cannot be revived, not having died before that night.
shot-without-dying = { $player } cannot shoot, not having died for the first time in this round.
grief-without-dying = Nobody can die of grief for { $player }, who did not die in this round.
no-own-claim = { $player } has no standing claim, so this file does not say what they know.
own-claim-impossible = { $player }'s own claim cannot be true, so it cannot be what they know.
bad-sample-count = The count of games must be a whole number from 0 to { $most }, and { $given } is not.
no-sample = No game was found that gives this view. Either it is not from a game that was played, or it rests on something that cannot be drawn, such as a moderator's decree by night.
