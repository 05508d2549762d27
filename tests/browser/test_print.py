"""What comes out of the printer."""

import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.sight import faults_on_small_phones
from tests.browser.wording import add
from tests.support.words import pattern, says, words
from werewolf._games import ruleset
from werewolf._text import LANGUAGES

ONE_NIGHT = (
    "doppelganger werewolf werewolf minion mason seer robber troublemaker drunk insomniac villager hunter tanner"
)
CLASSIC = "werewolf " * 9 + "alpha-werewolf doctor seer witch drunkard" + " villager" * 26
# The longest script of each game.
LARGEST = {
    "one-night": (ONE_NIGHT.split(), "option=lone_wolf:true"),
    "classic": (CLASSIC.split(), "moderator=none&option=witch:heals&option=reveal_on_death:true"),
}
POINTS = {"a4": (595, 842), "letter": (612, 792)}

# Each match's box within its page, in millimetres.
BOXES = """(parts) => parts.map((part) => {
    const [box, page] = [part.getBoundingClientRect(), part.closest(".leaf").getBoundingClientRect()];
    return [box.x + box.width / 2 - page.x, box.y + box.height / 2 - page.y, box.width, box.height, page.width]
        .map((pixels) => (pixels * 25.4) / 96);
})"""
SPILLING = """(parts) => parts
    .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.textContent)"""


@pytest.fixture(scope="module")
def shop(browser, server):
    with Party(browser, server) as party:
        yield party, party.device("Ann", None, {"viewport": {"width": 1000, "height": 1100}})


def visit(shop, query, media="screen"):
    party, device = shop
    device.page.emulate_media(media="screen")
    device.page.goto(f"{party.origin}/print?{query}")
    expect(device.page.locator(".print-shop")).to_be_visible()
    device.page.emulate_media(media=media)
    return device.page


def each(page, selector, attribute):
    return page.locator(selector).evaluate_all("(parts, name) => parts.map((p) => p.getAttribute(name))", attribute)


def printed_sizes(page):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [(round(float(width)), round(float(height))) for width, height in boxes]


