// A device at a table: follows the socket, and shows the screen for each phase.

import { announceChanges } from "../a11y/announcer.js";
import { LIVE } from "../a11y/marks.js";
import { readerTools } from "../a11y/tools.js";
import { askButton } from "../chat/asking.js";
import { chatLine, chatPanel, hearChat, lastSpeaker, saidToYou } from "../chat/chat.js";
import { claimButton } from "../chat/claims.js";
import { consoleScreen } from "../console/console.js";
import { goingRound, lent } from "../console/passing.js";
import { asRefusal, request, roomPath } from "../core/api.js";
import { keepAwake, letSleep } from "../core/awake.js";
import { h } from "../core/dom.js";
import { loadStyles, redraw, settle, settling, show, wide } from "../core/page.js";
import { skyAt, spreadSky } from "../core/sky.js";
import { RoomSocket } from "../core/socket.js";
import { mayChat } from "../core/view.js";
import { minutesAndSeconds, showGame, t } from "../core/words.js";
import { ceremony } from "../group/ceremony.js";
import { notice } from "../join/notice.js";
import { hint } from "../lesson/hints.js";
import { watchLink } from "../lobby/invite.js";
import { lobby } from "../lobby/lobby.js";
import { beat, beginFinale } from "../results/finale.js";
import { closePastGame, reopened } from "../results/past-games.js";
import { offerEncore, resetReplay } from "../results/replay.js";
import { result } from "../results/result.js";
import { fallSilent, narrate, subtitle } from "../voice/cues.js";
import { cardStrip } from "../widgets/deck-strip.js";
import { holdHeight, measureStage, showIfMore } from "../widgets/fitting.js";
import { scenery } from "../widgets/scenery.js";
import { closeSheet, sheet } from "../widgets/sheet.js";
import { clearToast, toast } from "../widgets/toasts.js";
import { absence } from "./absence.js";
import { hideCard, secretCard } from "./card.js";
import { day } from "./day.js";
import { eyesClosed } from "./eyes-closed.js";
import { gestureButton } from "./gestures.js";
import { header } from "./header.js";
import { takeovers } from "./host.js";
import { choose, look } from "./night.js";
import { behindCover, passedRound } from "./one-phone.js";
import { dawn, dusk, introduce, openDay, tableTalk } from "./open-day.js";
import { proclaimButton } from "./proclaiming.js";
import { shot } from "./shot.js";
import { countdown, vote } from "./vote.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../core/view.js" */
/** @import { TakeoverView, View } from "../core/view-types.js" */
/** @typedef {{stage: Child, panel: Child, actions?: Child}} Screen */

/** @type {Record<string, (table: Table) => Screen>} */
const SCREENS = {
  lobby,
  deal: look,
  choose,
  learn: look,
  day,
  vote,
  countdown,
  over: result,
  dawn,
  introduce,
  talk: tableTalk,
  dusk,
  shot,
};

/** These are worded for programs. A page meets them only when the choices changed under a finger. */
const MISFITS = ["wrong-verb", "wrong-targets", "repeated-target", "nothing-to-do"];
/** Time for whoever had the phone last to put it down. */
const PUT_DOWN_MS = 1200;

await loadStyles(
  "widgets/face",
  "group/group",
  "game/crowd",
  "game/seat",
  "game/day",
  "game/ways",
  "game/moments",
  "results/results",
  "results/finale",
  "chat/chat",
  "console/console",
  "voice/cues",
  "lesson/hints",
  "widgets/deck-picker",
);

/**
 * @param {string} code @param {string} token
 * @param {{parted: (why: string) => void, view?: (view: View | TakeoverView) => void}} on
 */
