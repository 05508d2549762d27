// The puzzle at /puzzle: today's, or the one that the address names.

import { asRefusal, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { language } from "../core/language.js";
import { changedElsewhere, recall, remember } from "../core/memory.js";
import { loadStyles, redraw, settle, settling, show } from "../core/page.js";
import { spreadSky } from "../core/sky.js";
import { showGame, t } from "../core/words.js";
import { loadLessons } from "../lesson/material.js";
import { copyText } from "../widgets/clipboard.js";
import { languagePicker } from "../widgets/language-picker.js";
import { icon, warning } from "../widgets/pictures.js";
import { scenery } from "../widgets/scenery.js";
import { toast, toasts } from "../widgets/toasts.js";
import { keep, progressOf, streak, today } from "./progress.js";
import { holding } from "./sheet.js";
import { solution } from "./solution.js";
import { answering, claims, setting } from "./solving.js";

/** @import { Refusal } from "../core/api.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Change } from "./solving.js" */

const LEVELS = ["easy", "medium", "hard"];
const LAST_NUMBER = 999_999;

const asked = new URLSearchParams(location.search);
const level = asked.get("level")?.trim().toLowerCase() || recall("puzzle-level") || "easy";
const fresh = String(1 + Math.floor(Math.random() * LAST_NUMBER));
let name = asked.get("id")?.trim() || today;
/** @type {Sheet | null} */
let sheet = null;
/** @type {Refusal | null} */
let refusal = null;

export async function showPuzzle() {
  const fetched = request("GET", `/puzzles/${encodeURIComponent(level)}/${encodeURIComponent(name)}`);
  fetched.catch(() => {}); // It is dealt with once there are words to say so.
  const styles = ["lesson/lesson", "widgets/face", "game/seat", "results/results", "puzzle/puzzle"];
  await Promise.all([loadLessons(), loadStyles(...styles)]);
  showGame("one-night");
  changedElsewhere(redraw);
  show(page);
  try {
    sheet = /** @type {Sheet} */ (await fetched);
    name = sheet.name;
    remember("puzzle-level", level);
  } catch (error) {
    refusal = asRefusal(error);
  }
  redraw();
}

/** @type {Change} */
function change(changed, goTo) {
  keep(level, name, { ...progressOf(level, name), ...changed });
  redraw();
  if (!goTo) return;
  settle();
  queueMicrotask(() => {
    const target = /** @type {HTMLElement | null} */ (document.querySelector(goTo));
    target?.focus({ preventScroll: true });
    if (changed.end) scrollTo(0, 0);
    else target?.closest(".refuted, li")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {string} to A level. @param {string} [id] */
function address(to, id = today) {
  return `/puzzle?${new URLSearchParams(id === today ? { level: to } : { level: to, id })}`;
}

function page() {
  const progress = progressOf(level, name);
  const over = sheet && progress.end;
  return h(
    "main.lesson.puzzle",
    { "data-sky": over ? "dawn" : "evening", drawn: spreadSky },
    opening(),
    !sheet && (refusal ? warning(refusal.message, "alert") : h("p.aside", { role: "status" }, t("puzzle-dealing"))),
    refusal &&
      (refusal.why.startsWith("puzzle-") || refusal.why === "no-page"
        ? h("a.button", { href: "/puzzle" }, t("puzzle-today"))
        : h("button", { onclick: () => location.reload() }, icon("repeat"), t("puzzle-retry"))),
    sheet && [
      over && outcome(sheet, progress),
      h("div.column", {}, setting(sheet), claims(sheet, progress, change)),
      h("div.column", {}, over ? solution(sheet) : answering(sheet, progress, change), onward()),
    ],
    toasts(),
  );
}

function opening() {
  const tabs = LEVELS.map((each) =>
    h(
      "a.button",
      { href: address(each, refusal ? today : name), "aria-current": each === level ? "page" : null },
      t(`puzzle-level.${each}`),
      progressOf(each, name).end === "solved" && [icon("check"), h("span.unseen", {}, t("puzzle-level.solved"))],
    ),
  );
  const [numbered, days] = [/^\d+$/.test(name), streak()];
  const when = new Date(`${name}T12:00`);
  return h(
    "header",
    {},
    scenery(),
    h("div.masthead", {}, h("a", { href: "/" }, t("product")), languagePicker()),
    h("h1", {}, numbered && !refusal ? t("puzzle-numbered", { number: name }) : t("way-puzzle")),
    h(
      "p.aside.dateline",
      {},
      !numbered && !refusal && when.getTime()
        ? h("span", {}, when.toLocaleDateString(language, { dateStyle: "long" }))
        : null,
      days > 0 && h("span.streak", {}, icon("star"), t("puzzle-streak", { count: days })),
    ),
    h("nav", { "aria-label": t("puzzle-level") }, tabs),
  );
}

/** @param {Sheet} solved @param {Progress} progress */
function outcome(solved, { end, cleared, hints }) {
  const { answer, cards } = solved.solution;
  const how = end === "shown" ? "shown" : cleared.length || hints ? "helped" : "alone";
  const wolves = answer.map((each) => holding(solved, each, cards[each]));
  const next = name === today && LEVELS.slice(LEVELS.indexOf(level) + 1).find((each) => !progressOf(each, name).end);
  return h(
    "section.leaf.outcome",
    { class: { settling } },
    h("div.unmasked", {}, wolves),
    h("h2", { tabindex: -1 }, t(`puzzle-outcome.${how}`)),
    h("p", {}, t("puzzle-outcome", { names: answer, count: answer.length })),
    h(
      "div.buttons",
      {},
      h("a.button.primary", { href: address(level, fresh) }, t("puzzle-another")),
      next && h("a.button", { href: address(next) }, t("puzzle-harder")),
    ),
  );
}

function onward() {
  // A day's link names the day, so that a friend gets the same puzzle tomorrow.
  const link = new URL(`/puzzle?${new URLSearchParams({ level, id: name })}`, location.href).href;
  const select = () => /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
  const copy = async () => toast(t((await copyText(link, select)) ? "puzzle-link.copied" : "puzzle-link.selected"));
  return h(
    "section.onward",
    {},
    h(
      "div.buttons",
      {},
      h("a.button", { href: address(level, fresh) }, icon("repeat"), t("puzzle-another")),
      name !== today && h("a.button", { href: address(level) }, t("puzzle-today")),
    ),
    h("label.aside", { for: "link" }, t("puzzle-link")),
    h(
      "div.spread",
      {},
      h("input", { id: "link", readonly: true, dir: "ltr", value: link, onfocus: select }),
      h("button", { onclick: copy }, t("puzzle-link.copy")),
    ),
    h("a.button.quiet", { href: "/rules?game=one-night" }, t("how-to-play")),
  );
}