@pytest.mark.parametrize(
    "game, paper, ink",
    [("one-night", "a4", "full"), ("one-night", "letter", "saving"), ("classic", "letter", "full")],
)
def test_the_largest_decks_print_whole_with_a_script_of_one_page(shop, game, paper, ink):
    deck, options = LARGEST[game]
    query = f"game={game}&deck={','.join(deck)}&{options}"
    page = visit(shop, f"{query}&paper={paper}&ink={ink}", media="print")
    kinds = ["cards", "backs"] * -(-len(deck) // 9) + ["script", "guide", "tokens"]
    assert each(page, ".leaf", "data-kind") == kinds
    assert printed_sizes(page) == [POINTS[paper]] * len(kinds)
    assert each(page, ".cut", "data-role") == each(page, ".disc-token", "data-role") == deck
    expect(page.locator('.cut[data-role="seer"]')).to_contain_text("Seer" + words(f"{game}-seer.does"))
    assert page.locator(".leaf, .writing, .cut-frame, .cut-does").evaluate_all(SPILLING) == []

    script = page.locator('[data-kind="script"] .writing')
    assert float(script.evaluate("(part) => part.style.fontSize").removesuffix("pt")) >= 9
    calls = shop[0].http.get(f"{shop[0].server.url}/api/narration?{query}").json()["calls"]
    lines = [line["text"] for call in calls for line in (*call["lines"], *call["close"])]
    assert re.search(".*".join(map(re.escape, lines)), script.text_content())

    fronts, backs = (page.locator(part).evaluate_all(BOXES) for part in (".cut", ".backs .halo"))
    for (x, y, width, height, across), (back_x, back_y, *_) in zip(fronts, backs, strict=True):
        assert (width, height, across - x, y) == pytest.approx((60, 84, back_x, back_y), abs=0.1)


@pytest.mark.parametrize("language, flip, ink", [("de", "long", "saving"), ("ar", "short", "full")])
def test_a_whole_set_prints_with_shields_and_artifacts_that_meet_their_backs(shop, language, flip, ink):
    deck = [*ruleset("one-night").roles, "werewolf"]
    page = visit(shop, f"lang={language}&deck={','.join(deck)}&paper=a4&flip={flip}&ink={ink}", media="print")
    kinds = ["marks", "mark-backs", "script", "script", "guide", "guide", "tokens"]
    assert each(page, ".leaf", "data-kind") == ["cards", "backs"] * 3 + kinds
    assert page.locator(".leaf, .writing, .cut-frame, .cut-does").evaluate_all(SPILLING) == []
    assert each(page, ".behind .cut", "data-mark") == ["artifact"] * 6 + ["shield"] * 2
    down = POINTS["a4"][1] * 25.4 / 72
    fronts, backs = (page.locator(f"[data-kind={kind}] .cut").evaluate_all(BOXES) for kind in kinds[:2])
    for (x, y, _, _, across), back in zip(fronts, backs, strict=True):
        assert back[:2] == pytest.approx([across - x, y] if flip == "long" else [x, down - y], abs=0.2)


def test_backs_cut_two_millimetres_wide_are_alike_either_way_up(shop):
    page = visit(shop, f"deck={','.join(ONE_NIGHT.split()[:7])}&paper=a4&ink=saving&script=no", media="print")
    # Four pixels to the millimetre, from a corner on a whole pixel, so that every card falls on the same grid.
    page.locator(".backs").evaluate(
        "(sheet) => { sheet.style.cssText = 'position: fixed; left: 20px; top: 20px; width: 720px; height: 1008px' }"
    )
    page.locator(".leaf:not([data-kind=backs])").evaluate_all("(pages) => pages.forEach((page) => page.remove())")
    sheet = Image.open(io.BytesIO(page.screenshot())).convert("L")
    corners = [(20 + 240 * (2 - index % 3), 20 + 336 * (index // 3)) for index in range(7)]
    first, *others = (sheet.crop((x - 8, y - 8, x + 248, y + 344)).reduce(4) for x, y in corners)
    assert ImageStat.Stat(first).stddev[0] > 10
    for back in [*others, first.rotate(180)]:
        assert ImageChops.difference(back, first).getextrema()[1] <= 20


def test_saving_ink_draws_the_pictures_with_a_fraction_of_it(shop):
    def darkness(ink):
        art = visit(shop, f"deck=seer&ink={ink}", media="print").locator(".cut-art svg").screenshot()
        return 1 - ImageStat.Stat(Image.open(io.BytesIO(art)).convert("L")).mean[0] / 255

    assert 0.04 < darkness("saving") < darkness("full") / 4


def test_choices_change_the_pages_and_survive_a_reload(shop):
    page, device = visit(shop, "paper=a4"), shop[1]
    device.sees("print-size-game", count=8, players=5)
    device.tap(add("Tanner"), "Seer")
    page.get_by_label(words("print-choose-sides")).click()
    page.get_by_label(words("print-choose-paper")).select_option(label=words("print-choose-paper.letter"))
    expect(page.locator(".calls")).not_to_contain_text("Seer")
    page.reload()
    device.sees("print-one-night-tanner.win", tanner_blocks="always")
    assert each(page, ".leaf", "data-kind") == ["cards", "script", "tokens"]
    page.evaluate("window.print = () => { document.body.dataset.printed = 'yes' }; null")
    device.tap(words("print-now", count=3))
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")

    page.get_by_role("combobox", name=words("deck")).select_option(label=words("print-every-role"))
    in_the_box = [role for role in ruleset("one-night").roles.values() if not role.expansion]
    expect(page.locator(".cut")).to_have_count(len(in_the_box) + 4)  # Spare wolves, Masons and Villagers.
    assert [each(page, ".cut", "data-role").count(card) for card in ("werewolf", "mason", "villager")] == [2, 2, 3]
    expect(page.locator(".calls")).to_contain_text(words("voice-call-mason"))
    device.tap("game-classic")
    page.get_by_text(pattern("print-house-rules")).click()
    page.get_by_label(words("classic-option-vote")).click()
    device.sees("voice-village-doctor")
    device.sees("print-classic-vote", rule="plurality")
    page.emulate_media(media="print")
    assert printed_sizes(page) == [POINTS["letter"]] * 3


def test_a_bad_link_says_what_is_wrong_and_prints_what_it_can(shop):
    page = visit(shop, "deck=seer,<b>dragon</b>,seer,werewolf&option=constructor:1&paper=a9")
    dropped, no_script = page.get_by_role("alert").all_inner_texts()
    assert "<b>dragon</b>, seer, constructor:1, and paper=a9" in dropped
    assert says(no_script, "narrator-deck-size", least=6, most=13, count=2)
    assert each(page, ".cut", "data-role") == ["werewolf", "seer"]
    assert each(page, ".leaf", "data-kind") == ["cards", "backs", "tokens"]
    expect(visit(shop, "deck=").get_by_role("button", name=words("print-now", count=0))).to_be_disabled()


@pytest.mark.parametrize(
    "language, flip, paper", [("ar", "long", "a4"), ("ar", "short", "letter"), ("en", "short", "a4")]
)
def test_each_back_and_outline_meets_its_card_however_many_there_are(shop, language, flip, paper):
    page = visit(shop, f"lang={language}&flip={flip}&paper={paper}&deck=&script=no", media="print")
    down = POINTS[paper][1] * 25.4 / 72
    for count in range(1, 11):
        page.locator(".deck-picks .pick:has([href$=-villager])").dispatch_event("click")
        expect(page.locator(".cut")).to_have_count(count)
        fronts, backs = (page.locator(part).evaluate_all(BOXES) for part in (".cut", ".backs .halo"))
        for (x, y, _, _, across), back in zip(fronts, backs, strict=True):
            assert back[:2] == pytest.approx([across - x, y] if flip == "long" else [x, down - y], abs=0.2)
        outline = page.locator(".cut-marks .edges").last.evaluate_all(BOXES)[0]
        sheet = [x for x, *_ in fronts[(count - 1) // 9 * 9 :]]
        assert outline[0] == pytest.approx((min(sheet) + max(sheet)) / 2, abs=0.2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_fits_the_paper_and_a_small_phone(shop, language):
    deck, options = LARGEST["one-night"]
    page = visit(shop, f"lang={language}&deck={','.join(deck)}&{options}")
    assert page.locator(".leaf, .writing, .cut-frame, .cut-does").evaluate_all(SPILLING) == []
    size = page.viewport_size
    faults = faults_on_small_phones(page, ".print-go button")
    frame, leaf = (page.locator(part).first.bounding_box() for part in (".leaf-frame", ".leaf"))
    page.set_viewport_size(size)
    assert faults == []
    assert leaf["x"] == pytest.approx(frame["x"], abs=1), "the preview is blank"


def test_the_language_and_each_games_deck_outlast_the_tabs(shop):
    page = visit(shop, "lang=de&deck=seer,tanner")
    tabs = page.locator(".print-controls .buttons button")
    tabs.last.click()
    tabs.first.click()
    page.reload()
    expect(page.locator(".cut h3")).to_have_text([words("one-night-seer", "de"), words("one-night-tanner", "de")])
    page.get_by_label(words("language", "de")).select_option("en")
    expect(page.locator(".cut h3")).to_have_text(["Seer", "Tanner"])


def test_a_table_with_no_moderator_is_told_nothing_that_needs_one(shop):
    page = visit(shop, "game=classic&moderator=none")
    expect(page.locator(".stages")).to_contain_text(pattern("print-classic-win.unwatched"))
    expect(page.locator("details")).not_to_contain_text(pattern("classic-option-seer_sees"))
    page.get_by_label(words("print-choose-moderator")).click()
    expect(page.locator(".stages")).not_to_contain_text(pattern("print-classic-win.unwatched"))
    expect(page.locator("details")).to_contain_text(pattern("classic-option-seer_sees"))