export function sitDown(code, token, on) {
  /** @type {Table | null} */
  let table = null;
  /** @type {TakeoverView | null} */
  let asked = null;

  const socket = new RoomSocket(code, token, {
    change: redraw,
    view(view) {
      showGame(view.game, "added" in view ? view.added : []);
      on.view?.(view);
      const before = table?.view;
      if ("asking" in view) [asked, table] = [view, null];
      else {
        [asked, table] = [null, { view, token, send, now: () => socket.now() }];
        follow(before, view);
        watchLink(view);
        narrate(table, !before);
      }
      redraw();
    },
    parted(why) {
      clearInterval(ticking);
      letSleep();
      fallSilent();
      closeSheet();
      on.parted(why);
    },
  });

  /** @type {Table["send"]} */
  async function send(type, fields = {}) {
    const refusal = await socket.send(type, fields);
    if (refusal?.why === "no-game-running" && "prompt" in fields) toast(t("came-too-late"));
    else if (refusal) toast(MISFITS.includes(refusal.why) ? t("cannot-pick") : refusal.reason);
    return !refusal;
  }

  let drawnLeft = "";
  const ticking = setInterval(() => {
    if (table) narrate(table, false);
    // Clocks show whole seconds, and drawing costs a phone's battery.
    const ends = [table?.view.deadline, asked?.unanswered, ...(table?.view.absent ?? []).map(({ until }) => until)];
    const left = ends.flatMap((end) => (end ? Math.ceil(end - socket.now()) : [])).join();
    if (left !== drawnLeft) redraw();
    drawnLeft = left;
  }, 200);

  keepAwake();
  show(() => {
    if (asked) {
      const { asking, unanswered, phase } = asked;
      const running = phase !== "lobby" && phase !== "over";
      const cancel = () => request("DELETE", `${roomPath(code)}/takeovers`, { token }).catch(asRefusal);
      return notice(
        t("asking", { name: asking }),
        t("asking.about"),
        unanswered &&
          h(
            "p.warning",
            {},
            t(`asking.${running ? "abandons" : "unanswered"}`, { time: minutesAndSeconds(unanswered - socket.now()) }),
          ),
        h("button", { onclick: cancel }, t("cancel")),
      );
    }
    if (!table) return notice(t("connecting"), socket.struggling && t("cannot-connect"));
    return page({ ...table, view: reopened ?? behindCover(table.view) }, socket.connected);
  });
}

/** @param {View | undefined} before @param {View} view */
function follow(before, view) {
  const moved =
    before?.step?.id !== view.step?.id || before?.phase !== view.phase || !before.ceremony !== !view.ceremony;
  if (moved) clearToast();
  hearChat(view, !before);
  if (moved) {
    hideCard();
    closePastGame();
    resetReplay();
    beginFinale(before, view, () => offerEncore(view));
    if (before) settle(before.passing?.to && !view.passing?.to ? PUT_DOWN_MS : undefined);
    // Another player's turn to speak is no reason to lose your place.
    if (before?.speaker && view.speaker && !view.prompt && !view.console) return;
    // Nobody should miss the night or the vote behind an open menu.
    closeSheet();
    scrollTo(0, 0);
  } else if (before?.you?.host !== view.you?.host) closeSheet();
}

/** @param {View} view @param {string} step */
function screenFor(view, step) {
  if (view.ceremony && !view.result) return ceremony;
  if (view.console) return consoleScreen;
  if (view.call) return eyesClosed;
  if (view.passing?.to) return passedRound;
  return view.tally ? openDay : (SCREENS[step] ?? lobby);
}

/** @param {Table} table @param {boolean} connected */
function page(table, connected) {
  const { view } = table;
  const name = view.step?.name ?? view.phase;
  showGame(view.game, view.added);
  const { stage, panel, actions } = screenFor(view, name)(table);
  return h(
    "div.room",
    {
      key: "room",
      class: {
        shared: !view.you,
        console: view.console,
        "eyes-closed": view.call,
        passed: view.passing?.to || goingRound(view),
        fitted: view.step,
      },
      "data-game": view.game,
      "data-phase": view.phase,
      "data-sky": skyAt(view.phase, name, view.tally?.last_chance),
      "data-step": name,
      "data-turn": view.step?.id,
      drawn(/** @type {Element} */ room) {
        spreadSky(room);
        holdHeight(/** @type {HTMLElement} */ (room.querySelector(".panel")));
        measureStage(/** @type {HTMLElement} */ (room.querySelector(".stage")));
        showIfMore(document.documentElement);
        announceChanges(table, room);
      },
    },
    scenery(),
    header(table),
    readerTools(lent(view) ?? view),
    !connected && h("p.offline", LIVE, t("reconnecting")),
    subtitle(table),
    view.takeovers.length ? takeovers(table) : absence(table),
    !beat && hint(view),
    h(
      "main",
      { class: { settling } },
      h("div.stage", {}, stage),
      h(
        "div.side",
        {},
        h("div.panel", { key: name }, panel),
        mayChat(view) && !(view.result && (beat || !view.you)) && talk(table),
        shelf(view),
        actions && h("div.actions", { key: `actions ${view.step?.id}` }, actions),
      ),
    ),
    secretCard(view),
    sheet(table),
  );
}

/** @param {Table} table */
function talk(table) {
  const { view } = table;
  const daytime = (view.phase === "day" || view.phase === "vote") && !view.console;
  return [
    saidToYou(view),
    wide.matches && chatPanel(table),
    daytime &&
      h(
        "div.talk-row",
        {},
        claimButton(view),
        askButton(view, lastSpeaker(view)),
        gestureButton(view),
        proclaimButton(table),
        !wide.matches && chatLine(view),
      ),
  ];
}

/** A television keeps the deck in view for as long as the game runs. @param {View} view */
function shelf(view) {
  const running = view.step && !view.call;
  return running && !view.you && wide.matches && h("div.shelf", {}, cardStrip(view.deck));
}
