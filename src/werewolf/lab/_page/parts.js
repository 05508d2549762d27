// What every section is drawn with.

import { h } from "../../_web/js/core/dom.js";
import { entrants, word } from "./data.js";

/** @import { Child } from "../../_web/js/core/dom.js" */
/** @import { Measure, Rated } from "./data.js" */

export const SIDES = ["overall", "village", "wolves"];
const COLORS = 8;
const ranks = new Map(entrants.map(({ name }, index) => [name, index]));

/** @param {number} number @param {number} [digits] */
export function figure(number, digits = 0) {
  return number.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** @param {number} share */
export function percent(share) {
  return `${figure(100 * share)}%`;
}

/** @param {number} points */
export function signed(points) {
  return `${Math.round(points) < 0 ? "−" : "+"}${figure(Math.abs(Math.round(points)))}`;
}

/** @param {Measure} measure */
export function margins({ low, high }) {
  return word("report-page.between", { low: figure(100 * low), high: percent(high) });
}

/** @param {string} name */
export function colorOf(name) {
  return { "--own": `var(--color-${(ranks.get(name) ?? 0) % COLORS})` };
}

/** An entrant is known by its rank as well as its color. @param {string} name */
export function token(name) {
  return h("span.token", { style: colorOf(name), title: name }, (ranks.get(name) ?? 0) + 1);
}

/** @param {string} name */
export function entrantName(name) {
  return h("span.entrant", {}, token(name), h("bdi", {}, name));
}

/** A dot and its interval, with each place given as a share of the track. @param {number[]} places */
export function track([low = 0, value = 0, high = 0], zero = false) {
  const style = { "--low": `${100 * low}%`, "--value": `${100 * value}%`, "--high": `${100 * high}%` };
  return h("span.track", { style, class: { zero }, "aria-hidden": true }, h("i.range"), h("i.dot"));
}

/** One share for each entrant that has it. @param {string} title @param {string} about @param {(entrant: Rated) => Measure | undefined} pick */
export function sharePlot(title, about, pick) {
  const rows = entrants.flatMap((entrant) => {
    const measure = pick(entrant);
    if (!measure) return [];
    return h(
      "li",
      { style: colorOf(entrant.name) },
      entrantName(entrant.name),
      h(
        "span.figures",
        {},
        h("b", {}, percent(measure.rate)),
        h("small", {}, `${margins(measure)}, ${word("report-page.of", { count: figure(measure.of) })}`),
      ),
      track([measure.low, measure.rate, measure.high]),
    );
  });
  return rows.length > 0 && h("figure.panel.shares", {}, caption(title, about), h("ul", {}, rows));
}

/** @param {string} title @param {string} about */
export function caption(title, about) {
  return h("figcaption", {}, h("h3", {}, title), h("p", {}, about));
}

/** @param {string} id @param {string} title @param {string} about @param {Child[]} children */
export function section(id, title, about, ...children) {
  return h("section", { id, key: id }, h("h2", {}, title), about && h("p.about", {}, about), children);
}

/** @param {string} label @param {Child[]} headings @param {Child} rows */
export function table(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div.panel.scrolls",
    { tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}
