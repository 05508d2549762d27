"""Tapping out the claims of the further classic roles."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import pick_classic
from tests.browser.tour import run_out, stack
from tests.browser.wording import exactly
from tests.support.words import pattern, words
from werewolf._room.handle import due

DECK = ["cupid", "werewolf", "sorcerer", "seer", "mason", "mason", "villager"]


def test_a_phone_claims_cupids_pair_a_masons_company_and_a_sorcerers_answer(still_party):
    party = still_party
    ann = party.host()
    pick_classic(ann)
    guests = [Extra(party, name) for name in ("Bo", "Cy", "Dee", "Eli", "Fay", "Gus")]
    host = stack(party, ann, DECK)
    host.send("configure", settings={"pace": "brisk"})
    host.send("start")
    while party.server.step != "day":
        if due(party.server.room) is None:
            for seat in (host, *guests):
                seat.answer()
        else:
            run_out(party)
    ann.reach("day")

    def claims():
        return party.server.room.play.claims.get("Ann")

    ann.tap("claim")
    sheet = ann.page.get_by_role("dialog")

    def tell(*labels):
        for label in labels:
            sheet.get_by_role("button", name=exactly(label), exact=True).click()

    tell("Cupid", "Ann", "Cy")
    tell("claim-say")
    party.wait_until(lambda: claims() and claims().targets == ("Ann", "Cy"))
    ann.tap("claim")
    tell("Mason", "Eli", "claim-say")
    party.wait_until(lambda: (claims().role, claims().met) == ("mason", ("Eli",)))
    ann.tap("claim")
    tell("Sorcerer")
    sheet.get_by_role("combobox", name=pattern("claim-night-classic-sorcerer")).select_option("Dee")
    expect(sheet.get_by_role("button", name=words("claim-answer.not-found", card="Seer"))).to_have_attribute(
        "aria-pressed", "true"
    )
    tell(words("claim-answer.found", card="Seer"), "claim-say")
    party.wait_until(lambda: (claims().targets, claims().saw) == (("Dee",), ("seer",)))
