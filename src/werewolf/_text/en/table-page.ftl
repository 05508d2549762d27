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

## Talking with taps

ask = Ask
    .title = Ask or accuse
    .who = Who is speaking?
    .whom = To whom?
    .to = Say to { $name }
say =
    .was = What were you?
    .suspect = Who do you suspect?
    .why = Why?
    .vote = How will you vote?
    .accuse = Accuse { $name }
    .retract = Take back my accusation
    .vouch = Vouch for { $name }
    .summary = Ask the table to sum up
reading = Understood as: { $text }
    .nothing = The bots could make nothing of that.
    .ask = Ask with a tap
    .change = Change my claim
    .withdraw = Not what I meant
for-you = Said to you
    .claim = Answer
    .close = Put away
day-ask = Who is a wolf? Tap a player to ask, accuse or mark a guess.
day-claim = Bots cannot hear the room. Tap Claim to tell them your story.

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

balance = Village { $villageLow }–{ $villageHigh }%, wolves { $wolvesLow }–{ $wolvesHigh }%.
    .village = Favours the village.
    .wolves = Favours the wolves.
    .even = About even.
    .unsure = Too soon to say.
    .source = From { $games } bot { $games ->
        [one] game
       *[other] games
    }. People play differently.
    .working = Bots are trying this deck, to see which side it favours…
    .too-slow = Bots take too long over this deck to say which side it favours.
