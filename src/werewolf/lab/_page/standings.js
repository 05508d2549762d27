// The leaderboard, the head-to-head table and the measures.

import { h } from "../../_web/js/core/dom.js";
import { data, entrants, word } from "./data.js";
import {
  caption,
  colorOf,
  entrantName,
  figure,
  margins,
  percent,
  SIDES,
  section,
  sharePlot,
  signed,
  table,
  token,
  track,
} from "./parts.js";

/** @import { Rated, Rating, Spending } from "./data.js" */

const met = SIDES.filter((side) => entrants.some(({ against }) => Object.values(against).some((each) => each[side])));
let rowSide = met[0] ?? "";

/** A round number of points that holds every interval on these sides. @param {string[]} sides */
function reachOf(sides) {
  const ends = entrants.flatMap(({ ratings }) => sides.flatMap((side) => [ratings[side]?.low, ratings[side]?.high]));
  return 50 * Math.ceil(Math.max(1, ...ends.map((end) => Math.abs(end ?? 0))) / 50);
}

/** @param {Rating} rating @param {number} reach */
function placesOf({ low, points, high }, reach) {
  return [low, points, high].map((each) => (1 + each / reach) / 2);
}

export function leaderboard() {
  const sides = SIDES.filter((side) => entrants.some(({ ratings }) => ratings[side]));
  const reach = reachOf(sides);
  const rows = entrants.map(({ name, ratings, wins, seats }) =>
    h(
      "li",
      { style: colorOf(name) },
      h(
        "div.who",
        {},
        entrantName(name),
        h("small", {}, word("report-board.won", { share: percent(wins.overall?.rate ?? 0), count: figure(seats) })),
      ),
      sides.map((side) => ratingCell(side, ratings[side], reach)),
    ),
  );
  const dealt = [...new Set(entrants.flatMap(({ wins }) => Object.keys(wins)))].filter((side) => side !== "overall");
  const won = dealt.map((side) => sharePlot(word(`report-won.${side}`), word("report-won"), ({ wins }) => wins[side]));
  return section(
    "leaderboard",
    word("report-board"),
    word(sides.length ? "report-board.about" : "report-board.unrated"),
    h("ol.panel.board", {}, rows),
    h("div.beside", {}, sidesPlot(), h("div.plots", {}, won)),
  );
}

/** @param {string} side @param {Rating | undefined} rating @param {number} reach */
function ratingCell(side, rating, reach) {
  return h(
    "div.rating",
    { "data-side": side },
    h("span.label", {}, word(`report-side.${side}`)),
    h(
      "span.figures",
      {},
      h("b", {}, rating ? signed(rating.points) : word("report-page.none")),
      rating && h("small", {}, `±${figure(rating.high - rating.points)}`),
    ),
    rating && track(placesOf(rating, reach), true),
  );
}

function sidesPlot() {
  const reach = reachOf(SIDES.slice(1));
  const marks = entrants.flatMap(({ name, ratings: { village, wolves } }) => {
    if (!village || !wolves) return [];
    const places = [...placesOf(village, reach), ...placesOf(wolves, reach)];
    const ends = ["--left", "--x", "--right", "--bottom", "--y", "--top"];
    const style = Object.fromEntries(ends.map((end, index) => [end, `${100 * (places[index] ?? 0)}%`]));
    return h("div.mark", { style: { ...style, ...colorOf(name) } }, h("i.across"), h("i.upright"), token(name));
  });
  /** @param {string} side */
  const axis = (side) =>
    h(
      `div.axis.${side}`,
      { "data-side": side },
      h("span", {}, signed(-reach)),
      h("b", {}, word(`report-side.${side}`)),
      h("span", {}, signed(reach)),
    );
  return (
    marks.length > 0 &&
    h(
      "figure.panel",
      {},
      caption(word("report-board.sides"), word("report-board.sides-about")),
      h("div.scatter", { "aria-hidden": true }, axis("wolves"), h("div.field", {}, marks), axis("village")),
    )
  );
}

/** @param {() => void} draw */
export function headToHead(draw) {
  if (!met.length) return null;
  const choices = met.map((side) => {
    const onclick = () => {
      rowSide = side;
      draw();
    };
    return h("button", { onclick, "aria-pressed": side === rowSide }, word(`report-side.${side}`));
  });
  /** @param {Rated} row @param {Rated} column */
  const cell = ({ against }, { name }) => {
    const score = Object.hasOwn(against, name) && against[name]?.[rowSide];
    if (!score) return h("td.heat", {}, word("report-page.none"));
    const tint = { "--tint": `var(${score.rate < 0.5 ? "--behind" : "--ahead"})` };
    const style = { ...tint, "--heat": String(Math.min(1, Math.abs(score.rate - 0.5) * 3)) };
    const title = word("report-against.pairs", { count: figure(score.of) });
    return h(
      "td.heat",
      { style },
      h("b", {}, percent(score.rate)),
      h("small", {}, margins(score)),
      h("small", {}, title),
    );
  };
  const rows = entrants.map((row) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, entrantName(row.name)),
      entrants.map((column) => cell(row, column)),
    ),
  );
  return section(
    "against",
    word("report-against"),
    word("report-against.about"),
    h("div.choices", { role: "group", "aria-label": word("report-against.as") }, choices),
    table(
      word("report-against"),
      [word("report-heading.entrant"), ...entrants.map(({ name }) => entrantName(name))],
      rows,
    ),
  );
}

/** The groups of measures that any entrant has. */
export const groups = Object.entries(data.groups).filter(([, names]) =>
  entrants.some(({ measures }) => names.some((name) => measures[name])),
);

export function measureSections() {
  return groups.map(([group, names]) => {
    const plots = names.map((name) => {
      const key = `report-${name.replaceAll("_", "-")}`;
      return sharePlot(word(key), word(`${key}.about`), ({ measures }) => measures[name]);
    });
    const [title, about] = [word(`report-group.${group}`), word(`report-group.${group}-about`)];
    return section(group, title, about, h("div.plots", {}, plots), group === "replies" && bill());
  });
}

function bill() {
  const columns = ["model", "calls", "prompt", "completion", "reasoning", "cost", "cost-each"];
  const rows = entrants.map(
    ({ name, seats, spending }) =>
      spending &&
      h(
        "tr",
        {},
        h("th", { scope: "row" }, entrantName(name)),
        spent(spending, seats).map((each) => h("td", {}, each)),
      ),
  );
  const headings = columns.map((column) => word(`report-heading.${column}`));
  return table(word("report-heading.cost"), headings, rows);
}

/** @param {Spending} spending @param {number} seats */
function spent({ calls, prompt_tokens, completion_tokens, reasoning_tokens, cost }, seats) {
  const tokens = [prompt_tokens, completion_tokens, reasoning_tokens].map((n) => figure(n));
  const costs = [1, seats].map((among) =>
    cost === null ? word("report-page.none") : (cost / among).toLocaleString("en", { maximumSignificantDigits: 4 }),
  );
  return [figure(calls), ...tokens, ...costs];
}
