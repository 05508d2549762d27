// The table: seats in a ring with the center cards inside it, or where there is no room for that, in rows.

import { moveAmongPlaces } from "../a11y/focus.js";
import { latestGesture, speechBubble } from "../chat/chat.js";
import { h } from "../core/dom.js";
import { roleName } from "../core/roles.js";
import { centerNumber, placeName, rules, t } from "../core/words.js";
import { avatar } from "../widgets/face.js";
import { measureNames, shortName } from "../widgets/names.js";
import { drawing, icon, picture } from "../widgets/pictures.js";
import { towards, xy } from "../widgets/points.js";
import { sidedPicture } from "../widgets/sides.js";
import { drawSigns, signsOf } from "./lying.js";
import { ringFor, rowsFor, spot, WIDTH } from "./seating.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Person, View } from "../core/view-types.js" */
/** @import { Lying } from "./lying.js" */
/** @import { Icon } from "../widgets/pictures.js" */
/** @import { Point } from "../widgets/points.js" */
/**
 * @typedef {object} Extras
 * @property {(position: string) => void} [onPick]
 * @property {(person: Person) => {label: string, icon?: Icon, act: () => unknown} | null} [offer] What a tap does in the lobby.
 * @property {string[]} [picked]
 * @property {string[]} [lit] Drawn like the picked ones, but nobody's choice.
 * @property {Child} [middle]
 * @property {Record<string, string | undefined>} [lovers] Each one's lover, for a moderator.
 * @property {Record<string, string>} [cards] Shown face up.
 * @property {Record<string, string>} [aims] Whom each player points at, if not by their vote.
 * @property {Record<string, string>} [guarded] Those of the aims that protect.
 * @property {Record<string, Lying>} [lying] In place of what the seats say.
 * @property {Child} [corners] Buttons that belong to the ring itself.
 */

/** @param {View} view @param {Extras} [extras] */
export function ring(view, extras = {}) {
  const names = view.seats.map((seat) => seat.name);
  const said = view.phase === "day" ? speechBubble() : null;
  const speech = said && names.includes(said.by) ? said : null;
  const center = extras.middle === undefined ? view.center.map((position) => place(view, extras, position)) : [];
  const props = { role: "group", "aria-label": t("the-table"), onkeydown: moveAmongPlaces, drawn: measureNames };
  const shape = ringFor(names.length);
  if (!shape) {
    const { columns, height } = rowsFor(names.length, center.length && 1);
    const style = { "--columns": columns, "--row": height ? `${height}rem` : "" };
    const seats = view.seats.map((person) => place(view, extras, person.name, person));
    const low = height ? height < 3.2 : columns > 4;
    const middle = center.length > 0 && h("div.middle", {}, center);
    return [
      extras.middle,
      h("div.crowd", { ...props, style, class: { low, dense: names.length > 24 } }, seats, middle),
      speech?.bubble,
    ];
  }

  const { height, size } = shape;
  // Your own seat is at the bottom. A phone that goes round is nobody's, and its table stays put.
  const first = view.one_phone ? 0 : Math.max(0, names.indexOf(view.you?.name ?? ""));
  const at = (/** @type {string} */ name) =>
    spot((names.indexOf(name) - first + names.length) % names.length, names.length, height);
  const aims = extras.aims ?? view.result?.votes;
  const votes = view.seats.flatMap(({ name, vote }) => {
    const target = aims ? aims[name] : vote;
    return target && target !== name && names.includes(target)
      ? [{ from: at(name), to: at(target), target, guards: Boolean(extras.guarded?.[name]) }]
      : [];
  });
  const style = { "--height": `${height}em`, "--em": size ? `${size}rem` : "" };
  return h(
    "div.ring",
    { ...props, style, class: { few: names.length <= 6, squat: height < WIDTH } },
    h("div.felt"),
    view.seats.map((person) => place(view, extras, person.name, person, at(person.name))),
    h("div.middle", { class: { four: center.length > 3 } }, extras.middle ?? center),
    extras.corners,
    pointing(view, votes, height),
    speech && h("div.spoken-at", { style: halfwayTo(at(speech.by), height) }, speech.bubble),
  );
}

/** Where there is room, a bubble sits between the speaker and the center cards. @param {Point} seat @param {number} height */
function halfwayTo({ x, y }, height) {
  const above = y < height / 2;
  return { "--x": `${WIDTH / 2 + (x - WIDTH / 2) * 0.1}em`, "--y": `${height / 2 + (above ? -4 : 3.9)}em` };
}

