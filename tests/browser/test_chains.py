"""The further classic roles: lovers, a last shot, a second vote and a reprieve."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import NAMES, TELEVISION, pick_classic
from tests.browser.screen_reader import ScreenReader
from tests.browser.test_console import call, moderate
from tests.browser.tour import run_out, run_to, stack
from tests.browser.wording import in_turn
from tests.support.words import words


def test_a_vote_kills_a_lover_whose_partner_is_the_hunter(still_party):
    party = still_party
    hunter = party.host()
    pick_classic(hunter)
    mayor = party.guest("Bo")
    cupid, wolf, lover, *_ = extras = [Extra(party, name) for name in NAMES[2:7]]
    television = party.device("TV", f"{party.link}/screen", TELEVISION)
    stack(party, hunter, ["hunter", "mayor", "cupid", "werewolf", "villager", "minion", "tanner"])
    hunter.tap("start", "close-deal", "close-deal")
    hunter.reach("choose")
    cupid.answer("Ann", "Eli")
    run_out(party)

    # A glance at a lover's phone shows what it shows at anyone's.
    for phone, love in ((hunter, words("classic-in-love", name="Eli")), (mayor, words("classic-not-in-love"))):
        expect(phone.page.locator(".task")).to_have_text(words("love-look"))
        with phone.holding() as face:
            expect(face).to_contain_text(love)
        phone.sees("classic-decoy-task")
    assert hunter.page.locator(".panel").inner_text() == mayor.page.locator(".panel").inner_text()

    run_to(party, "introduce", hunter)
    hunter.tap("close-introduce", "close-introduce")
    hunter.reach("day")
    hunter.tap("proclaim", "proclaim")
    hunter.sees("cannot-proclaim", player="Ann")
    mayor.tap("proclaim", "cancel")
    television.sees("tally-needed", count=4)
    mayor.tap("proclaim", "proclaim")
    television.sees("tally-needed", count=5)
    expect(hunter.button("proclaim")).to_have_count(0)
    mayor.place("Eli").click()
    for extra in extras:
        if extra not in (lover, cupid):
            extra.answer("Eli")
    television.sees("tally-votes", name="Eli", count=5)

    reader = ScreenReader(mayor)
    run_to(party, "shot", hunter, television)
    chain = [
        words("classic-told-voted-out", names="Eli", count=1),
        words("classic-told-grief", player="Ann"),
        words("classic-told-took-aim", player="Ann", card="Hunter"),
    ]
    expect(television.page.locator(".moments li")).to_have_text(chain)
    assert [line for line in reader.hears(chain[-1]) if line in chain] == chain
    hunter.place(wolf.name).click()
    hunter.tap("power-shoot")
    run_to(party, "over", television)
    television.sees("classic-told-shot", player="Ann", target="Dee")
    hunter.sees("you-win")
    for text in (
        in_turn(words("recap-holds", card="Hunter"), words("classic-remark.lover", name="Eli")),
        in_turn(words("recap-holds", card="Minion"), "classic-remark.helper"),
        words("classic-remark.not-voted-out"),
    ):
        hunter.sees(text)


def test_a_moderator_enters_lovers_a_turning_a_proclamation_and_a_reprieve(still_party):
    ann = still_party.host()
    moderate(ann)
    for name in NAMES[1:9]:
        if name == "Dee":
            cursed = still_party.guest(name)
        else:
            ann.field("add-player").fill(name)
            ann.tap("add-player.button")
            expect(ann.place(name)).to_be_visible()
    stack(still_party, ann, ["cupid", "werewolf", "cursed", "mayor", "prince", "hunter", "mason", "mason"])
    ann.tap("start", "begin-night")

    ann.sees("call-tap-two")
    ann.place("Cy").click()
    ann.tap("go-on")
    ann.sees("classic-cupid.call")
    call(ann, "pick-more", "Gus")
    call(ann, words("cue-touch", names=["Cy", "Gus"]))
    call(ann, words("cue-awake", names=["Hal", "Ivy"]))
    ann.place("Dee").click()
    ann.sees("call-entered", power=words("power-kill"), name="Dee")
    ann.tap("go-back", "go-back", "go-back")  # It was Hal that Cupid pointed at, and not Cy.
    ann.sees("call-entered", power=words("power-link"), name=["Cy", "Gus"])
    ann.place("Cy").click()
    call(ann, "pick-more", "Hal")
    call(ann, words("cue-touch", names=["Gus", "Hal"]))
    ann.tap("go-on")
    call(ann, words("call-entered", power=words("power-kill"), name="Dee"))
    ann.sees("cue-turned", player="Dee")
    ann.tap("announce-dawn")
    ann.reach("dawn")
    cursed.reach("dawn")
    with cursed.holding() as face:
        expect(face).to_contain_text(f"{words('you-were-bitten')}Werewolf")
    ann.tap("go-on", "skip-introductions")

    ann.tap(words("proclaim-for", role="Mayor"), words("proclaim-for", role="Mayor"))
    ann.sees("tally-needed", count=5)
    ann.tap("undo", "undo")
    expect(ann.place("Eli")).not_to_contain_text(words("votes-twice"))
    ann.tap(words("proclaim-for", role="Mayor"), words("proclaim-for", role="Mayor"))
    for name in ("Fay", "Bo", "Cy", "Dee", "Eli"):
        ann.place(name).click()
        expect(ann.page.locator(".picked")).to_have_count(1)
    ann.sees("tally-votes", name="Fay", count=5)
    ann.tap("close-the-vote")
    ann.sees("classic-told-reprieved", player="Fay", card="Prince")
    ann.tap("close-the-vote")
    ann.reach("dusk")
    ann.tap("notebook")
    for text in (
        words("notebook-became", role="Werewolf"),
        words("notebook-lover", name="Hal"),
        words("notebook-shown.proclaims"),
        words("notebook-shown.reprieved"),
    ):
        ann.sees(text)
    ann.tap("close", "begin-night")
    ann.sees("classic-werewolf.call")
