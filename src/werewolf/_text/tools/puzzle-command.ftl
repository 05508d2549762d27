### `werewolf puzzle`

help-puzzle = Set a One Night puzzle: from the claims, work out who holds the Werewolf cards at dawn.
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
