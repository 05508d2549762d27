"""Files and decks are read as people write them. None of these makes a difference:

- A byte-order mark, the kind of line end, or a code fence round the whole.
- Between values: no-break spaces, full-width punctuation, comments, trailing commas, and line ends inside `{ }`.
- How a center card is named, unless a player has that name: `Card 1`, `middle 1`, `C1`, `first center card`, `1号底牌`.
- In a player's name: invisible marks, how an accent is composed, and the style of an apostrophe or a dash.
- How a switch is written: `True`, `"yes"`, `"on"`, `"0"`.
- Brackets round a list of one, `null` for a field that is left out, and in TOML the quotes on a key.

These are refused, since they could mean two things: a key or a player given twice in two spellings, a player called
`Centre 1`, a straight quote paired with a curly one, and a TOML field of the whole script below a `[heading]`.
"""