/** @param {View} view @param {Extras} extras @param {string} position @param {Person} [person] @param {Point} [at] */
function place(view, extras, position, person, at) {
  const { picked = [], cards, aims } = extras;
  const offer = person && extras.offer?.(person);
  const onPick = offer?.act ?? extras.onPick;
  const { result } = view;
  const you = position === view.you?.name && !(view.one_phone && view.step && !view.you.card);
  const dead = result?.dead.includes(position) ?? person?.dead;
  const won = result?.winners.includes(position);
  const card = (result?.cards ?? cards)?.[position] ?? person?.card;
  const votes = view.tally?.votes[position];
  const aim = (aims ?? result?.votes)?.[position] ?? person?.vote;
  const gesture = view.phase === "day" && latestGesture(position);
  const abstains = view.tally && person?.done && !person.vote;
  const tokens = result ? [] : view.tokens.filter((token) => token.at === position);
  const claim = view.step && view.claims.find((each) => each.by === position);
  const signs = signsOf(extras.lying?.[position] ?? person ?? {});
  const guards = extras.guarded?.[position];
  const shownRoles = (card ? [card] : tokens.map((token) => token.role)).map(roleName);
  const character = view.phase === "lobby" && person?.character && t(`character.${person.character}`);
  const caption = [
    ...(character ? [character] : []),
    ...shownRoles,
    ...(claim && !card && at && view.you && view.seats.length <= 6
      ? [t("claimed-role", { role: roleName(claim.role) })]
      : []),
  ].slice(-2);
  const lover = extras.lovers?.[position];
  const label = [
    placeName(position),
    you && t("is-you"),
    person?.host && t("is-host"),
    person?.bot && t("is-bot"),
    character,
    person?.away && t("is-away"),
    person?.done && !view.tally && t(view.phase === "vote" && view.step?.name !== "shot" ? "has-voted" : "is-ready"),
    person?.vote && t("votes-for", { name: person.vote }),
    person?.votes && t("votes-twice"),
    lover && t("in-love-with", { name: lover }),
    abstains && t("abstains"),
    votes && t("has-votes", { count: votes }),
    card && roleName(card),
    ...signs.map(({ words }) => words),
    guards && t("aim-guarded", { name: guards }),
    claim && t("claims-role", { role: roleName(claim.role) }),
    dead && t("died"),
    won && t("won"),
    ...tokens.map((token) => t("has-token", { role: roleName(token.role) })),
  ];
  const words = offer?.label ?? label.filter(Boolean).join(", ");
  const looks = [
    view.phase !== "lobby" && h("span.card", { key: card ?? "back", class: { turned: card } }, sidedPicture(card)),
    person?.face && avatar(person),
    h(
      "span.laid",
      { style: { "--count": tokens.length } },
      tokens.map((token) => h("span.token", {}, sidedPicture(token.role))),
    ),
    drawSigns(signs),
    claim && h("span.claimed", { key: `claim ${claim.role}` }, picture(claim.role)),
    offer?.icon && h("span.badge", {}, icon(offer.icon)),
    aim && h("span.aim", { class: { guards } }, t("aim", { name: shortName(view, aim) })),
    person?.done && !person.vote && h("span.badge", {}, icon(abstains ? "minus" : "check")),
    votes && h("span.badge.death.votes", {}, votes),
    gesture &&
      h(
        "span.bubble",
        { key: gesture.id },
        drawing(gesture.gesture ?? ""),
        gesture.at && h("bdi", {}, shortName(view, gesture.at)),
      ),
    dead && h("span.badge.death", {}, icon("skull")),
    won && h("span.badge.win", {}, icon("star")),
    person?.votes
      ? h("span.mark.tie", {}, t("copies", { count: person.votes }))
      : lover && h("span.mark.tie", {}, icon("heart")),
    person?.host && h("span.mark.host", {}, icon("crown")),
    h("span.name", {}, h("bdi", {}, person ? shortName(view, position) : centerNumber(position))),
    person === view.seats[0] && h("span.ruler"),
    person &&
      h(
        "span.caption",
        { class: { character } },
        caption.map((line) => h("div", {}, line)),
      ),
  ];
  return h(
    onPick ? "button.place" : "div.place",
    {
      key: position,
      class: {
        seat: person,
        you,
        facing: person?.face && !card && (view.phase !== "night" || rules.manyNights),
        away: person?.away,
        picked: picked.includes(position) || extras.lit?.includes(position),
        voting: aim,
        dead,
        won,
        speaking: view.speaker?.name === position || (view.phase === "day" && speechBubble()?.by === position),
      },
      style: at && { "--x": `${at.x}em`, "--y": `${at.y}em` },
      "data-position": position,
      "data-color": person?.color,
      ...(onPick
        ? { onclick: () => onPick(position), "aria-pressed": offer ? null : picked.includes(position) }
        : { role: "img", "aria-label": words }),
    },
    // A button's label would have to repeat each caption and badge to the letter, so its name is its text.
    onPick && h("span.unseen", {}, words),
    h("span.looks", { "aria-hidden": true }, looks),
  );
}

/** An arrow from each voter to their vote. @param {View} view @param {{from: Point, to: Point, target: string, guards: boolean}[]} votes @param {number} height */
function pointing(view, votes, height) {
  const arrows = votes.map(({ from, to, target, guards }, index, all) => {
    // Bowed inwards and to one side, so that two players who point at each other get an arrow each.
    const bend = {
      x: (from.x + to.x + WIDTH) / 4 + (to.y - from.y) * 0.2,
      y: (from.y + to.y + height) / 4 - (to.x - from.x) * 0.2,
    };
    const [start, tip] = [towards(from, bend, 1.5), towards(to, bend, 2.9)];
    const barbs = [-0.45, 0.45].map((turn) => `M${xy(tip)}L${xy(towards(tip, bend, 0.7, turn))}`);
    const d = `M${xy(start)}Q${xy(bend)} ${xy(tip)}${barbs.join("")}`;
    return h("path", {
      d,
      pathLength: 1,
      style: { "--order": index / all.length },
      class: { guards, fatal: view.result?.dead.includes(target) ?? view.tally?.condemned === target },
    });
  });
  return h("svg.pointing", { viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": true }, arrows);
}
