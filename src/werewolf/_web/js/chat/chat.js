// The chat, with what the table is told mixed in.

import { reachableIfScrolling } from "../a11y/focus.js";
import { announce } from "../a11y/live-region.js";
import { SECRET_LIVE, transcript } from "../a11y/marks.js";
import { h } from "../core/dom.js";
import { redraw, settle, settling, wide } from "../core/page.js";
import { rules, t } from "../core/words.js";
import { face } from "../widgets/face.js";
import { form, textBox } from "../widgets/fields.js";
import { shortName } from "../widgets/names.js";
import { drawing, icon } from "../widgets/pictures.js";
import { openSheet } from "../widgets/sheet.js";
import { toast } from "../widgets/toasts.js";
import { forYou, hearReplies, isForYou, isPinned, underLine } from "./replies.js";

/** @import { Table } from "../core/view.js" */
/** @import { Said, View } from "../core/view-types.js" */

const KEPT_LINES = 500;
/** A view holds only the latest lines, so the page keeps what it has seen. @type {Said[]} */
let log = [];
let lastRead = 0;
/** The lines up to this one were said before this game was dealt. */
let earlier = 0;
/** What the dead have said, if you are one of them. @type {Said[]} */
let graveyard = [];
let lastReadInGrave = 0;
let typed = "";
/** The text that a warning has been given for. */
let warnedOf = "";
const SPEECH_MS = 2500;
const LETTER_MS = 75;
/** @type {Said | null} */
let speech = null;
const GESTURE_MS = 6000;
/** @type {Said[]} */
let gestures = [];

/** @param {View} view @param {boolean} arriving */
export function hearChat(view, arriving) {
  graveyard = view.you?.graveyard ?? [];
  if (!graveyard.length) lastReadInGrave = 0;
  if (view.earlier !== earlier) {
    ({ earlier } = view);
    [typed, warnedOf, speech, gestures] = ["", "", null, []];
  }
  const last = log.at(-1)?.id ?? 0;
  const told = view.notices
    .filter(({ id }) => id > last)
    .map(({ id, kind, name }) => ({ id, by: "", text: t(`notice-${kind}`, { name }) }));
  /** @type {Said[]} */
  const heard = [...view.chat.filter(({ id }) => id > last), ...told].sort((one, other) => one.id - other.id);
  // A line changes when its speaker withdraws what it was taken for.
  const sent = new Map(view.chat.map((line) => [line.id, line]));
  log = [...log.map((line) => sent.get(line.id) ?? line), ...heard].slice(-KEPT_LINES);
  if (arriving) lastRead = log.at(-1)?.id ?? 0;
  else for (const line of heard) if (line.id > earlier || !line.by) present(line, view);
  hearReplies(heard, view, arriving);
}

/** A television has the claims in a list of their own, and says nothing twice. @param {Said} line @param {View} view */
function listed(line, { you, claims }) {
  return !you && wide.matches && claims.some(({ by, text }) => by === line.by && text === line.text);
}

/** @param {Said} line @param {View} view */
function present(line, view) {
  if (line.by) announce(readOut(line));
  else toast(line.text);
  if (line.understood && line.by !== view.you?.name) announce(t("claim.understood", { text: line.understood }));
  if (line.by && line.text && !listed(line, view)) pipeUp(line);
  if (!line.gesture) return;
  gestures.push(line);
  setTimeout(() => {
    gestures = gestures.filter((each) => each !== line);
    redraw();
  }, GESTURE_MS);
}

/** @param {Said} line */
function pipeUp(line) {
  speech = line;
  setTimeout(
    () => {
      if (speech === line) speech = null;
      redraw();
    },
    SPEECH_MS + LETTER_MS * Math.min(line.text.length, 160),
  );
}

/** The line being said just now, as a speech bubble. */
export function speechBubble() {
  if (!speech) return null;
  const bubble =
    (wide.matches || !isPinned(speech)) && h("p.speech", { key: speech.id, "aria-hidden": true }, words(speech));
  return { by: speech.by, bubble };
}

/** What was said to you, unless the chat beside the table still has it in sight. @param {View} view */
export function saidToYou(view) {
  const inSight = (wide.matches && log.at(-2)?.id) || Infinity;
  return forYou(view, inSight, (line) => [face(view, line.by), words(line, (name) => shortName(view, name, 7))]);
}

/** Whoever spoke last, other than you. @param {View} view */
export function lastSpeaker({ you }) {
  return log.findLast(({ by, id }) => by && by !== you?.name && id > earlier)?.by;
}

/** @param {string} name */
export function latestGesture(name) {
  return gestures.findLast((line) => line.by === name);
}

/** @param {View} view */
export function unread({ you }) {
  return (
    log.filter((line) => line.by && line.by !== you?.name && line.id > Math.max(lastRead, earlier)).length +
    graveyard.filter((line) => line.id > lastReadInGrave).length
  );
}

export function openChat() {
  openSheet(t("chat"), chatPanel);
}

