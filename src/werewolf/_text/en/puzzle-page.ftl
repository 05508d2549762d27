### The puzzle's page. Messages here may use variables and selectors only.

way-puzzle = Puzzle of the day
    .about = Play alone: find the wolves from what the table claims.

puzzle-numbered = Puzzle { $number }
puzzle-level = Level
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .solved = solved
puzzle-streak = { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
puzzle-dealing = Dealing the cards…
puzzle-retry = Try again
puzzle-the-rule = The rule and the deck
puzzle-cards = What each card does
    .about = Three of these lie in the center. A player acts as the card they were dealt, even once it has been swapped away.
puzzle-claims = What they say
    .about = Tap a pencil to note who is truthful or lying.
puzzle-note =
    .none = Your note on { $name }: none
    .truthful = Your note on { $name }: truthful
    .lying = Your note on { $name }: lying
puzzle-really = A lie. Dealt: { $role }
puzzle-pick = { $count ->
        [one] Pick one player
       *[other] Pick two players
    }
    .more = Pick one more
puzzle-accuse = Accuse { $names }
puzzle-wrong = It cannot be { $name }.
    .proof = How we know that
puzzle-hint = Hint
    .title = How to begin
puzzle-give-up = Show the answer
puzzle-outcome = { $count ->
        [one] { $names } holds the Werewolf card at dawn.
       *[other] { $names } hold the Werewolf cards at dawn.
    }
    .alone = Solved, first try!
    .helped = Solved!
    .shown = The answer
puzzle-reasoning = How to tell
puzzle-night = The true night
    .dawn = The cards as they lie at dawn.
puzzle-others = And the others?
puzzle-why-not = Why not { $name }?
puzzle-another = Another one
puzzle-harder = A harder one
puzzle-today = Today's puzzle
puzzle-link = Send this puzzle to a friend
    .copy = Copy
    .copied = Link copied.
    .selected = The link is selected. Copy it from your browser's menu.
