"""One Night's named decks, from the simplest on. Their win rates are under "Decks" in benchmarks/README.md."""

from werewolf._engine.named_deck import NamedDeck

DECKS = (
    # Each size was searched for apart, from the base box. With two Werewolves, no deck that was tried is even at ten.
    NamedDeck(
        "even-odds",
        {
            6: "werewolf werewolf minion seer robber troublemaker villager villager villager",
            7: "drunk",
            8: "doppelganger insomniac",
            9: "mason mason hunter",
            10: "doppelganger seer insomniac",
        },
        most=10,
        leaving={8: "seer", 9: "doppelganger insomniac", 10: "werewolf drunk"},
    ),
    NamedDeck(
        "borrowed-faces",
        {4: "doppelganger werewolf werewolf seer robber drunk villager", 5: "tanner", 6: "insomniac", 7: "minion"},
        most=7,
    ),
    NamedDeck(
        "closed-doors",
        {
            7: "werewolf werewolf minion mason mason robber drunk hunter villager villager",
            8: "troublemaker",
            9: "tanner",
            10: "seer",
        },
        most=10,
    ),
    NamedDeck(
        "first-light",
        {
            3: "sentinel werewolf mystic-wolf apprentice-seer robber villager",
            4: "troublemaker",
            5: "villager",
            6: "revealer",
        },
        most=6,
    ),
    NamedDeck(
        "small-cauldron",
        {3: "mystic-wolf dream-wolf apprentice-seer robber witch villager", 4: "insomniac", 5: "drunk"},
        most=5,
    ),
    NamedDeck(
        "fresh-bite",
        {4: "alpha-wolf apprentice-seer robber drunk hunter villager villager", 5: "villager", 6: "minion", 7: "seer"},
        most=7,
        unshuffled=("werewolf",),
    ),
    NamedDeck(
        "sleeping-wolves",
        {
            5: "werewolf dream-wolf minion seer robber troublemaker revealer villager",
            6: "apprentice-seer",
            7: "villager",
            8: "drunk",
        },
        most=8,
    ),
    NamedDeck(
        "musical-chairs",
        {
            5: "sentinel werewolf mystic-wolf minion robber village-idiot drunk villager",
            6: "villager",
            7: "seer",
            8: "insomniac",
        },
        most=8,
    ),
    NamedDeck(
        "one-look-too-many",
        {
            4: "werewolf dream-wolf seer paranormal-investigator robber tanner villager",
            5: "apprentice-seer",
            6: "troublemaker",
            7: "villager",
        },
        most=7,
    ),
    NamedDeck(
        "odd-gifts",
        {
            4: "sentinel werewolf mystic-wolf seer robber curator villager",
            5: "troublemaker",
            6: "revealer",
            7: "villager",
        },
        most=7,
    ),
    NamedDeck(
        "town-watch",
        {
            6: "sentinel werewolf mystic-wolf seer robber revealer bodyguard hunter villager",
            7: "minion",
            8: "troublemaker",
            9: "villager",
        },
        most=9,
    ),
    NamedDeck(
        "full-pack",
        {
            8: "alpha-wolf mystic-wolf minion apprentice-seer robber troublemaker drunk"
            " bodyguard villager villager villager",
            9: "sentinel",
            10: "seer",
        },
        most=10,
        unshuffled=("dream-wolf",),
    ),
    NamedDeck(
        "longest-night",
        {
            7: "sentinel doppelganger alpha-wolf minion paranormal-investigator witch drunk curator villager villager",
            8: "tanner",
            9: "village-idiot",
            10: "revealer",
        },
        most=10,
        unshuffled=("werewolf",),
    ),
)
