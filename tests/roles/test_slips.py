"""What an author may get wrong is refused when the role is given, with the cause. Whatever is accepted plays."""

import os
import re
import shutil
from contextlib import suppress
from random import Random

import pytest

from tests.roles.support import EXAMPLE, MAGPIE, fresh
from tests.support.words import pattern, says
from werewolf import OneNight, Refused
from werewolf._conformance import CHECKS, NotChecked, Trial
from werewolf._engine import Become, Vow
from werewolf._engine.role_checks import sound_roles
from werewolf._games import ruleset
from werewolf._text import say
from werewolf.roles import (
    Action,
    Among,
    CopyWakes,
    Inspect,
    Look,
    Meet,
    NightStep,
    Place,
    Poison,
    Protect,
    Revive,
    Role,
    Shift,
    Swap,
    Team,
    load,
)

FUZZ = int(os.environ.get("FUZZ", 0))  # How many more random roles to try.
PEEK = Action("peek", Among.OTHERS, [Look()])
MIDDLE = Action("peek", Among.CENTER, [Look()])
GIVE = Action("hand", Among.OTHERS, [Swap(Place.EARLIER)])
WARD = Action("ward", Among.OTHERS, [Protect()])
WORDS = "one-night-owl = Owl\n    .does = Hoots.\n"


def owl(*steps, game="one-night", id="owl", **traits):
    return Role(id, game, [NightStep(each) if isinstance(each, list) else each for each in steps], **traits)


def classic(*steps, **traits):
    return owl(*steps, game="classic", **traits)


FAULTS = {
    "game": [owl(game="One Night"), owl(game=None), owl(game="")],
    "id": [owl(id="Owl"), owl(id="barn_owl"), owl(id="")],
    "taken": [owl(id=name) for name in ("seer", "wolf", "vote", "dusk", "copy-cat", "nod")],
    "shipped-only": [classic(vow=Vow()), owl(counts_as="seer")],
    "unknown-role": [owl(after="Seer"), owl(after="")],
    "steps": [owl([]), owl(PEEK), owl(*[[PEEK]] * 5)],
    "verb": [owl([Action(verb, Among.OTHERS, [Look()])]) for verb in ("Peek", "pass", "")],
    "effects": [classic([Action("ward", Among.PREY, [])]), owl([Action("peek", Among.OTHERS, [Look(), Look()])])],
    "when": [owl([Action("peek", Among.OTHERS, [Look()], when=("lone_wolf", "yes"))])],
    "other-games-trait": [owl(appears_as="seer"), classic(NightStep([WARD], forced=True))],
    "targets": [owl([Action("peek", Among.DEAD, [Look()])]), owl([Action("peek", Among.OTHERS, [Look()], 3)])],
    "effect": [
        owl([WARD]),
        owl([GIVE]),
        owl([Action("peek", Among.CENTER, [Look()], when=("lone_wolf", True))], [GIVE]),
        owl([Action("spin", Among.NOBODY, [Shift(0)])]),
        owl([Action("mime", Among.OTHERS, [Become()])]),
        classic([Action("raise", Among.OTHERS, [Revive()])]),
    ],
    "wakes-with": [owl(wakes_with=card) for card in ("villager", "robber", "doppelganger")],
    "not-alone": [owl([PEEK], unique=False), owl([PEEK], copy_wakes=CopyWakes.ALONGSIDE)],
    "meets": [owl(NightStep(first=[Meet("owls")])), owl(NightStep(first=[Meet("owl")]), wakes_with="mason")],
    "first": [owl(NightStep(first=[Look()]))],
    "if-alone": [
        owl(NightStep([PEEK], [Look(Place.SELF)])),
        owl(NightStep([PEEK], if_alone=True)),
        owl(NightStep([PEEK], [Meet("owl")], forced=True, if_alone=True)),
    ],
    "taps": [owl([PEEK, Action("take-it", Among.ANYONE, [Swap(Place.SELF)])])],
    "repeated-verb": [
        owl([PEEK, MIDDLE], [PEEK]),
        owl([Action("look", Among.OTHERS, [Look()])], wakes_with="werewolf"),
        owl(*[[Action("spin", Among.NOBODY, [Shift(1)])]] * 2),
    ],
    "not-unique": [classic([WARD], unique=False)],
    "replaces": [classic(replaces="werewolf"), classic(replaces="seer")],
    "classic-team": [classic(team=Team.TANNER)],
    "classic-wolf": [classic(team=Team.WOLF)],
    "classic-steps": [classic([WARD], [WARD])],
    "classic-verbs": [classic([WARD, Action("ward", Among.OTHERS, [Poison()], when=("vote", "majority"))])],
    "classic-taps": [classic([Action(verb, Among.OTHERS, [Poison()]) for verb in ("a", "b", "c")])],
    "classic-meaning": [classic([Action("heal", Among.OTHERS, [Poison()])])],
}
SAID = [
    (owl([Action("peek", Among.OTHERS, [Look])]), pattern("role-fault.class", name="Look")),
    (owl([Action("peek", "everyone", [Look()])]), r"'everyone' - at `night\[0\].actions\[0\].among`"),
    (owl([Action("peek", Among.OTHERS, [Look()], count="1")]), "Expected `int`, got `str`"),
    (
        owl([Action("peek", Among.OTHERS, [print])]),
        pattern("role-fault.type", cause=re.compile("<built-in function print>.*")),
    ),
    (owl(id=7), "Expected `str`, got `int`"),
    (owl([Action("lo-ok", Among.OTHERS, [Look()])]), pattern("role-fault.spelling", verb="lo-ok", other="look")),
    (owl(words=WORDS + "    task = Choose.\n"), pattern("role-fault.undotted", line=3)),
    (owl(words=WORDS + "voice-call-seer = Owl, wake up.\n"), pattern("role-fault.key", key="voice-call-seer")),
    (owl(words=WORDS.replace("Hoots", "\x1b[31mHoots")), pattern("role-fault.control", line=2)),
    (owl(words=WORDS * 2), pattern("role-fault.key", key="one-night-owl")),
    (owl(words=WORDS.replace("Owl\n", "Owl\n    of the night\n")), pattern("role-fault.name", most=40)),
    (owl(words=WORDS + "#" * 10_000), pattern("role-fault.long-words", most=10000)),
    (owl(words=WORDS.replace("    ", "\t")), pattern("role-words.syntax", line=2)),
    (owl(words=WORDS.replace("Hoots", "{ $who } hoots")), pattern("role-words.braces")),
    (owl(words=WORDS.replace("one-night-", "")), pattern("role-words.missing", key="one-night-owl")),
]


