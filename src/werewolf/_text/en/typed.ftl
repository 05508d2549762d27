### What people type that bots understand, beside the wordings of claims.ftl and remarks.ftl.
### The English is what a form is taken for. The other languages give their forms, one to a line, in which (a|b) is either
### and ? makes the letter or the brackets before it optional. Case, accents, spaces and a card's article do not count.

typed-statements =
    .dealt = I was { $card }.
    .am = I am { $card }.
    .now = I am { $card } now.
    .still = I am still { $card }.
    .not = I am not { $card }.
    .robbed = I robbed { $name }.
    .traded = I switched with { $name }.
    .swapped = I switched { $one } and { $other }.
    .drank = I took { $place }.
    .looked = I checked { $name }.
    .peeked = I looked at { $name }.
    .center = I looked at the center.
    .center-pair = I saw { $first } and { $second } in the center.
    .protected = I protected { $name }.
    .healed = I healed { $name }.
    .fellows = I am a { $role }. I woke up with { $name }.
    .is = { $name } is { $card }.
    .thinks = I think { $name } is { $card }.
    .was = { $name } was { $card }.
    .is-not = { $name } is not { $card }.
    .lay = { $place } was { $card }.
    .accuses = I suspect { $name }.
    .votes = I vote for { $name }.
    .trusts = I trust { $name }.
    .innocent = { $name } is innocent.
    .joke = Just kidding.

# Only straight after something that was understood.
typed-sequels =
    .it-was = It was { $card }.
    .it-was-not = It was not { $card }.
    .saw = I saw { $card }.
    .pair = I saw { $first } and { $second }.

# Only at the start of a line, since they do not say who is meant.
typed-openings =
    .was = I was { $card }.

# A name before or after one is whom it is put to.
typed-questions =
    .was = What were you?
    .was-named = What was { $name }?
    .suspect = Who do you suspect?
    .suspect-named = What do you make of { $name }?
    .why = Why do you think so?
    .why-named = Why { $name }?
    .why-me = Why me?
    .vote = How will you vote?
    .summary = Where do we stand?

# A card that is named by itself.
typed-bare = { $role }.

# articles: Before a card's name.
# endings: After a card's name.
# belongings: Before these, a player's name may end in an s.
# ands: Within a list.
# joins: Between two clauses.
# fillers: They change nothing, wherever they stand.
# hedges: A sentence with one of these reports, supposes or denies, and is not read.
# asking: A line with one of these may be a question, even with no question mark.
typed-words =
    .articles = the, a, an
    .endings = s
    .belongings = card
    .ands = and
    .joins = and, but, because
    .fillers = well, okay, honestly
    .hedges = says, said, if
    .asking = who, why, what, how, which