/** @param {Said} line @param {(name: string) => string} [named] */
function words({ by, text, gesture, at }, named = String) {
  const shown = gesture
    ? [
        h("span.gesture", {}, drawing(gesture)),
        " ",
        h("i", {}, t(`gesture-${gesture}.done`, { name: named(at ?? "") })),
      ]
    : h("bdi", {}, text);
  return [by && h("bdi.by", {}, named(by)), by && " ", shown];
}

/** @param {Omit<Said, "id">} line */
export function readOut({ by, text, gesture, at }) {
  return t("heard-line", { name: by, text: gesture ? t(`gesture-${gesture}.done`, { name: at ?? "" }) : text });
}

/** The latest line, for a phone that has no room for more. @param {View} view */
export function chatLine(view) {
  const line = log.findLast((each) => each.by && each.id > earlier);
  return h(
    "button.chat-line",
    { onclick: openChat },
    h("span.unseen", {}, t("chat-unread", { count: unread(view) }), " "),
    line ? face(view, line.by) : icon("chat"),
    h(
      "span.preview",
      {},
      line ? words(line, (name) => shortName(view, name, 6)) : t(view.one_phone ? "chat" : "chat-prompt"),
    ),
    view.you?.host && unread(view) > 0 && h("span.badge", { "aria-hidden": true }, unread(view)),
  );
}

/** As a toast, in the list of claims, or for now in a bubble on the table. @param {Said} line @param {View} view */
function shownElsewhere(line, view) {
  const onTable = [speech, ...gestures].some((each) => each?.id === line.id);
  const seated = view.seats.some(({ name }) => name === line.by);
  return !line.by || listed(line, view) || (view.phase === "day" && onTable && seated);
}

/** @param {Table} table */
export function chatPanel(table) {
  const { view, send } = table;
  const grown = lastRead !== (log.at(-1)?.id ?? 0);
  lastRead = log.at(-1)?.id ?? 0;

  const dead = view.step && view.you?.alive === false;
  const mayTalk = !dead || Boolean(view.you?.graveyard);
  lastReadInGrave = graveyard.at(-1)?.id ?? 0;
  // People who talk aloud sit together, so their reminder stays on the card, where a neighbour cannot read it.
  const warning = typed && warnedOf === typed && view.you?.warning;
  const caution = warning || (view.settings.talk === "typed" && view.you?.reminder);

  const submit = async () => {
    const text = typed;
    if (view.you?.warning && warnedOf !== text) {
      warnedOf = text;
      return settle();
    }
    if (warning && settling) return;
    warnedOf = "";
    typed = "";
    if (text.trim() && !(await send("chat", { text }))) typed ||= text;
  };
  // The list is laid out from the bottom, so 0 is the newest line. Someone reading further up is left there.
  const follows =
    grown && (log.at(-1)?.by === view.you?.name || (document.querySelector(".lines")?.scrollTop ?? 0) > -120);
  const drawn = (/** @type {HTMLElement} */ list) => {
    if (follows) list.scrollTop = 0;
  };
  // Nobody can scroll a shared screen, where old talk would only mislead.
  const shown = view.you ? log : log.filter((line) => line.id > earlier && !shownElsewhere(line, view));
  if (!view.you && !shown.length) return null;
  const lines = shown.map((line) =>
    h(
      "p",
      { key: line.id, class: { told: !line.by, earlier: line.id <= earlier, yours: isForYou(line, view) } },
      line.by && face(view, line.by),
      words(line),
      view.you && underLine(table, line),
    ),
  );
  const before = shown.findLastIndex(({ id }) => id <= earlier) + 1;
  if (before) lines.splice(before, 0, h("p.new-game", { key: "new game" }, t("chat-new-game")));
  const setTyped = (/** @type {string} */ text) => {
    typed = text;
  };
  return h(
    "section.chat",
    { "aria-label": t("chat") },
    h(
      "div.lines",
      { ...transcript(t("chat")), tabindex: 0, drawn },
      h("div", {}, lines.length ? lines : h("p.told", {}, t("chat-quiet"))),
    ),
    dead && h("p.aside", {}, t(mayTalk ? "graveyard" : "graveyard-shut")),
    dead &&
      mayTalk &&
      h(
        "div.lines.short",
        { ...transcript(t("graveyard")), drawn: reachableIfScrolling },
        h(
          "div",
          {},
          graveyard.map((line) => h("p", { key: line.id }, face(view, line.by), words(line))),
        ),
      ),
    caution && h("p.aside", warning ? SECRET_LIVE : {}, caution),
    view.you &&
      !(view.one_phone && view.step) &&
      mayTalk &&
      form(
        submit,
        textBox(typed, setTyped, {
          "aria-label": t("chat-prompt"),
          placeholder: t("chat-prompt"),
          maxlength: rules.longestChat,
          enterkeyhint: "send",
        }),
        h("button.round", { "aria-label": t("send"), class: { settling: warning && settling } }, icon("send")),
      ),
  );
}
