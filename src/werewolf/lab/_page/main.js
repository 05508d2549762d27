// The page's frame. The address says what is shown, so a step of a game can be linked to, as #game/12/5.

import { h, patcher } from "../../_web/js/core/dom.js";
import { data, entrants, unpack, word } from "./data.js";
import { finder } from "./finder.js";
import { gameView } from "./game.js";
import { figure } from "./parts.js";
import { groups, headToHead, leaderboard, measureSections } from "./standings.js";

/** @import { Game, Listed } from "./data.js" */

const root = document.documentElement;
const patch = patcher(/** @type {Element} */ (document.getElementById("page")));
/** @type {{index: number, listed: Listed, game: Game, step: number} | null} */
let opened = null;

function draw() {
  const against = headToHead(draw);
  const links = [
    ["leaderboard", word("report-board")],
    ...(against ? [["against", word("report-against")]] : []),
    ...groups.map(([group]) => [group, word(`report-group.${group}`)]),
    ["games", word("report-find")],
  ];
  patch([
    h(
      "nav",
      { "aria-label": word("report-page.sections") },
      h(
        "div",
        {},
        links.map(([id, title]) => h("a", { href: `#${id}` }, title)),
      ),
      h("button.theme", { onclick: switchTheme, "aria-label": word("report-page.theme") }),
    ),
    // Hidden and not removed, so that the filter keeps what was typed.
    h(
      "div",
      { hidden: Boolean(opened) },
      banner(),
      h("main", {}, leaderboard(), against, measureSections(), finder(draw), runs()),
    ),
    opened && h("div", { key: opened.index }, gameView(opened.listed, opened.game, opened.step, go)),
  ]);
}

function banner() {
  const tokens = entrants.reduce(
    (sum, { spending }) => sum + (spending ? spending.prompt_tokens + spending.completion_tokens : 0),
    0,
  );
  const counts = { games: data.results.games, deals: data.results.deals, entrants: entrants.length, tokens };
  return h(
    "header",
    {},
    h("p", {}, `${word("report-page.name")} · `, h("bdi", {}, data.source)),
    h("h1", {}, word("report-page.title")),
    h(
      "dl",
      {},
      Object.entries(counts).map(
        ([name, count]) =>
          count > 0 && h("div", {}, h("dt", {}, word(`report-page.${name}`)), h("dd", {}, figure(count))),
      ),
    ),
  );
}

function runs() {
  const listed = data.runs.map(({ title, settings }) =>
    h("details.panel", {}, h("summary", {}, title), h("pre.text", {}, JSON.stringify(settings, null, 2))),
  );
  return listed.length > 0 && h("section.runs", {}, h("h2", {}, word("report-page.runs")), listed);
}

function switchTheme() {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
}

/** @param {number} step */
function go(step) {
  if (!opened?.game.steps[step]) return;
  opened.step = step;
  draw();
  document.querySelector(".step.now")?.scrollIntoView({ block: "nearest" });
  history.replaceState(null, "", `#game/${opened.index + 1}/${step + 1}`);
}

async function follow() {
  const asked = location.hash;
  const [index = -1, step = 0] = (/^#game\/(\d+)(?:\/(\d+))?$/.exec(asked)?.slice(1) ?? []).map(
    (n) => Number(n ?? 1) - 1,
  );
  const listed = data.games[index];
  if (listed && !globalThis.DecompressionStream) return alert(word("report-game.unreadable"));
  const game = listed && (await unpack(index));
  if (asked !== location.hash) return;
  opened = listed && game ? { index, listed, game, step: 0 } : null;
  draw();
  if (!opened) return document.getElementById(asked.slice(1))?.scrollIntoView();
  scrollTo(0, 0);
  if (step) go(step);
}

addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (opened && move && !altKey && !metaKey && !(target instanceof HTMLInputElement)) go(opened.step + move);
});
addEventListener("hashchange", follow);
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
draw();
follow();
