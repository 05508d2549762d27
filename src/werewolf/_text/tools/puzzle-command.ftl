### `werewolf puzzle`

help-puzzle =
    Set a One Night puzzle: from the claims, work out who holds the Werewolf cards at dawn.

    JSON gives its `level`, `name`, `rule` and `question`; the `deck`, the `seats`, and in `cast` an id for each that is the same in every language; the `claims` as data and as `said`; the `solution`; and with --answer, `right`. A solution has the `answer`, its `reasoning`, `why_not` for each other player, and the true night as `dealt`, `night` and `cards`. A step of reasoning has `text`, and those whom it shows to be `truthful` or `lying`; a supposition also has the steps that would `follow`, and ends with `so`.
    .which = A day such as 2026-03-14, a puzzle's number, or "new" for a fresh one. By default, today's.
    .level = easy, medium or hard.
    .answer = The players whom you accuse, with commas between.
    .reveal = Show the reasoning and the true night.
    .json = Print the puzzle and its solution as one line of JSON.

puzzle-told =
    .title = Puzzle { $name }, { $level }
    .deck = The deck, in wake order: { $cards }.
    .how = Give your answer like this, or use --reveal:
    .right = That's right! Here is how to tell:
    .reasoning = Here is how to tell:
    .wrong = It cannot be { $name }:
    .changed = { $place }: { $card } (dealt { $dealt })
puzzle-answer-size = The answer to this puzzle is { $count ->
        [one] one player
       *[other] { $count } different players
    }, and you named { $given }.
