"""The classic game, run by a person."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import NAMES, pick_classic, switch
from tests.browser.wording import in_turn
from tests.support.words import pattern, words

CARDS = {"Bo": "Werewolf", "Cy": "Alpha Werewolf", "Dee": "Doctor", "Eli": "Seer", "Fay": "Witch", "Gus": "Drunkard"}


def moderate(host, name="Ann"):
    pick_classic(host)
    host.field("moderator").select_option(name)


def type_names(host):
    for name in NAMES[1:8]:
        host.field("add-player").fill(name)
        host.tap("add-player.button")


def enter_cards(host, cards):
    for name, card in cards.items():
        host.page.locator("dialog .setting", has=host.page.get_by_text(name, exact=True)).locator(
            "select"
        ).select_option(label=card)


def deal_real_cards(host):
    host.tap("real-cards")
    enter_cards(host, CARDS)
    host.tap("real-cards.start", "real-cards.anyway", "begin-night")


def call(console, line, target=None):
    console.sees(line)
    if target:
        console.place(target).click()
        expect(console.place(target)).to_have_attribute("aria-pressed", "true")
    console.tap("go-on")


def test_a_moderator_runs_a_whole_game_of_real_cards_with_no_other_phone(party):
    ann = party.host()
    moderate(ann)
    type_names(ann)
    deal_real_cards(ann)

    call(ann, "classic-werewolf.call", "Dee")
    ann.tap("go-back")  # That was a mis-tap.
    call(ann, "classic-werewolf.call", "Hal")
    ann.sees("classic-doctor.call")
    ann.page.reload()
    call(ann, "classic-doctor.call", "Eli")
    ann.place("Bo").click()
    ann.sees("classic-inspected.wolf", target="Bo")
    ann.tap("go-on")
    call(ann, "classic-witch.call", "Dee")
    ann.sees(in_turn(words("classic-perished.wolves", names="Hal"), words("classic-perished.poison", names="Dee")))
    ann.field("own-tale").fill("A <grim> morning.")
    ann.tap("announce-dawn")

    ann.sees(in_turn("A <grim> morning.", words("classic-told-died", names=["Dee", "Hal"], count=2)))
    ann.tap("go-on")
    ann.sees("cue-introduce", player="Bo")
    ann.tap("skip-introductions")
    ann.reach("day")
    ann.field("heard-classic-drunkard").click()
    ann.place("Bo").click()
    for name in ("Eli", "Fay", "Gus"):
        ann.place(name).click()
    ann.tap("all-hands")
    ann.sees("tally-votes", name="Bo", count=4)
    ann.tap("undo")
    ann.sees("tally-votes", name="Bo", count=3)
    ann.sees("tally-condemned", name="Bo")
    ann.tap("close-the-vote")
    ann.sees("will-mark", names=["Cy", "Gus"])
    ann.tap("close-the-vote")
    ann.sees("classic-told-voted-out", names="Bo", count=1)

    ann.tap("notebook")
    rows = ann.page.locator("dialog li")
    expect(rows.filter(has_text=words("notebook-marked"))).to_have_text(
        [f"{name}{CARDS[name]}. {words('notebook-marked')}" for name in ("Cy", "Gus")]
    )
    expect(rows.filter(has_text="Fay")).to_contain_text(words("notebook-spent", powers=words("power-poison")))
    ann.tap("close", "begin-night")
    call(ann, "classic-werewolf.call")
    call(ann, pattern("call-empty", role="Doctor"))
    call(ann, "classic-seer.call")
    call(ann, "classic-witch.call")
    ann.tap("announce-dawn")
    ann.sees("rule-no-wolves-left.headline")

    # That dawn was a slip.
    ann.tap("undo", "undo")
    ann.sees("ends-game")
    ann.tap("announce-dawn")

    # Bo takes the device and the job, and Ann plays.
    ann.field("moderator").select_option("Bo")
    ann.tap(words("lend", name="Bo"))
    ann.sees("run-by", name="Bo")
    ann.tap("deal-again")
    cards = {name.replace("Bo", "Ann"): card for name, card in CARDS.items()}
    enter_cards(ann, cards | {"Hal": "Seer"})
    ann.sees("real-cards.twice", role="Seer")
    ann.page.mouse.click(180, 5)
    ann.page.reload()
    ann.tap("deal-again")
    enter_cards(ann, {"Hal": "Villager"})
    ann.sees("real-cards.match")
    ann.tap("real-cards.start", "notebook")
    ann.sees("AnnWerewolf.")


def test_passing_the_device_shows_each_player_their_card_and_nobody_the_notebook(party):
    ann = party.host()
    moderate(ann)
    type_names(ann)
    ann.tap("start", "pass-round")
    seen = {}
    for name in NAMES[1:8]:
        ann.sees("pass-to", name=name)
        if name == "Cy":
            ann.page.reload()
        ann.tap(words("pass-taken", name=name))
        seen[name] = ann.card()
        expect(ann.button("notebook")).to_have_count(0)
        ann.tap("pass-on")
    ann.tap(words("pass-taken", name="Ann"), "notebook")
    assert sorted(ann.page.locator("dialog li p").all_text_contents()) == [
        f"{name}{card}." for name, card in seen.items()
    ]


def test_a_moderator_can_let_phones_choose_and_hand_the_game_to_the_program(party):
    ann, bo = party.gather(2)
    moderate(ann, "Bo")
    for name in NAMES[2:8]:
        Extra(party, name)
    ann.sees("run-by", name="Bo")
    bo.tap("start", "begin-night")
    ann.sees("night-moderated")
    expect(ann.button("notebook")).to_have_count(0)
    bo.tap("phones-off")
    ann.tap("skip")
    ann.sees("choice-sealed")
    ann.tap("menu", "hand-over", "hand-over")
    bo.sees("run-by-program")
    expect(bo.button("notebook")).to_have_count(0)
    expect(ann.page.get_by_role("timer")).to_be_visible()
    bo.tap("resume-job.button")
    ann.sees("run-by", name="Bo")
    expect(bo.button("notebook")).to_be_visible()


def test_a_healing_witchs_save_never_turns_into_poison_and_survives_going_back(party):
    ann = party.host()
    moderate(ann)
    type_names(ann)
    switch(ann, "classic-option-witch")
    deal_real_cards(ann)
    call(ann, "classic-werewolf.call", "Hal")
    call(ann, "classic-doctor.call")
    call(ann, "classic-seer.call")
    ann.sees("classic-told-victim-shown", names="Hal", count=1)
    ann.tap("power-save")
    ann.place("Bo").click()
    ann.sees("cannot-pick")
    ann.place("Hal").click()
    ann.sees("call-entered", power=words("power-save"), name="Hal")
    ann.tap("go-back")
    call(ann, "classic-seer.call")
    ann.sees("call-entered", power=words("power-save"), name="Hal")

    # With another victim, it is dropped without a fuss.
    ann.tap("go-back")
    ann.sees("classic-seer.call")
    ann.tap("go-back", "go-back")
    call(ann, "classic-werewolf.call", "Gus")
    ann.tap("go-on", "go-on")
    ann.sees("classic-told-victim-shown", names="Gus", count=1)
    ann.sees("call-tap")
    expect(ann.page.locator(".toast")).to_have_count(0)
