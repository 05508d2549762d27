// What concerns you in the talk: what your words were taken for, and what was said to you.

import { announce } from "../a11y/live-region.js";
import { h } from "../core/dom.js";
import { redraw, settle, settling } from "../core/page.js";
import { mayClaim } from "../core/view.js";
import { t } from "../core/words.js";
import { iconButton } from "../widgets/pictures.js";
import { mayAsk, openAsking } from "./asking.js";
import { openClaims } from "./claims.js";
import { speakers, unclaimed } from "./speakers.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/view.js" */
/** @import { Reading, Said, View } from "../core/view-types.js" */

const SHOWN_MS = 12000;
const LETTER_MS = 75;
/** Of two answers that are shown together. */
const MOST_LETTERS = 200;
/** Said to you since you last spoke, and not yet put away. @type {Said[]} */
let pinned = [];
/** Those to whom you last spoke. Whatever each says next is taken for their answer. @type {Set<string>} */
let awaited = new Set();
let lastReading = 0;
/** A last chance to vote matters more than a pinned line, which then goes in a bubble like any other. */
let urgent = false;

/** @param {Said} line @param {View} view */
export function isForYou({ by, asks = [], to = [] }, view) {
  const ours = speakers(view);
  return !ours.includes(by) && [...asks, ...to].some((name) => ours.includes(name));
}

/** @param {Said} line @param {View} view */
function asksYou({ asks = [] }, view) {
  return mayClaim(view) && speakers(view).some((name) => asks.includes(name));
}

/** @param {Said} line @param {View} view */
function wantsClaim(line, view) {
  return mayClaim(view) && unclaimed(view).some((name) => line.asks?.includes(name));
}

/** @param {Said} line */
export function isPinned(line) {
  return !urgent && pinned.some(({ id }) => id === line.id);
}

/** A question waits for its answer, even through a reload. @param {Said[]} heard @param {View} view @param {boolean} arriving */
export function hearReplies(heard, view, arriving) {
  urgent = Boolean(view.tally?.last_chance);
  for (const line of heard.filter(({ id }) => id > view.earlier)) {
    const answers = awaited.delete(line.by) || isForYou(line, view);
    if (speakers(view).includes(line.by)) {
      pinned = pinned.filter((each) => wantsClaim(each, view));
      awaited = new Set([...(line.asks ?? []), ...(line.to ?? [])]);
    } else if (wantsClaim(line, view)) pinned = [...pinned.filter((each) => !wantsClaim(each, view)), line];
    else if (answers && !arriving) {
      pinned.push(line);
      const ms = (SHOWN_MS + LETTER_MS * line.text.length) * (view.settings.more_time ? 3 : 1);
      setTimeout(() => putAway([line]), ms);
    }
  }
  if (!mayClaim(view)) [pinned, awaited] = [[], new Set()];
  const reading = view.you?.readings?.at(-1);
  if (reading && reading.line > lastReading) {
    lastReading = reading.line;
    if (!arriving)
      announce(
        readingWords(
          reading,
          view.chat.find(({ id }) => id === reading.line),
        ),
      );
  }
}

/** @param {Said[]} lines */
function putAway(lines) {
  pinned = pinned.filter((line) => !lines.includes(line));
  redraw();
}

/** On one phone it is for whoever was asked. @param {Said} line @param {View} view */
function claimOffer({ asks = [] }, view) {
  const by = [...unclaimed(view), ...speakers(view)].find((name) => asks.includes(name));
  return h("button.primary", { onclick: () => openClaims(view, { by }) }, t("for-you.claim"));
}

/**
 * It lies over the task, so that no seat moves under a finger.
 * @param {View} view @param {number} inSight The lines from this one on. @param {(line: Said) => Child} draw
 */
export function forYou(view, inSight, draw) {
  // A question to you comes back once the answers have been read.
  const answers = pinned.filter((line) => !wantsClaim(line, view)).slice(-2);
  if (answers.map(({ text }) => text).join("").length > MOST_LETTERS) answers.splice(0, answers.length - 1);
  const lines = (answers.length ? answers : pinned).filter(({ id }) => id < inSight);
  if (!lines.length || urgent) return null;
  const close = () => {
    settle();
    putAway(lines);
  };
  const question = lines.findLast((line) => asksYou(line, view));
  const card = h(
    "div.for-you",
    {},
    h(
      "div.for-you-lines",
      { tabindex: 0, role: "group", "aria-label": t("for-you") },
      lines.map((line) => h("p", { key: line.id }, draw(line))),
    ),
    question && claimOffer(question, view),
    iconButton("close", t("for-you.close"), close),
  );
  return h("div.pin", {}, card);
}

/** @param {Reading} reading @param {Said} [line] */
function readingWords({ text }, line) {
  return text === null ? t("reading.nothing") : t(line?.understood ? "claim.understood" : "reading", { text });
}

/** What stands under a line of the chat. @param {Table} table @param {Said} line */
export function underLine({ view, send }, line) {
  const reading = view.you?.readings?.find((each) => each.line === line.id);
  if (!reading) {
    return [
      line.understood && h("span.understood", {}, t("claim.understood", { text: line.understood })),
      line.id > view.earlier && wantsClaim(line, view) && h("span.mends", {}, claimOffer(line, view)),
    ];
  }
  const withdraw = () => {
    settle();
    send("misread", { line: line.id });
  };
  const named = view.seats.find(
    ({ name }) =>
      mayAsk(view, name) && (line.to?.includes(name) || line.text.toLowerCase().includes(name.toLowerCase())),
  );
  const buttons =
    reading.text === null
      ? [h("button", { onclick: () => openAsking(named?.name) }, t("reading.ask"))]
      : [
          line.understood && h("button", { onclick: () => openClaims(view, { line: line.id }) }, t("reading.change")),
          h("button", { onclick: withdraw }, t("reading.withdraw")),
        ];
  return [
    h("span.understood", { class: { missed: reading.text === null } }, readingWords(reading, line)),
    mayClaim(view) && h("span.mends", { class: { settling } }, buttons),
  ];
}
