// The day: talk, and role tokens to keep track of who claims what.

import { onHeadphones } from "../a11y/headphones.js";
import { LIVE, ONCE } from "../a11y/marks.js";
import { mayAsk, openAsking } from "../chat/asking.js";
import { claimList, owesClaim } from "../chat/claims.js";
import { h } from "../core/dom.js";
import { wide } from "../core/page.js";
import { roleName } from "../core/roles.js";
import { mayClaim } from "../core/view.js";
import { t } from "../core/words.js";
import { captioned } from "../voice/cues.js";
import { fitText } from "../widgets/fitting.js";
import { toast } from "../widgets/toasts.js";
import { hasLooked, holdButton } from "./card.js";
import { hostControls } from "./host.js";
import { readyToVote, watching } from "./ready.js";
import { ring } from "./ring.js";
import { openTokens, tray } from "./tokens.js";

/** @import { Screen } from "./room.js" */
/** @import { Table } from "../core/view.js" */

/** @type {{step: string | undefined, token: number} | null} */
let inHand = null;

/** @param {Table} table @returns {Screen} */
export function day(table) {
  const { view, send } = table;
  const playing = Boolean(view.prompt);
  const index = wide.matches && inHand && inHand.step === view.step?.id ? inHand.token : -1;
  const held = view.tokens[index];

  /** @param {number} token */
  const take = (token) => {
    inHand = token === index || token < 0 ? null : { step: view.step?.id, token };
  };
  /** @param {string | null} at */
  const put = (at) => {
    send("place", { token: index, at });
    inHand = null;
  };
  /** With nothing in hand, a tap picks up the token that lies there. @param {string} position */
  const onPick = (position) => {
    if (!wide.matches) return openTokens(view, position);
    if (held) return put(position);
    const lying = view.tokens.findLastIndex((token) => token.at === position);
    if (lying >= 0) return take(lying);
    return mayAsk(view, position) ? openAsking(position) : toast(t("token-first"));
  };

  // Who has an artifact is public, so this gives nothing away. On headphones it has been read out already.
  const unread = Boolean(view.you?.artifact) && !hasLooked(view) && !onHeadphones(view);
  const tapping = wide.matches
    ? "day-task"
    : mayClaim(view) && view.seats.some(({ bot }) => bot)
      ? "day-ask"
      : "day-mark";
  const task = unread ? "day-artifact" : owesClaim(view) ? "day-claim" : tapping;
  const hint = held ? t("token-in-hand", { role: roleName(held.role) }) : t(playing ? task : "day-public");
  return {
    stage: ring(view, playing ? { onPick } : {}),
    panel: [
      h(
        "div.hint",
        { class: { unseen: captioned(view) } },
        h("p", { ...(held ? LIVE : ONCE), drawn: fitText }, hint),
        held?.at && h("button", { onclick: () => put(null) }, t("take-back")),
      ),
      view.found && h("p.found", { ...ONCE, class: { unseen: !wide.matches } }, view.found.join(" ")),
      wide.matches && view.you && tray(view, (token) => token === index, take),
      wide.matches && view.claims.length > 0 && claimList(view),
      watching(view),
    ],
    actions: (playing || view.you?.host) && [
      hostControls(table),
      playing &&
        h(
          "div.buttons",
          {},
          view.you?.card && holdButton(view, unread),
          readyToVote(table, !unread && !owesClaim(view)),
        ),
    ],
  };
}
