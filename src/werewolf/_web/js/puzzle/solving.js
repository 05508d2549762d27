// The deck, the claims with the reader's notes on them, and the answer.

import { announce } from "../a11y/live-region.js";
import { h } from "../core/dom.js";
import { roleName, roleOf } from "../core/roles.js";
import { t } from "../core/words.js";
import { roleRow } from "../widgets/cards.js";
import { cardStrip } from "../widgets/deck-strip.js";
import { avatar } from "../widgets/face.js";
import { icon } from "../widgets/pictures.js";
import { holding, personCalled } from "./sheet.js";
import { fold, steps } from "./solution.js";

/** @import { Progress } from "./progress.js" */
/** @import { Sheet } from "./sheet.js" */
/** Saves a change, and takes the reader to what it has brought up. @typedef {(change: Partial<Progress>, goTo?: string) => void} Change */

const NOTES = /** @type {const} */ ([undefined, "truthful", "lying"]);
const SIGNS = /** @type {const} */ ({ none: "edit", truthful: "check", lying: "close" });
/** The last steps are left to the reader. */
const HELD_BACK = 3;

/** @param {Sheet} sheet */
export function setting({ rule, deck }) {
  return h(
    "section.leaf",
    { "aria-label": t("puzzle-the-rule") },
    h("p", {}, rule),
    cardStrip(deck),
    fold(
      [icon("cards"), t("puzzle-cards")],
      h("p.aside", {}, t("puzzle-cards.about")),
      h("p.aside", {}, t("wake-order")),
      h(
        "ul",
        {},
        [...new Set(deck)].map((card) => roleRow(card, null)),
      ),
    ),
  );
}

/** @param {Sheet} sheet @param {Progress} progress @param {Change} change */
export function claims(sheet, { notes, end }, change) {
  const rows = sheet.seats.map((name, seat) => {
    const dealt = sheet.solution.dealt[name] ?? "";
    const truth = roleOf(dealt)?.side === "village" ? "truthful" : "lying";
    const note = (end ? truth : notes[seat]) ?? "none";
    const onclick = () => {
      const next = NOTES[(NOTES.indexOf(notes[seat]) + 1) % NOTES.length];
      change({ notes: { ...notes, [seat]: next } });
      announce(t(`puzzle-note.${next ?? "none"}`, { name }));
    };
    const label = t(`puzzle-note.${note}`, { name });
    return h(
      "li",
      { "data-note": note },
      holding(sheet, name, sheet.claims[seat]?.role),
      h(
        "p.said",
        {},
        h("b.speaker", {}, name),
        " ",
        h("span", {}, sheet.said[seat]),
        note === "lying" && end && [" ", h("b.really", {}, t("puzzle-really", { role: roleName(dealt) }))],
      ),
      end
        ? h("span.note", { "aria-hidden": true }, icon(SIGNS[note]))
        : h("button.round.note", { onclick, "aria-label": label, title: label }, icon(SIGNS[note])),
    );
  });
  return h(
    "section.leaf",
    {},
    h("h2", {}, t("puzzle-claims")),
    !end && h("p.aside", {}, t("puzzle-claims.about")),
    h("ul.testimony", {}, rows),
  );
}

/** @param {Sheet} sheet @param {Progress} progress @param {Change} change */
export function answering(sheet, { picked, cleared, hints }, change) {
  const { answer, why_not, reasoning } = sheet.solution;
  const against = (/** @type {number} */ seat) => why_not[sheet.seats[seat] ?? ""] ?? [];
  const choices = sheet.seats.map((name, seat) => {
    const chosen = picked.includes(seat);
    const onclick = () =>
      change({ picked: chosen ? picked.filter((each) => each !== seat) : [...picked, seat].slice(-answer.length) });
    const props = { onclick, "aria-pressed": chosen, disabled: cleared.includes(seat) };
    return h("button", props, avatar(personCalled(sheet, name)), h("span", {}, name));
  });
  const accuse = () => {
    // Of two who are wrong, only the one who is quicker to clear, which leaves the most to work out.
    const [wrong] = picked.filter((seat) => against(seat).length).sort((a, b) => against(a).length - against(b).length);
    if (wrong === undefined) change({ end: "solved" }, ".outcome h2");
    else change({ picked: picked.filter((seat) => seat !== wrong), cleared: [...cleared, wrong] }, ".refuted h3");
  };
  const last = cleared.at(-1);
  const hint = () => change({ hints: hints + 1 }, ".hinted .reasoning > :last-child");
  return h(
    "section.leaf.answering",
    {},
    h("h2", { id: "question" }, sheet.question),
    h("div.suspects", { role: "group", "aria-labelledby": "question", "data-seats": choices.length }, choices),
    h(
      "button.primary",
      { onclick: accuse, disabled: picked.length < answer.length },
      picked.length < answer.length
        ? t(picked.length ? "puzzle-pick.more" : "puzzle-pick", { count: answer.length })
        : t("puzzle-accuse", { names: sheet.seats.filter((_, seat) => picked.includes(seat)) }),
    ),
    last !== undefined &&
      h(
        "div.refuted",
        { key: last },
        h("h3", { tabindex: -1 }, t("puzzle-wrong", { name: sheet.seats[last] ?? "" })),
        h("p", {}, against(last).at(-1)?.text),
        // Folded, since it may give much of the puzzle away.
        fold([icon("eye"), t("puzzle-wrong.proof")], steps(sheet, against(last))),
      ),
    hints > 0 && h("div.hinted", {}, h("h3", {}, t("puzzle-hint.title")), steps(sheet, reasoning.slice(0, hints))),
    h(
      "div.buttons",
      {},
      h("button", { onclick: hint, disabled: hints >= reasoning.length - HELD_BACK }, icon("eye"), t("puzzle-hint")),
      h("button.quiet", { onclick: () => change({ end: "shown" }, ".outcome h2") }, t("puzzle-give-up")),
    ),
  );
}
