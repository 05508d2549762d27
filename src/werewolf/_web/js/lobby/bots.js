// Filling seats with bots.

import { asRefusal, request, roomPath } from "../core/api.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/page.js";
import { levels, rules, t } from "../core/words.js";
import { dropdown } from "../widgets/fields.js";
import { icon } from "../widgets/pictures.js";

/** @import { Table } from "../core/view.js" */
/** @import { Person } from "../core/view-types.js" */

const MODEL = "llm";
const RETRY_MS = 5000;
/** What each token may seat. @type {Map<string, string[]>} */
const allowed = new Map();

/** The server is asked only if it has a language model, which is not for everyone. @param {Table} table */
function myLevels({ view, token }) {
  const free = levels.filter((level) => level !== MODEL);
  if (levels.includes(MODEL) && !allowed.has(token)) {
    allowed.set(token, free);
    request("GET", `${roomPath(view.code)}/levels`, { token }).then(
      (answer) => {
        allowed.set(token, answer.levels);
        redraw();
      },
      (error) => asRefusal(error) && setTimeout(() => allowed.delete(token), RETRY_MS),
    );
  }
  return allowed.get(token) ?? free;
}

/** @param {Table} table */
export function botButtons(table) {
  const { view, send } = table;
  if (!view.you?.host || !view.next) return null;
  const full = view.next.players >= rules.most;
  // A new bot plays as the last one does, unless this host may not seat that.
  const mine = myLevels(table);
  const last = [...view.seats, ...view.waiting].filter((seat) => seat.bot).pop()?.bot;
  const level = last && !mine.includes(last) ? { level: mine[0] } : {};
  return h(
    "div.buttons.tools",
    {},
    h("button", { onclick: () => send("add_bot", level), disabled: full }, icon("bot"), t("add-bot")),
    view.next.empty > 1 &&
      h("button", { onclick: () => send("fill_table", level) }, t("fill-table", { count: view.next.empty })),
    view.seats.some((seat) => seat.bot) && view.next.empty <= 1 && h("p.aside", {}, t("tap-to-remove")),
  );
}

/** A named model goes by its name. @param {string} level */
function levelName(level) {
  return level.startsWith(`${MODEL}:`) ? level.slice(MODEL.length + 1) : t(`level-${level}`);
}

/** @param {Table} table @param {Person} bot */
export function levelPicker(table, { name, bot = "" }) {
  const choices = [...new Set([...myLevels(table), bot])].map(
    (level) => /** @type {[string, string]} */ ([level, levelName(level)]),
  );
  return dropdown(t("level", { name }), bot, choices, (level) => table.send("set_level", { name, level }));
}
