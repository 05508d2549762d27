"""The decks that puzzles are dealt from. Changing one changes the puzzles that people have shared."""

_VILLAGES = (
    "seer robber troublemaker insomniac mason mason villager",
    "seer robber troublemaker mason mason villager villager",
    "seer robber troublemaker insomniac villager villager villager",
    "seer apprentice-seer robber troublemaker insomniac villager villager",
)
_TOWNS = (
    "seer robber troublemaker insomniac mason mason villager villager",
    "seer apprentice-seer robber troublemaker insomniac mason mason villager",
    "seer apprentice-seer robber troublemaker insomniac villager villager villager",
)

PUZZLE_DECKS = {
    "easy": [("werewolf", *cards.split()) for cards in _VILLAGES],
    "medium": [("werewolf", "werewolf", *cards.split()) for cards in _VILLAGES],
    "hard": [("werewolf", "werewolf", "minion", *cards.split()) for cards in _TOWNS],
}
