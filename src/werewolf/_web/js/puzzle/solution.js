// What is shown afterwards: the steps of the reasoning, and the true night.

import { h } from "../core/dom.js";
import { rules, t } from "../core/words.js";
import { ring } from "../game/ring.js";
import { replayControls, slideOnShow } from "../results/replay.js";
import { avatar } from "../widgets/face.js";
import { icon } from "../widgets/pictures.js";
import { personCalled } from "./sheet.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Result, View } from "../core/view-types.js" */
/** @import { Line, Sheet } from "./sheet.js" */

/** @param {Child} title @param {Child[]} inside */
export function fold(title, ...inside) {
  return h("details", {}, h("summary", {}, title, icon("down")), inside);
}

/** @param {Sheet} sheet @param {Line[]} lines */
export function steps(sheet, lines) {
  const items = lines.map((line, index) =>
    h(
      "li",
      { tabindex: -1 },
      h("span.numeral", { "aria-hidden": true }, index + 1),
      h(
        "div",
        {},
        h("p", {}, line.text),
        line.follow &&
          h(
            "ol.supposing",
            {},
            line.follow.map(({ text }) => h("li", {}, text)),
          ),
        line.so && h("p", {}, line.so),
        settled(sheet, line),
      ),
    ),
  );
  return h("ol.reasoning", {}, items);
}

/** It only pictures what the words have said. @param {Sheet} sheet @param {Line} line */
function settled(sheet, { truthful = [], lying = [] }) {
  const faces = [...truthful, ...lying].map((name) =>
    h(
      "span.judged",
      { "data-note": lying.includes(name) ? "lying" : "truthful" },
      avatar(personCalled(sheet, name)),
      name,
      icon(lying.includes(name) ? "close" : "check"),
    ),
  );
  return faces.length > 0 && h("p.settled", { "aria-hidden": true }, faces);
}

/** @param {Sheet} sheet */
export function solution(sheet) {
  const others = Object.entries(sheet.solution.why_not).map(([name, lines]) =>
    fold([avatar(personCalled(sheet, name)), t("puzzle-why-not", { name })], steps(sheet, lines)),
  );
  return [
    h("section.leaf", {}, h("h2", {}, t("puzzle-reasoning")), steps(sheet, sheet.solution.reasoning)),
    trueNight(sheet),
    h("section.leaf.others", {}, h("h2", {}, t("puzzle-others")), others),
  ];
}

/** On the table that a game is played at, which needs only this much of a view. @param {Sheet} sheet */
function trueNight(sheet) {
  const seats = sheet.seats.map((name) => personCalled(sheet, name));
  /** @type {unknown[]} */
  const parts = [{ phase: "over", seats, center: rules.center, tokens: [] }, sheet.solution];
  const [view, result] = /** @type {[View, Result]} */ (parts);
  const slide = slideOnShow(view, result);
  return h(
    "section.leaf.true-night",
    {},
    h("h2", {}, t("puzzle-night")),
    slide?.table ?? ring(view, { cards: result.cards, lit: sheet.solution.answer }),
    h("p.telling", { role: "status" }, slide ? [h("b", {}, slide.title), " ", slide.text] : t("puzzle-night.dawn")),
    replayControls(result),
  );
}
