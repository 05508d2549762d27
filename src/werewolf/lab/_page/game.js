// One game, step by step.

import { h } from "../../_web/js/core/dom.js";
import { data, word } from "./data.js";
import { entrantName, figure, percent, token } from "./parts.js";

/** @import { Child } from "../../_web/js/core/dom.js" */
/** @import { Ballot, Call, Card, Game, Listed, Seat, Step } from "./data.js" */

/** @param {Listed} listed @param {Game} game @param {number} now @param {(step: number) => void} go */
export function gameView({ number, deal }, game, now, go) {
  const last = game.steps.length - 1;
  const place = word("report-game.step", { number: now + 1, count: last + 1 });
  const oninput = (/** @type {any} */ event) => go(Number(event.target.value));
  return h(
    "main.game",
    { key: "game" },
    h(
      "div.heading",
      {},
      h(
        "h2",
        {},
        word("report-find.game", { number }),
        " ",
        h("small", {}, word("report-find.deal", { number: deal })),
      ),
      h("a.button", { href: "#games" }, word("report-game.back")),
    ),
    h(
      "ul.seats",
      { tabindex: 0, "aria-label": word("report-game.seats") },
      game.seats.map((seat) => seatCard(seat, game, now)),
    ),
    h(
      "ol.steps",
      { "aria-label": word("report-game.steps") },
      game.steps.map((step, index) => stepView(step, game, index, now, go)),
    ),
    h(
      "div.controls",
      {},
      h("button", { onclick: () => go(now - 1), disabled: now === 0 }, word("report-game.previous")),
      h("label", {}, place, h("input", { type: "range", min: 0, max: last, value: String(now), oninput })),
      h("button.primary", { onclick: () => go(now + 1), disabled: now === last }, word("report-game.next")),
    ),
  );
}

/** @param {Game} game @param {string} name @param {number} now */
function knowledge({ steps }, name, now) {
  const lines = steps
    .slice(0, now + 1)
    .flatMap(({ learned = [] }, index) =>
      learned
        .flatMap(([seat, told]) => (seat === name ? told : []))
        .map((line) => h("li", { class: { fresh: index === now } }, line)),
    );
  return h("ul.knows", {}, lines);
}

/** @param {Card} card */
function portrait({ id, name }) {
  const src = data.pictures[id];
  return src ? h("img.portrait", { src, alt: "" }) : h("span.portrait", { "aria-hidden": true }, [...name][0]);
}

/** @param {Seat} seat @param {Game} game @param {number} now */
function seatCard({ name, entrant, dealt, ended, won }, game, now) {
  const step = game.steps[now];
  const dead = game.steps.findLast((each, index) => index <= now && each.dead)?.dead?.includes(name);
  return h(
    "li.panel.seat",
    { class: { dead, speaking: step?.by === name } },
    h(
      "div.holder",
      {},
      portrait(dealt),
      h(
        "div",
        {},
        h("b", {}, h("bdi", {}, name), " ", h("span.label", { "data-side": dealt.side }, dealt.name)),
        entrantName(entrant),
      ),
    ),
    h(
      "span.badges",
      {},
      ended.id !== dealt.id &&
        h("span.badge", { "data-side": ended.side }, word("report-game.became", { card: ended.name })),
      dead && h("span.badge", {}, word("report-game.dead")),
      won && step?.kind === "result" && h("span.badge.good", {}, word("report-game.won")),
    ),
    knowledge(game, name, now),
  );
}

