// Whom this device speaks for: its own seat or, while the one phone lies on the table, any person there.

import { h } from "../core/dom.js";
import { settling } from "../core/page.js";
import { t } from "../core/words.js";
import { avatar } from "../widgets/face.js";
import { shortName } from "../widgets/names.js";

/** @import { Table } from "../core/view.js" */
/** @import { Person, View } from "../core/view-types.js" */

let picked = "";

/** @param {View} view */
export function speakers({ one_phone, seats, you }) {
  if (!you) return [];
  return one_phone ? seats.filter(({ bot, dead }) => !bot && !dead).map(({ name }) => name) : [you.name];
}

/** @param {View} view */
export function speaker(view) {
  const names = speakers(view);
  return names.includes(picked) ? picked : names[0];
}

/** @param {string} name */
export function pickSpeaker(name) {
  picked = name;
}

/** Those of them with no standing claim. @param {View} view */
export function unclaimed(view) {
  return speakers(view).filter((name) => !view.claims.some(({ by }) => by === name));
}

/** @param {Table} table @param {"claim" | "say"} type @param {object} fields */
export function speak({ view, send }, type, fields) {
  return send(type, view.one_phone ? { ...fields, by: speaker(view) } : fields);
}

/** @param {View} view @param {() => void} [changed] */
export function whoSpeaks(view, changed) {
  const names = speakers(view);
  const pick = (/** @type {string} */ name) => {
    picked = name;
    changed?.();
  };
  const people = view.seats.filter(({ name }) => names.includes(name));
  return (
    names.length > 1 &&
    h("div.guess.who-speaks", {}, h("h3", {}, t("ask.who")), nameChips(view, t("ask.who"), people, speaker(view), pick))
  );
}

/** @param {View} view @param {string} label @param {Person[]} people @param {string | undefined} chosen @param {(name: string) => void} pick */
export function nameChips(view, label, people, chosen, pick) {
  const chips = people.map((person) =>
    h(
      "button",
      { key: person.name, "aria-pressed": person.name === chosen, onclick: () => pick(person.name) },
      avatar(person),
      h("span.unseen", {}, person.name),
      h("bdi", { "aria-hidden": true }, shortName(view, person.name, 4.6)),
    ),
  );
  return h("div.chips.listeners", { role: "group", "aria-label": label, class: { settling } }, chips);
}
