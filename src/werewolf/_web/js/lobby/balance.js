// Which side the deck favours. The figure sharpens for as long as the deck editor is open.

import { asRefusal, request, roomPath } from "../core/api.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/page.js";
import { t } from "../core/words.js";

/** @import { Table } from "../core/view.js" */
/** @import { View } from "../core/view-types.js" */
/** @typedef {{deck: string[], games: number, wins: Record<string, number>, ranges: Record<"village" | "wolves", [number, number]>, error: number, done: boolean}} Balance */

/** With fewer games than this, even an unbroken run of wins is no verdict. */
const LEAST_GAMES = 20;
const EVEN = 0.1;
/** The latest answer, which is null if the deck cannot be played. @type {{about: string, balance: Balance | null} | null} */
let known = null;
/** @type {{about: string, wanted: AbortController} | null} */
let asking = null;

function stopAsking() {
  asking?.wanted.abort();
  asking = null;
}

/** @param {Element} line */
function drawn(line) {
  line.closest("dialog")?.addEventListener("close", stopAsking);
}

/** @param {View} view */
function subject(view) {
  return JSON.stringify([view.game, view.deck, view.settings.options, view.settings.left_out]);
}

/** @param {Table} table */
async function ask({ view, token }) {
  const wanted = new AbortController();
  asking = { about: subject(view), wanted };
  /** @type {Balance | null} */
  let balance = null;
  try {
    balance = await request("GET", `${roomPath(view.code)}/balance`, { token, signal: wanted.signal });
  } catch (error) {
    asRefusal(error);
  }
  if (wanted.signal.aborted) return;
  // The deck may have changed while the request was on its way.
  if (!balance || balance.deck.join() === view.deck.join()) known = { about: subject(view), balance };
  asking = null;
  redraw();
}

/** A side is favoured only by more than luck explains, and "even" needs games enough to have shown a lean. @param {Balance} balance */
function verdict({ games, wins: { village = 0, wolves = 0 }, error }) {
  const gap = Math.abs(village - wolves);
  if (games >= LEAST_GAMES && gap > Math.max(EVEN, 2 * error)) return village > wolves ? "village" : "wolves";
  return gap <= EVEN && error <= EVEN ? "even" : "unsure";
}

/** @param {[number, number]} range @returns {[number, number]} */
function inPercent([low, high]) {
  return [Math.round(100 * low), Math.round(100 * high)];
}

/** Drawing it is what asks for more games. @param {Table} table */
export function balanceLine(table) {
  if (table.view.step) return null;
  if (asking?.about !== subject(table.view)) stopAsking();
  const balance = known?.about === subject(table.view) ? known.balance : undefined;
  if (!asking && balance !== null && !balance?.done) ask(table);
  if (!balance?.games || (balance.done && balance.games < LEAST_GAMES)) {
    const waiting = balance?.done ? "balance.too-slow" : "balance.working";
    return h("div.balance", { drawn }, balance !== null && h("small", {}, t(waiting)));
  }
  // Ranges and never a single rate, since "100%" of two games would be read as a verdict.
  const [villageLow, villageHigh] = inPercent(balance.ranges.village);
  const [wolvesLow, wolvesHigh] = inPercent(balance.ranges.wolves);
  const style = { "--village-share": `${villageLow}%`, "--wolves-share": `${wolvesLow}%` };
  return h(
    "div.balance",
    { drawn },
    h("div.leaning", {}, h("b", {}, t(`balance.${verdict(balance)}`)), h("div.scales", { style })),
    h("p", {}, t("balance", { villageLow, villageHigh, wolvesLow, wolvesHigh })),
    h("small", {}, t("balance.source", { games: balance.games })),
  );
}