def refusal(*roles):
    with pytest.raises(Refused) as refused:
        for game in ("one-night", "classic"):
            ruleset(game, roles)
    return str(refused.value)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_role_that_cannot_be_played_is_refused(fault):
    for role in FAULTS[fault]:
        assert refusal(role).endswith(say(f"role-fault.{fault}")), role


@pytest.mark.parametrize(("role", "cause"), SAID)
def test_a_slip_is_named(role, cause):
    assert re.search(cause, refusal(role))


def test_roles_are_given_as_a_list_with_one_to_an_id():
    assert says(refusal(owl(), owl([PEEK])), "role-fault.twice")
    assert says(refusal("magpie"), "not-a-role", given="'magpie'")
    for given in (MAGPIE, "examples/magpie", None):
        with pytest.raises(Refused, match=pattern("roles-not-a-list")):
            OneNight.deal(["Ann", "Bo", "Cy"], Random(0), roles=given)


def test_lists_and_plain_words_stand_for_tuples_and_enums():
    loose = fresh(owl([Action("peek", "center", [Look("targets")], when=["lone_wolf", True])], team="wolf"))
    (role,) = ruleset("one-night", [loose]).added
    assert role.team is Team.WOLF
    assert role.night == (NightStep([Action("peek", Among.CENTER, [Look()], when=("lone_wolf", True))]),)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "magpie")