/** @param {Step} step @param {Game} game @param {number} index @param {number} now @param {(step: number) => void} go */
function stepView(step, game, index, now, go) {
  const { kind, by, title, lines = [], statement, decisions = [] } = step;
  const seat = game.seats.find(({ name }) => name === by);
  const calls = decisions.flat();
  const verdict = statement?.lie ? "lie" : "truth";
  const summary = h(
    "button.summary",
    { onclick: () => go(index), "aria-expanded": index === now },
    seat && token(seat.entrant),
    h("b", {}, h("bdi", {}, by ?? title)),
    seat && h("span.label", { "data-side": seat.dealt.side }, seat.dealt.name),
    h(
      "span.badges",
      {},
      calls.length > 0 && h("span.badge", {}, word("report-game.calls", { count: calls.length })),
      statement && h(`span.badge.${statement.lie ? "bad" : "good"}`, {}, word(`report-game.${verdict}`)),
    ),
  );
  const told = (kind === "silence" ? [word("report-game.silence")] : lines).map((line) =>
    h("p.text", { dir: "auto" }, line),
  );
  // A drag selects text to copy, and is no wish to move.
  const onclick = () => index !== now && getSelection()?.isCollapsed && go(index);
  return h(
    `li.step.${kind}`,
    { class: { now: index === now, later: index > now, plot: !by } },
    summary,
    h("div.told", { onclick }, told),
    index === now && h("div.insight", {}, insight(step, game, now), calls.map(callView)),
  );
}

/** @param {Step} step @param {Game} game @param {number} now */
function insight({ by, understood, statement, ballots = [] }, game, now) {
  const findings = statement?.lie && [
    statement.knew_better.length > 0 && word("report-game.knew-better", { names: statement.knew_better.join(", ") }),
    statement.exposed && word("report-game.exposed"),
  ];
  return [
    understood && part(word("report-game.taken-for"), h("p.text", {}, understood)),
    findings && h("p.finding", {}, findings.filter(Boolean).join(" ") || word("report-game.safe")),
    game.seats.some(({ name }) => name === by) &&
      part(word("report-game.knew", { name: by ?? "" }), knowledge(game, by ?? "", now)),
    ballots.length > 0 && part(word("report-game.odds"), h("div.ballots", {}, ballots.map(ballotView))),
  ];
}

/** @param {string} title @param {Child} body */
function part(title, body) {
  return h("div.part", {}, h("h3", {}, title), body);
}

/** @param {Ballot} ballot */
function ballotView({ by, at, best, chances }) {
  const bars = chances.map(([name, chance]) =>
    h(
      "li",
      { class: { chosen: name === at }, style: { "--value": `${100 * chance}%` } },
      h("bdi", {}, name),
      h("i"),
      percent(chance),
    ),
  );
  return h(
    "div.ballot",
    {},
    h("b", {}, word("report-game.voted", { name: by, target: at })),
    h(`span.badge.${best ? "good" : "bad"}`, {}, word(best ? "report-game.best" : "report-game.slip")),
    h("ul", {}, bars),
  );
}

/** @param {Call} call */
function callView(call) {
  const { seat, model, attempt, prompt, reply, reasoning, unusable, retries, choice } = call;
  const [sent, made] = [call.prompt_tokens, call.completion_tokens].map((count) => figure(count));
  const facts = [
    attempt > 1 && word("report-game.attempt", { number: attempt }),
    word("report-game.spent", { prompt: sent ?? "", completion: made ?? "", seconds: figure(call.seconds, 1) }),
    retries > 0 && word("report-game.retries", { count: retries }),
  ];
  /** @param {string} title @param {string} text @param {string} tag */
  const quoted = (title, text, tag = "pre") =>
    text && part(title, h(`${tag}.text.quoted`, { dir: "auto", tabindex: 0 }, text));
  return h(
    "div.call",
    {},
    h(
      "div.caller",
      {},
      h("b", {}, h("bdi", {}, seat)),
      entrantName(model),
      h("small", {}, facts.filter(Boolean).join(" · ")),
      unusable && h("span.badge.bad", {}, unusable),
      choice && h("span.badge", {}, [choice.does, ...(choice.targets ?? [])].join(" ")),
    ),
    quoted(word("report-game.reasoning"), reasoning, "p"),
    quoted(word("report-game.reply"), reply),
    h(
      "details",
      {},
      h("summary", {}, word("report-game.prompt")),
      prompt.map(({ role = "", content = "" }) => quoted(role, content)),
    ),
  );
}
