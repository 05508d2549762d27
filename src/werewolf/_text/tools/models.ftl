### Named language models, and who may seat one

help-models = Language models, which cost you money
    .models = A TOML file with a table for each language model, which the lobby then offers by name.
    .model-key = The key that lets a program, or another host, seat a model: 16 to 200 letters, digits, - or _. Your own host link does too. By default it is made once and kept beside a SQLite store.
    .anyone-seats-models = Let every host seat a model, with no key.

models-link = To seat the language model, open this before you sit down. Keep it to yourself: { $url }
bad-model-key = { $source } must hold 16 to 200 ASCII letters, digits, hyphens or underscores.
model-gone = A room has a seat for the model { $name }, which is not in the models file. A built-in bot plays it.
route-bot-levels = Lists the levels of bot that this token may seat.

## The models file

models-none = There is no model here. Give each a table, such as [small], with its url and model.
model-not-a-table = "{ $name }" is not in a model's table. Put a name above it, such as [small].
model-bad-name = A model's name has at most 40 letters, digits, spaces and the marks . + / - _, and starts with a letter or a digit.
model-name-taken = This name cannot be told from { $other }. Choose another.
model-dotted-name = A name with a dot in it needs quotes, as in ["{ $name }"]. Each model is a table at the top of the file.
model-unknown-field = There is no setting called "{ $field }".{ $hint } The settings are { $known }. Further fields of a request go in extra.
model-bad-field = "{ $field }" must be { $wanted }.
model-field =
    .url = text, such as "http://127.0.0.1:8080/v1"
    .model = the name by which the endpoint knows the model, in quotes
    .key = the name of an environment variable, in quotes
    .temperature = a number from 0 to 100
    .top-p = a number from 0 to 1
    .max-tokens = a whole number from 1 to 10,000,000
    .reasoning-tokens = a whole number from 0 to 10,000,000
    .scratchpad = true or false
    .schema = true or false
    .talk-characters = a whole number, at least 0
    .system = text
    .prompt = text
    .extra = a table of values that JSON can hold
    .price = what a million tokens cost, as in {"{"} prompt = 0.15, completion = 0.6 {"}"}
    .timeout = a number of seconds, above 0 and at most 3600
    .concurrency = a whole number, at least 1
model-url-too-long = "url" must be the base address. Leave /chat/completions off its end.
model-key-field = "{ $field }" is not allowed. Put the key in an environment variable, and name that, as in key = "OPENAI_API_KEY".
model-key-not-a-variable = "key" must be the name of an environment variable that is set, such as "OPENAI_API_KEY", and never the key itself.
model-key-unset = The environment variable { $name }, which "key" names, is not set.
model-key-in-settings = The key is also written in another of the model's settings, which records and logs may show. Take it out.
model-unknown-part = "{ $field }" has no placeholder called "{ $part }".{ $hint } It may hold { $known }, each in braces.
model-no-task = "prompt" must hold {"{"}task{"}"}, or the model would not know what is asked.
model-extra-taken = "extra" cannot hold "{ $field }". It is a setting of its own, or one that the game decides.
model-status = { $status ->
        [0] The endpoint of { $name } cannot be reached. Check its url.
        [200] The endpoint of { $name } took the request, and then sent an error or something other than a chat completion.
        [401] The endpoint of { $name } answered 401. Check its key.
        [402] The account behind { $name } has run out of credit.
        [404] The endpoint of { $name } answered 404. Check its model, and its url, which usually ends in /v1.
       *[other] The endpoint of { $name } answered { $status }.
    }
model-warning =
    .timeout = { $name } took too long. Raise its timeout, or lower its concurrency.
    .rate-limit = The endpoint of { $name } is limiting requests. A lower concurrency may help.
    .field = The endpoint of { $name } refuses { $fields }. Change that in the models file.
    .left-out = The endpoint of { $name } answers only without { $fields }, so requests leave that out.
    .context-full = The prompt and the limit of tokens do not fit the context of { $name }, even with the talk cut short. Give it a larger context, or a lower max_tokens.
    .cut-off = A reply of { $name } was cut off. If that happens often, raise its max_tokens or its reasoning_tokens.
    .empty = { $name } gave an empty reply.
    .unreadable = { $name } gave a reply that could not be read.
    .illegal = { $name } chose something that was not allowed.
    .filtered = A reply of { $name } was withheld by a filter.

## What the model may choose: a dying shot, and a role's action by each of its effects

llm-shoot = Your task: you have just died, and may shoot one player.
llm-deed =
    .shoot = shoot { $targets }
    .copied = copy the card of { $targets }
    .looked = { $count ->
            [0] look at what you picked before
           *[other] look at { $targets }
        }
    .inspected = ask about { $targets }
    .own = look at your own card
    .robbed = rob { $targets }
    .swapped = exchange the cards of { $targets }
    .drank = take { $targets }
    .gave = exchange the card that you picked before with that of { $targets }
    .shifted = move every other player's card { $places } { $way ->
            [left] to the left, which is onward in seating order
           *[right] to the right, which is back in seating order
        }
    .shielded = put a shield on the card of { $targets }
    .bit = exchange center-4, unseen, with the card of { $targets }
    .revealed = turn over the card of { $targets }
    .bestowed = give an unseen artifact to { $targets }
    .linked = make lovers of { $targets }
    .scried = ask whether { $targets } holds the card that you seek
    .killed = kill { $targets }
    .protected = protect { $targets }
    .saved = save { $targets }
    .poisoned = poison { $targets }
    .revived = bring back { $targets }
llm-further =
    .link = Lovers know each other, but not each other's cards, and when one dies so does the other. If one is a wolf and the other is not on the wolves' side, they win together as the last two alive.
    .helper = The { $card } wins with the wolves but is not one: the wolves do not know who it is and may kill it, and a Seer finds no wolf. The village wins once the wolves themselves are dead.
    .loner = The game goes on after the { $card } is voted out, so that vote costs the village only a day.
    .turns = Only the wolves and the { $card } are told of a turning. Everyone else sees a night with no victim and no save, and an earlier "not a wolf" may be out of date.
    .proclaims = The { $card } shows the card by saying "I am the { $card }". The moderator announces it, so a claim that is not announced is false.
llm-now = You have been turned, and are now: { $card }. { $goal }
