"""The report in a browser: a game is found and stepped through, and models' text stays text."""

from playwright.sync_api import expect

from tests.lab.records import NIGHT, call, claims, record, written
from tests.support.words import words
from werewolf import lab

NASTY = "</script><!--<script><h1 id=planted>\u202eflow</h1>"
SHOWN = NASTY.replace("\u202e", "<U+202E>")


def test_a_game_is_found_and_read_on_a_phone(browser, tmp_path):
    prompt = ({"role": NASTY, "content": NASTY},)
    calls = [
        call("Bo", task="speak", phase="day", said=0, prompt=prompt, reply=NASTY, reasoning=f"{'needle' * 50}{NASTY}")
    ]
    seats = {"Bo": NASTY, "Ann": "__proto__", "Cy": "constructor"}
    lied = record(NIGHT, [claims("Bo", "villager", text=NASTY)], seats, number=2, calls=calls)
    lab.report(written(tmp_path, record(seats=seats), lied), tmp_path / "page.html")
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page, troubles, requests = context.new_page(), [], []
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "page.html").as_uri())
        expect(page.locator(".board")).to_contain_text(SHOWN)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        page.select_option("[name=mark]", "lie")
        expect(page.get_by_role("status")).to_have_text(words("report-find.count", count=1, all=2))
        page.select_option("[name=entrant]", "__proto__")
        expect(page.get_by_role("status")).to_have_text(words("report-find.count", count=0, all=2))
        page.select_option("[name=mark]", "")
        page.get_by_role("searchbox").fill("NEEDLE")
        expect(page.get_by_role("status")).to_have_text(words("report-find.count", count=1, all=2))
        page.locator(".listed a").click()

        page.get_by_role("button", name=words("report-game.next")).click()
        expect(page.locator(".seat .fresh").first).to_contain_text("Eli")
        page.keyboard.press("ArrowRight")
        page.get_by_text(words("report-game.prompt"), exact=True).click()
        expect(page.locator(".now .finding")).to_contain_text("Cy")
        assert [text.endswith(SHOWN) for text in page.locator(".now :is(.told, .quoted)").all_inner_texts()] == [
            True
        ] * 4
        assert page.url.endswith("#game/2/3") and page.evaluate("document.documentElement.scrollWidth") == 360
        assert (page.locator("#planted").count(), troubles, len(requests)) == (0, [], 1)
