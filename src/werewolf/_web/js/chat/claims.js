// What everyone claims, and making a claim.

import { SECRET_LIVE } from "../a11y/marks.js";
import { h } from "../core/dom.js";
import { settle, settling } from "../core/page.js";
import { mayClaim } from "../core/view.js";
import { rules, t } from "../core/words.js";
import { faceWithCard } from "../widgets/face.js";
import { icon, picture } from "../widgets/pictures.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";
import { built, questions, role, startFrom } from "./claim-builder.js";
import { pickSpeaker, speak, speaker, unclaimed, whoSpeaks } from "./speakers.js";

/** @import { Table } from "../core/view.js" */
/** @import { View } from "../core/view-types.js" */
/** @typedef {{role: string | null, targets?: string[], saw?: string[], met?: string[] | null}} Story */

let warned = false;
let sending = false;
let startedFrom = "";
/** The typed line whose reading is being put right. */
let misread = 0;

/** @param {View} view */
export function claimButton(view) {
  const onclick = () => openClaims(view);
  const label = t(mayClaim(view) ? "claim" : "claims");
  return view.you && h("button.claim-button", { onclick, class: { primary: owesClaim(view) } }, icon("claim"), label);
}

/** Bots cannot hear the room, and in One Night they wait for everyone's story. @param {View} view */
export function owesClaim(view) {
  const quiet = unclaimed(view).length > 0;
  return !rules.manyNights && mayClaim(view) && quiet && view.seats.some((seat) => seat.bot);
}

/** @param {View} view @param {{by?: string, line?: number}} [about] Who was asked, or which line was misread. */
export function openClaims(view, { by, line = 0 } = {}) {
  pickSpeaker(by ?? unclaimed(view)[0] ?? speaker(view) ?? "");
  misread = line;
  settle(); // "Take mine back" can come up just where Claim was.
  fillIn(view);
  openSheet(t("claims"), (table) => [mayClaim(table.view) && builder(table), claimList(table.view)]);
}

/** @param {View} view */
function fillIn(view) {
  const own = view.claims.find((claim) => claim.by === speaker(view));
  // The form holds the standing claim, or what was being made of it when the sheet was closed.
  const now = JSON.stringify([view.games, view.earlier, view.you?.card, speaker(view), own]);
  if (now !== startedFrom) {
    startedFrom = now;
    startFrom(view, own);
  }
  warned = false;
}

/** @param {View} view */
export function claimList(view) {
  const rows = view.claims.map(({ by, role: card, text }) =>
    h("li", { key: by }, faceWithCard(view, by, picture(card)), h("p", {}, h("b", {}, h("bdi", {}, by)), text)),
  );
  return rows.length ? h("ul.recap.claims", { "aria-label": t("claims") }, rows) : h("p.aside", {}, t("no-claims"));
}

/** @param {Story} before @param {Story} after */
function addsTo(before, after) {
  const parts = /** @type {const} */ (["targets", "saw", "met"]);
  const kept = parts.every((part) => (before[part] ?? []).every((each) => after[part]?.includes(each)));
  return kept && before.role === after.role;
}

/** @param {Table} table */
function builder(table) {
  const { view } = table;
  const own = view.claims.find((claim) => claim.by === speaker(view));
  /** @param {Story} claim */
  const say = async (claim) => {
    if (sending) return;
    settle();
    warned = Boolean(view.you?.warning) && !warned;
    if (warned) return;
    sending = true;
    // Or the bots would hold the misreading against them, as a story that changed.
    const stands = view.you?.readings?.some(({ line }) => line === misread);
    if (stands && own && !addsTo(own, claim)) await table.send("misread", { line: misread });
    if (await speak(table, "claim", claim)) closeSheet();
    sending = false;
  };
  const submit = () => say(built(view));
  const withdraw = () => say({ role: null });
  return [
    whoSpeaks(view, () => fillIn(view)),
    questions(view),
    h(
      "div.sheet-foot",
      {},
      warned && h("p.warning", SECRET_LIVE, view.you?.warning),
      h(
        "div.buttons",
        { class: { settling } },
        own && h("button", { onclick: withdraw }, t("claim-withdraw")),
        h("button.primary", { onclick: submit, disabled: !role }, t("claim-say")),
      ),
    ),
  ];
}
