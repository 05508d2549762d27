// The role tokens with which a table marks its guesses.

import { mayAsk, openTalk, talkTo } from "../chat/asking.js";
import { whoSpeaks } from "../chat/speakers.js";
import { h } from "../core/dom.js";
import { settling } from "../core/page.js";
import { roleName } from "../core/roles.js";
import { placeName, t } from "../core/words.js";
import { closeSheet } from "../widgets/sheet.js";
import { sidedPicture } from "../widgets/sides.js";

/** @import { View } from "../core/view-types.js" */

/** @param {View} view @param {(token: number) => boolean} pressed @param {(token: number) => void} onTap */
export function tray({ tokens, prompt }, pressed, onTap) {
  const buttons = tokens.map(({ role, at }, token) =>
    h(
      "button",
      {
        class: { placed: at },
        disabled: !prompt,
        "aria-pressed": pressed(token),
        "aria-label": at
          ? t("token-at", { role: roleName(role), place: placeName(at) })
          : t("has-token", { role: roleName(role) }),
        onclick: () => onTap(token),
      },
      h("span.token", {}, sidedPicture(role)),
      h("small", {}, roleName(role)),
    ),
  );
  return h("div.tray", { role: "group", "aria-label": t("tokens"), class: { settling } }, buttons);
}

/**
 * On a phone the tokens come out when a card is tapped, with what can be said to its player. Tapping one that lies there
 * takes it back.
 * @param {View} tapped @param {string} position
 */
export function openTokens(tapped, position) {
  const guess = t("mark-place", { place: placeName(position) });
  const talks = mayAsk(tapped, position);
  openTalk(talks ? position : guess, (table) => {
    const { view, send } = table;
    const liesHere = (/** @type {number} */ token) => view.tokens[token]?.at === position;
    const tokens = tray(view, liesHere, (token) => {
      send("place", { token, at: liesHere(token) ? null : position });
      closeSheet();
    });
    if (!talks) return tokens;
    const words = [whoSpeaks(view), mayAsk(view, position) && talkTo(table, position)];
    const parts = [words, h("div.guess", {}, h("h3", {}, guess), tokens)];
    // People who sit together ask each other aloud.
    const bot = view.seats.some(({ name, bot }) => name === position && bot);
    return bot || view.settings.talk === "typed" ? parts : parts.reverse();
  });
}
