// The list of games, and its filter.

import { h } from "../../_web/js/core/dom.js";
import { data, entrants, unpack, word } from "./data.js";
import { figure, section, token } from "./parts.js";

/** @import { Listed } from "./data.js" */

const A_PAGE = 12;
const AT_ONCE = 50; // Games unpacked for a search, between looks at whether it is still wanted.
const MARKS = ["lie", "caught", "slip", "unusable"];
const filter = { entrant: "", side: "", outcome: "", mark: "", victor: "", words: "" };
/** The games that hold the words, or null while they are sought. @type {Set<number> | null} */
let holding = null;
let first = 0;

/** One seat has to fit all that is asked of a seat. @param {Listed} game @param {number} index */
function fits({ seats, victor, number }, index) {
  const { entrant, side, outcome, mark, words } = filter;
  if (filter.victor && filter.victor !== victor) return false;
  if (words && !(/^\d+$/.test(words) ? Number(words) === number : holding?.has(index))) return false;
  return seats.some(
    ([name, dealt, won, marks]) =>
      (!entrant || entrant === name) &&
      (!side || side === dealt) &&
      (!outcome || won === (outcome === "won")) &&
      (!mark || marks.includes(mark)),
  );
}

/** @param {string} words @param {() => void} draw */
async function search(words, draw) {
  const found = new Set();
  for (let start = 0; start < data.games.length && filter.words === words; start += AT_ONCE) {
    const sought = data.games.slice(start, start + AT_ONCE).map(async (_, offset) => {
      const texts = (await unpack(start + offset)).steps.flatMap(({ by, lines = [], decisions = [] }) => [
        ...(by ? lines : []),
        ...decisions.flat().flatMap(({ reply, reasoning }) => [reply, reasoning]),
      ]);
      if (texts.some((text) => text.toLowerCase().includes(words))) found.add(start + offset);
    });
    await Promise.all(sought);
  }
  if (filter.words !== words) return;
  holding = found;
  draw();
}

/** @param {() => void} draw */
export function finder(draw) {
  /** @param {keyof typeof filter} name @param {string} value */
  const set = (name, value) => {
    filter[name] = value;
    first = 0;
    draw();
  };
  /** @param {keyof typeof filter} name @param {string[]} values @param {(value: string) => string} label */
  const menu = (name, values, label) =>
    h(
      "label",
      {},
      word(`report-find.${name}`),
      h(
        "select",
        { name, onchange: (/** @type {any} */ event) => set(name, event.target.value) },
        ["", ...values].map((value) =>
          h("option", { value, selected: value === filter[name] }, value ? label(value) : word("report-find.any")),
        ),
      ),
    );
  const oninput = (/** @type {any} */ event) => {
    const words = event.target.value.trim().toLowerCase();
    if (words === filter.words) return;
    holding = /^\d*$/.test(words) ? new Set() : null;
    set("words", words);
    if (!holding) search(words, draw);
  };
  /** @param {string} side */
  const sideName = (side) => word(`report-side.${side}`);
  const found = data.games.flatMap((game, index) => (fits(game, index) ? [{ game, index }] : []));
  /** @param {string} name @param {number} to */
  const turn = (name, to) => {
    const onclick = () => {
      first = to;
      draw();
    };
    return h("button", { onclick, disabled: to < 0 || to >= found.length }, word(`report-find.${name}`));
  };
  const count = word("report-find.count", { count: figure(found.length), all: figure(data.games.length) });
  const names = entrants.map(({ name }) => name);
  return section(
    "games",
    word("report-find"),
    "",
    h(
      "div.panel.filter",
      { role: "search" },
      menu("entrant", names, String),
      menu("side", ["village", "wolves", "tanner"], sideName),
      menu("outcome", ["won", "lost"], (outcome) => word(`report-find.${outcome}`)),
      menu("mark", MARKS, (mark) => word(`report-mark.${mark}`)),
      menu("victor", ["village", "wolves", "neither"], sideName),
      h(
        "label.words",
        {},
        word("report-find.words"),
        h("input", { type: "search", oninput, placeholder: word("report-find.words-hint") }),
      ),
    ),
    h(
      "div.pager",
      {},
      h("p", { role: "status" }, filter.words && !holding ? word("report-find.searching") : count),
      turn("earlier", first - A_PAGE),
      turn("later", first + A_PAGE),
    ),
    h("ul.listed", {}, found.slice(first, first + A_PAGE).map(listing)),
  );
}

/** @param {{game: Listed, index: number}} found */
function listing({ game: { number, deal, headline, victor, seats }, index }) {
  const teams = [...new Set(seats.map(([, side]) => side))].sort().map((side) =>
    h(
      "span.team",
      { "data-side": side },
      h("span.label", {}, word(`report-side.${side}`)),
      seats.map(([name, dealt]) => dealt === side && token(name)),
    ),
  );
  const marks = MARKS.filter((mark) => seats.some((seat) => seat[3].includes(mark)));
  return h(
    "li",
    { key: index },
    h(
      "a.panel",
      { href: `#game/${index + 1}` },
      h("small", {}, `${word("report-find.game", { number })} · ${word("report-find.deal", { number: deal })}`),
      h("b", { "data-side": victor }, headline),
      h("span.teams", {}, teams),
      h(
        "span.badges",
        {},
        marks.map((mark) => h("span.badge", {}, word(`report-mark.${mark}`))),
      ),
    ),
  );
}