def in_file(name, key):
    return f"{name}: .*{pattern(key).pattern}"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("role.py", b"\n1 / 0", "role.py:2: ZeroDivisionError"),
        ("role.py", b"ROLE = (", "role.py: SyntaxError"),
        ("role.py", b"raise SystemExit(0)", "role.py:1: SystemExit"),
        ("role.py", b"role = 1", in_file("role.py", "role-file-no-role")),
        (
            "role.py",
            b"from werewolf.roles import *\nROLE = Role('owl', 'onenight')",
            in_file("role.py", "role-fault.game"),
        ),
        (
            "role.py",
            b"from werewolf.roles import *\nROLE = Role('owl', 'classic', NightStep())",
            "role.py:2: .* not iterable",
        ),
        ("words.ftl", None, in_file("words.ftl", "role-words.missing")),
        ("words.ftl", b"", in_file("words.ftl", "role-words.missing")),
        ("words.ftl", WORDS.encode("utf-16"), in_file("words.ftl", "role-file-encoding")),
        ("picture.svg", b"\x89PNG", "picture.svg: ParseError"),
        ("picture.svg", b'<svg viewBox="0 0 1 1"/>', "picture.svg: .* xmlns"),
        ("picture.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>', "picture.svg: .* viewBox"),
    ],
)
def test_a_bad_folder_is_refused_by_its_file(folder, name, content, cause):
    (folder / name).unlink() if content is None else (folder / name).write_bytes(content)
    with pytest.raises(Refused, match=cause):
        load(folder)


def test_a_folder_saved_on_windows_holds_the_same_role(folder):
    for file in (folder / name for name in ("role.py", "words.ftl", "picture.svg")):
        file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert load(folder) == load(folder.parent, EXAMPLE) == (MAGPIE,)


def test_a_folder_must_be_there_and_have_an_id_of_its_own(folder):
    with pytest.raises(Refused, match=pattern("no-role-folder", folder=folder / "nowhere")):
        load(folder / "nowhere")
    (folder / "picture.svg").unlink()
    assert load(folder)[0].picture == ""
    with pytest.raises(Refused, match=pattern("role-in-two-folders", one=EXAMPLE, other=folder)):
        load(EXAMPLE, folder)


def random_role(rng, game):
    rules, night = ruleset(game), game == "one-night"

    def sometimes(*values):
        return rng.choice(values) if rng.random() < 0.25 else None

    def when():
        return sometimes(*((name, value) for name, values in rules.options.items() for value in values))

    def action():
        looks = [Look(), *map(Look, Place), Swap(), *map(Swap, Place), Shift(rng.choice([1, -1, 2]))]
        effects = rng.choices(looks if night else [Protect(), Poison(), Revive(), Inspect()], k=sometimes(2, 3) or 1)
        limits = (False, True) if night else (rng.random() < 0.5, rng.random() < 0.5)
        verb = rng.choice(["a", "b", "c", "look", "heal"])
        return Action(verb, rng.choice(list(Among)), effects, sometimes(2, 3) or 1, when(), *limits)

    def step():
        first = [each] if night and (each := sometimes(Meet(rng.choice(list(rules.roles))), Look(Place.SELF))) else []
        actions = [action() for _ in range(rng.choice([0, 0, 1] if first else [1, 1, 2]))]
        return NightStep(
            actions, first, night and rng.random() < 0.3, bool(first and actions), None if night else when()
        )

    steps = rng.choice([1, 2, 2, 3]) if night else 1
    while True:
        cards = {trait: sometimes(*rules.roles) for trait in ("after", "wakes_with", "appears_as", "replaces")}
        traits = {"team": sometimes(*Team) or Team.VILLAGE, "copy_wakes": sometimes(*CopyWakes) or CopyWakes.AT_ONCE}
        role = Role("owl", game, [step() for _ in range(steps)], shoots=rng.random() < 0.2, **cards, **traits)
        with suppress(Refused):
            sound_roles(rules, [role])
            return fresh(role)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4 + FUZZ))
def test_a_random_role_that_is_accepted_conforms(seed):
    role = random_role(Random(seed), "one-night" if seed % 4 else "classic")
    trial = Trial(ruleset(role.game, [role]), role.id)
    for check in CHECKS.values():
        with suppress(NotChecked):
            check(trial)
