// Talking to a player with taps: four questions, an accusation, or a good word.

import { SECRET_LIVE } from "../a11y/marks.js";
import { h } from "../core/dom.js";
import { settle, settling } from "../core/page.js";
import { mayClaim } from "../core/view.js";
import { t } from "../core/words.js";
import { shortName } from "../widgets/names.js";
import { iconFrom } from "../widgets/pictures.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";
import { nameChips, speak, speaker, whoSpeaks } from "./speakers.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/view.js" */
/** @import { View } from "../core/view-types.js" */

const QUESTIONS = ["was", "suspect", "why", "vote"];
const QUESTION_MARK = "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.6 1-2.5 1.7-2.5 3.3M12 20v.1";

let chosen = "";
/** What a vow's warning has been given for. */
let warnedOf = "";

/** Those whom you can talk to just now. @param {View} view */
function listeners(view) {
  return mayClaim(view) ? view.seats.filter(({ name, dead }) => !dead && name !== speaker(view)) : [];
}

/** @param {View} view @param {string} name */
export function mayAsk(view, name) {
  return listeners(view).some((person) => person.name === name);
}

/** @param {View} view @param {string} [name] Who is chosen at first. */
export function askButton(view, name) {
  return (
    mayClaim(view) &&
    h(
      "button.ask-button",
      { onclick: () => openAsking(name), title: t("ask") },
      iconFrom(QUESTION_MARK),
      h("span", {}, t("ask")),
    )
  );
}

/** @param {string} [name] */
export function openAsking(name = "") {
  chosen = name;
  openTalk(t("ask.title"), (table) => {
    const people = listeners(table.view);
    if (!mayAsk(table.view, chosen)) chosen = people[0]?.name ?? "";
    const pick = (/** @type {string} */ listener) => {
      chosen = listener;
    };
    const [who, whom] = [whoSpeaks(table.view), nameChips(table.view, t("ask.whom"), people, chosen, pick)];
    const headed = who && [who, h("div.guess.who-speaks", {}, h("h3", {}, t("ask.whom")), whom)];
    return chosen && [headed || whom, talkTo(table, chosen)];
  });
}

/** For any sheet that has `talkTo` in it. @param {string} title @param {(table: Table) => Child} body */
export function openTalk(title, body) {
  warnedOf = "";
  settle();
  openSheet(title, body);
}

/** @param {Table} table @param {string} name */
export function talkTo(table, name) {
  const { view } = table;
  /** @param {string} what @param {string | null} [to] */
  const button = (what, to = name) => {
    const tap = JSON.stringify([what, to]);
    const onclick = () => {
      settle();
      warnedOf = view.you?.warning && warnedOf !== tap ? tap : "";
      if (warnedOf) return;
      speak(table, "say", { what, name: to });
      closeSheet();
    };
    const label = t(`say.${what}`, { name: shortName(view, name, 7) });
    return h("button", { key: what, onclick, "data-says": what, class: { primary: warnedOf === tap } }, label);
  };
  return h(
    "div.talk-to",
    { role: "group", "aria-label": t("ask.to", { name }), class: { settling } },
    QUESTIONS.map((what) => button(what)),
    button(view.you?.accuses === name ? "retract" : "accuse"),
    button("vouch"),
    button("summary", null),
    warnedOf && h("p.warning", SECRET_LIVE, view.you?.warning),
  );
}
