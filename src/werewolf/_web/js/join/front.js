// The front page: host a game, or join one by its code.

import { asRefusal, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { keepingLanguage, language } from "../core/language.js";
import { recall, recallAll, remember } from "../core/memory.js";
import { redraw, show } from "../core/page.js";
import { visiting } from "../core/visitor.js";
import { games, rules, t } from "../core/words.js";
import { form } from "../widgets/fields.js";
import { icon } from "../widgets/pictures.js";
import { enterRoom } from "./entering.js";
import { asking, attempt, codeForm, nameField, refusalLine } from "./forms.js";
import { notice } from "./notice.js";

/** @import { Icon } from "../widgets/pictures.js" */

const KNOCK_MS = 1500;
const LIST_MS = 2000;
let knocking = false;

/** @type {Awaited<ReturnType<typeof import("../group/linked-deck.js").linkedDeck>> | null} */
let linked = null;

/** @param {URLSearchParams} fragment It may hold the key in the terminal's QR code, the host link's, or a deck. */
export async function showFront(fragment) {
  const [door, key] = [fragment.get("door"), fragment.get("host")];
  if (door) knock(door);
  if (key) history.replaceState(null, "", location.pathname + location.search);
  if (fragment.has("deck")) linked = await (await import("../group/linked-deck.js")).linkedDeck();
  if (visiting) return show(visitorsFront);
  // Only for those who have been here before, which keeps a newcomer's page small.
  const known = key || recall("host-pass") || recallAll("seat:").length || recallAll("screen:").length;
  const list = known ? await import("../group/tables.js") : null;
  // The list stands above the form, so it is waited for: otherwise it would come up under a finger.
  await Promise.race([list?.loadTables(key), new Promise((done) => key || setTimeout(done, LIST_MS))]);
  show(() =>
    notice(
      t("product"),
      t("tagline"),
      knocking && h("p.callout", { role: "status" }, t("no-table-open")),
      linked?.draw(),
      !linked?.game && list?.yourTables(),
      h(
        "div.stack",
        {},
        form(() => host({}), nameField(), h("button.primary", {}, t("host-game"))),
      ),
      asking.refusal?.why !== "no-room" && refusalLine(),
      h("p.divider", {}, t("or-join")),
      codeForm(),
      asking.refusal?.why === "no-room" && refusalLine(),
      ways(),
      toPuzzle(),
    ),
  );
}

/** No table is listed at the public address, but the browser knows where it sat last. */
function visitorsFront() {
  const [last = ""] = recallAll("visited:").sort(([, one], [, other]) => Number(other) - Number(one))[0] ?? [];
  const back = (recall(`seat:${last}`) && `/r/${last}`) || (recall(`screen:${last}`) && `/r/${last}/screen`);
  return notice(
    t("product"),
    t("only-join"),
    knocking && h("p.callout", { role: "status" }, t("no-table-open")),
    linked?.draw(),
    codeForm(),
    refusalLine(),
    back && h("a.button.quiet", { href: back }, t("back-to-table", { code: last })),
    toPuzzle(),
  );
}

/** @param {string} way @param {Icon} sign */
function words(way, sign) {
  return [icon(sign), h("span", {}, h("b", {}, t(`way-${way}`)), h("small", {}, t(`way-${way}.about`)))];
}

function toPuzzle() {
  return h("a.button.way", { href: "/puzzle" }, words("puzzle", "star"));
}

function ways() {
  /** @param {string} way @param {Icon} sign */
  const room = (way, sign) => h("button.way", { onclick: () => host({}, { way }) }, words(way, sign));
  return h(
    "section.ways",
    {},
    h("h2.divider", {}, t("ways-to-play")),
    room("at-once", "people"),
    room("eyes-closed", "moon"),
    h("a.button.way", { href: "/narrator" }, words("real-cards", "cards")),
    room("one-phone", "phone"),
    h("a.button.way", { href: "/print" }, words("no-deck", "print")),
    h("h2.divider", {}, t("practise")),
    h(
      "div.buttons",
      {},
      games.map(({ game }) =>
        h("button", { onclick: () => host({ game, practice: true }) }, icon("bot"), t(`game-${game}`)),
      ),
    ),
  );
}

/** @param {object} wishes @param {object} [settings] */
export function host(wishes, settings) {
  // The browser asks for the name if it is missing.
  if (!document.querySelector("form")?.reportValidity()) return;
  attempt(async () => {
    const deck = "practice" in wishes ? null : linked?.settings;
    const body = { game: rules.game, name: asking.name, settings: { language, ...deck, ...settings }, ...wishes };
    const made = await request("POST", "/rooms", { body });
    remember(`seat:${made.code}`, made.token);
    history.pushState(null, "", keepingLanguage(`/r/${made.code}`));
    // Entered in place, since a browser that stores nothing would lose the token on a new page.
    enterRoom(made.code, null);
  });
}

/** Waits for the host to open a table, then goes there. @param {string} door */
async function knock(door) {
  try {
    const table = await request("GET", "/_door", { token: door });
    if (location.pathname === "/" && !asking.busy) location.replace(keepingLanguage(`/r/${table.code}`));
  } catch (error) {
    knocking = asRefusal(error).why !== "no-page";
    if (knocking && location.pathname === "/") setTimeout(knock, KNOCK_MS, door);
    redraw();
  }
}
