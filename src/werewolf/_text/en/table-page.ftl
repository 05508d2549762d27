### Bots and claims on the pages. Messages here may use variables and selectors, and nothing else.

## Bots

practise = Practise alone, against bots
add-bot = Add a bot
fill-table = Fill with { $count } bots
tap-to-remove = Tap a bot to remove it.
remove-bot = Remove { $name }, a bot
is-bot = bot
character =
    .blunt = blunt
    .warm = warm
    .dramatic = dramatic
    .careful = careful
    .chatty = chatty
    .dry = dry
bot-says = { $name }: { $text }
level = { $name } plays as
level-deducer = Expert
level-novice = Beginner
level-llm = Language model

## Claims

claim = Claim
    .understood = Taken as a claim: { $text }
claims = Claims
claims-role = claims { $role }
claimed-role = “{ $role }”
day-claim = Bots cannot hear you, and they suspect silence. Tap Claim to tell your story.
no-claims = Nobody has made a claim.
claim-role-one-night = Say that you were dealt…
claim-role-classic = Say that you are…
claim-targets = As the { $role }, you picked…
claim-then = Then you picked…
claim-saw = { $place } had…
claim-woke = You woke up as…
claim-met = You saw…
    .nobody = Nobody
claim-your-artifact = Your artifact is…
claim-night = { $number }. { $deed }
    .any = You chose
claim-unsaid = Not saying
claim-answer =
    .not-found = Not the { $card }
    .found = The { $card }
    .villager = Not a wolf
    .werewolf = A wolf
claim-say = Say it
claim-withdraw = Take mine back

## The review

review = Could we have known?
    .working = Working out the odds…
    .odds = The chance that each was a wolf
    .moment = Moment
    .lie = False
    .public = To an onlooker
    .own = From your seat
    .wolf = wolf
    .first-lie = The first lie that could have been caught
    .sampled = These odds are sampled, and may be out by { $points } points.
percent = { $percent }%

## A deck's balance

balance = Village { $village }%, wolves { $wolves }%.
    .village = Favours the village.
    .wolves = Favours the wolves.
    .even = About even.
    .unsure = Too soon to say.
    .source = From { $games } games among bots, ±{ $points }. People play differently.
    .working = Bots are trying this deck, to see which side it favours…
    .too-slow = Bots take too long over this deck to say which side it favours.
