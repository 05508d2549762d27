"""The classic game's named decks, from the simplest on. Their win rates are under "Decks" in benchmarks/README.md."""

from werewolf._engine.named_deck import NamedDeck


def _deck(name: str, joining: dict[int, str], wolves_at: range, most: int = 40) -> NamedDeck:
    """A further wolf joins at each of these numbers of players."""
    sizes = sorted({*joining, *wolves_at})
    return NamedDeck(name, {at: f"{joining.get(at, '')}{' werewolf' * (at in wolves_at)}" for at in sizes}, most)


DECKS = (
    _deck("first-game", {7: "werewolf werewolf seer doctor", 8: "hunter"}, range(12, 41, 4)),
    _deck(
        "classroom",
        {12: "werewolf werewolf werewolf seer doctor hunter mayor", 16: "prince", 20: "mason mason", 26: "bodyguard"},
        range(16, 41, 4),
    ),
    _deck(
        "town-hall",
        {7: "werewolf werewolf mayor prince mason mason", 11: "hunter", 15: "mason", 18: "bodyguard"},
        range(15, 31, 5),
        most=30,
    ),
    _deck(
        "star-crossed",
        {7: "werewolf werewolf cupid seer hunter doctor", 12: "witch", 18: "prince"},
        range(13, 31, 5),
        most=30,
    ),
    _deck(
        "false-prophets",
        {8: "werewolf werewolf sorcerer seer apprentice-seer bodyguard", 10: "lycan", 14: "minion", 16: "hunter"},
        range(17, 31, 5),
        most=30,
    ),
    _deck(
        "tangled-web",
        {
            10: "werewolf cursed minion cupid seer bodyguard hunter tanner werewolf mayor",
            11: "witch",
            12: "prince",
            13: "apprentice-seer",
            14: "lycan",
            16: "mason mason",
            18: "sorcerer",
            20: "doctor",
        },
        range(17, 41, 5),
    ),
)
