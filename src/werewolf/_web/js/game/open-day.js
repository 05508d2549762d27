// A classic day, from the dawn's news to nightfall.

import { reachableIfScrolling } from "../a11y/focus.js";
import { LIVE, ONCE, SECRET_ONCE } from "../a11y/marks.js";
import { openAsking } from "../chat/asking.js";
import { claimList } from "../chat/claims.js";
import { h } from "../core/dom.js";
import { wide } from "../core/page.js";
import { mayClaim } from "../core/view.js";
import { t } from "../core/words.js";
import { captioned } from "../voice/cues.js";
import { fitText } from "../widgets/fitting.js";
import { shortName } from "../widgets/names.js";
import { hasLooked, holdButton } from "./card.js";
import { gestureRow, pointer } from "./gestures.js";
import { hostControls } from "./host.js";
import { news, staged, todaysMoments } from "./moments.js";
import { answerButton, confirmButton, picking, pickLine, taskLine, unsent, wholePick } from "./picking.js";
import { race, standings } from "./race.js";
import { readyButton, readyToVote, watching } from "./ready.js";
import { ring } from "./ring.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Screen } from "./room.js" */
/** @import { Table } from "../core/view.js" */
/** @import { View } from "../core/view-types.js" */

/** Every day screen has the same frame. @param {Table} table @param {Child} panel @param {Child} buttons @returns {Screen} */
function daytime(table, panel, buttons, lookFirst = false) {
  const { view } = table;
  const voting = view.step?.name === "day" && view.prompt ? picking(table) : null;
  // While a tap is a vote, Ask is the way to talk.
  const talk = mayClaim(view) ? openAsking : undefined;
  return {
    stage: ring(view, { ...staged(view), picked: voting?.picked, onPick: pointer(table) ?? voting?.onPick ?? talk }),
    panel: [
      panel,
      todaysMoments(view, wide.matches),
      wide.matches && view.claims.length > 0 && claimList(view),
      watching(view),
      gestureRow(table),
    ],
    actions: [
      hostControls(table),
      (view.you?.card || view.prompt) && h("div.buttons", {}, view.you?.card && holdButton(view, lookFirst), buttons),
    ],
  };
}

/** @param {Table} table */
export function dawn(table) {
  const { view } = table;
  const nudge = view.you?.alive && h("p.aside", {}, t("dawn-look"));
  const looked = hasLooked(view);
  const lookFirst = Boolean(view.prompt && !view.prompt.answer) && !looked;
  return daytime(table, [news(view), nudge], readyButton(table, t("ready"), looked), lookFirst);
}

/** @param {Table} table */
export function introduce(table) {
  const { name = "", trade = "" } = table.view.speaker ?? {};
  const yours = name === table.view.you?.name && !table.view.one_phone;
  const panel = [
    h("p.task", ONCE, t(yours ? "introduce-you" : "introduce-them", { name })),
    h("p.aside", yours ? ONCE : {}, t("introduce-trade", { trade })),
  ];
  return daytime(table, panel, readyButton(table, t(table.view.one_phone ? "go-on" : "introduced"), true));
}

/** With one phone, the talk comes first and the vote goes round afterwards. @param {Table} table */
export function tableTalk(table) {
  return daytime(table, news(table.view), readyToVote(table));
}

/** How the vote stands, unless there is a warning to give in its place. @param {View} view */
export function tally(view, warning = "") {
  const count = view.tally;
  if (!count) return null;
  const rows = standings(count).map(([name, votes]) =>
    h("li", { key: name }, h("b", {}, t("tally-votes", { name: shortName(view, name, 7), count: votes }))),
  );
  const headline = count.condemned ? t("tally-condemned", { name: count.condemned }) : t("tally-nobody");
  return h(
    "div.tally",
    { class: { urgent: count.last_chance || warning } },
    h(
      "p",
      { ...LIVE, drawn: fitText },
      warning || [
        count.last_chance && h("b", { class: { unseen: captioned(view) } }, t("last-chance"), " "),
        (count.last_chance || count.condemned) && `${headline} `,
        count.needed ? t("tally-needed", { count: count.needed }) : t("tally-plurality"),
      ],
    ),
    wide.matches ? race(view, count) : h("ul", { drawn: reachableIfScrolling }, rows),
  );
}

/** @param {Table} table */
export function openDay(table) {
  const { view } = table;
  if (!view.prompt) return daytime(table, tally(view), null);
  return daytime(table, tally(view, unsent(view)), [
    answerButton(table, "pass", t("abstain")),
    confirmButton(table, t(wholePick(view)?.targets.length ? "confirm" : "vote"), t("voted-done"), t("vote-first")),
  ]);
}

/** The verdict and, when playing aloud, a question on your honour that looks the same for everyone. @param {Table} table */
export function dusk(table) {
  const { view } = table;
  if (!view.prompt?.text) return daytime(table, news(view), readyButton(table, t("sleep"), true));
  const replies = ["no", "yes"].map((does) => answerButton(table, does, t(`honour-${does}`), false));
  const panel = [news(view), taskLine(view.prompt.text, SECRET_ONCE), pickLine(table, t("choice-open"))];
  const { stage, actions } = daytime(table, null, confirmButton(table, t("sleep"), t("sleep"), t("answer-first")));
  return { stage, panel, actions: [h("div.buttons", {}, replies), actions] };
}
