### Why a file was refused

## Text

file-unreadable = The file cannot be read: { $cause }.
file-empty = The file is empty.
file-encoding = Line { $line } is not UTF-8 or UTF-16 text. Save the file again, choosing UTF-8 as its encoding in place of ANSI or any other.
file-not-plain = This is a word processor's document or an archive. Save the script as plain text, in UTF-8.
file-outlandish = The file is far too large or too deeply nested to be a game script. { $limit }
file-limit =
    .file-size = A file of scripts may be up to { $most } MB.
    .size = A script may be up to { $most } MB.
    .depth = Brackets and dotted keys may go { $most } levels deep.
    .dots = Its keys may hold { $most } dots in all.
    .digits = A number may have { $most } digits.
    .entries = Apart from what is said or claimed, a list or table may have { $most } entries.
    .letters = Apart from what is said, a text may have { $most } characters.
    .marks = A text may have { $most } accents or symbols in a row.
no-room-for-reports = The reports cannot be kept in a temporary file until the last is ready: { $cause }.
file-of-games = The file holds { $count ->
        [1000] { $count } or more
       *[other] { $count }
    } scripts, one on each line. Pass them one at a time, as json.loads(line).
file-of-games-alone = The file holds { $count ->
        [1000] { $count } or more
       *[other] { $count }
    } scripts, one on each line. Give it on its own, with no other file.

## JSON and TOML

bad-json = This is not valid JSON at line { $line }, column { $column }, near `{ $near }`. { $advice }
bad-toml-line = This is not valid TOML at line { $line }. { $advice }
bad-toml = This is not valid TOML at line { $line }, near `{ $near }`. { $advice }
syntax =
    .backslash = Write a backslash in text as two.
    .colon = Put a colon between a key and its value.
    .comma = A comma or a closing bracket is missing here or just before, or a quote inside text needs a backslash.
    .curly = Type straight quotes (") on both sides of the text, in place of curly ones.
    .cut-short = The script ends too soon: a value or a closing bracket is missing.
    .equals = Write each entry as key = value, with double quotes round a key that has punctuation in it.
    .extra = More follows the end of the script. Remove it, or look for a closing bracket too many.
    .key = A key must come next. Put double quotes round one that has punctuation.
    .one-entry = Give each key = value a line of its own, with no comma after it. A quote inside text needs a backslash.
    .quotes = Text needs straight double quotes (") round it, and a comma needs a value before it.
    .table = A table's name needs a closing bracket, and double quotes if it has spaces, accents or punctuation, as in ["a/b"].
    .unclosed = A closing quote is missing, or the text holds a line break or a control character.
repeated-key = "{ $key }" is given twice.
repeated-key-at = On line { $line }: "{ $key }" is given twice. Keep one of them.
repeated-spelling = "{ $key }" is given twice, as "{ $first }" and as "{ $second }". Keep one of them.

## Fields

in-place = In { $place }: { $problem }
place-line = line { $number }
place-round = round { $number }
not-a-script = A game script is an object that names its "game" and its "players".
claims-not-a-script = This has "seats" and no "players", so it is a claim file, with no deal to replay. Give it to werewolf solve.
unknown-field = There is no field called "{ $field }".{ $hint } The fields are { $known }.
missing-field = The field "{ $field }" is missing.
misplaced-field = The field "{ $field }" is inside "{ $table }". Move it out: in TOML, to above the first [heading].
bad-field = The field "{ $field }" must be { $wanted }.
field-kind =
    .text = text, in quotes
    .switch = true, false or a name
    .words = a list of names, each in quotes
    .table = a table of keys and their values
    .tables = a list of entries, each with its own fields
not-text = The value for "{ $name }" must be text, in quotes.{ $nested ->
        [0] {""}
       *[1] {" "}In TOML, a name with a dot needs quotes too, and a field of the whole script goes above the first [heading].
    }

## Game scripts

repeated-action = { $player } is listed twice for "{ $does }".
acted-and-passed = { $player } is listed as both acting and passing.
not-their-action = { $player } ({ $role }) cannot "{ $does }" in the night{ $count ->
        [0] .
       *[other] , only { $verbs }.{ $hint }
    }
center-size-with-wolf = The center must have { $needed } cards, not { $count }: this deck lays a wolf card at center-4.
card-shielded = { $player } cannot "{ $does }": { $owner }'s card is shielded.
had-to-stop = { $player } cannot "{ $does }" again, having seen a card that ends the turn.
no-target-left = { $player } cannot "{ $does }": no card is left that it could reach.
no-artifact-listed = { $player } gives an artifact, and "artifacts" lists none for that.
not-a-lone-wolf = { $player } cannot look: a wolf may look only when alone, and with the option lone_wolf.

day-missing = The round before has no day. Only the last round may lack one.
said-and-marked = A day lists either what was "said" or who was "marked", not both.
two-actions = { $player } is listed twice in one night.
