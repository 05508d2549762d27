// Seating order, names, and who may stay.

import { h } from "../core/dom.js";
import { moderating } from "../core/view.js";
import { rules, t } from "../core/words.js";
import { avatar, face } from "../widgets/face.js";
import { form, textBox, toggle } from "../widgets/fields.js";
import { icon, iconButton } from "../widgets/pictures.js";
import { confirmThen, openSheet } from "../widgets/sheet.js";
import { levelPicker } from "./bots.js";
import { openFacePicker } from "./face-picker.js";

/** @import { Table } from "../core/view.js" */
/** @import { Person, View } from "../core/view-types.js" */

export function openPeople() {
  openSheet(t("people"), peopleSheet);
}

/** @param {Table} table */
function peopleSheet(table) {
  const { view, send } = table;
  const host = Boolean(view.you?.host);
  const people = [...view.seats, ...view.waiting].filter((person) => !person.left);
  const ordering = host && view.phase === "lobby";

  /** @param {number} index @param {number} step */
  const move = (index, step) => {
    const names = people.map((person) => person.name);
    names.splice(index + step, 0, ...names.splice(index, 1));
    send("reorder", { names });
  };
  const rows = people.map((person, index) => {
    const { name } = person;
    const you = name === view.you?.name;
    const facts = [
      you && t("is-you"),
      person.host && t("is-host"),
      person.away && t("is-away"),
      person.phoneless && t("is-phoneless"),
      person.bot && t("is-bot"),
      person.character && t(`character.${person.character}`),
      person.dead && t("died"),
      name === view.moderator ? t("is-moderator") : !view.seats.includes(person) && t("is-watching"),
    ];
    return h(
      "li",
      { key: name },
      avatar(person),
      h("span", {}, h("bdi", {}, name), h("small", {}, facts.filter(Boolean).join(", "))),
      ordering && [
        iconButton("up", t("move-up", { name }), () => move(index, -1), index === 0),
        iconButton("down", t("move-down", { name }), () => move(index, 1), index === people.length - 1),
      ],
      (you ? !view.step || (host && canPutOut(view, person)) : host || (moderating(view) && canPutOut(view, person))) &&
        iconButton("edit", t("edit-person", { name }), () => openPerson(person)),
    );
  });
  return [
    ordering && h("p.aside", {}, t("seating-about")),
    h("ol.people", {}, rows),
    ordering && (rules.moderated || view.settings.way === "one-phone") && addByName(table),
    toggle(t("lock"), t("lock.about"), view.locked, host ? (locked) => send("lock", { locked }) : null),
  ];
}

/** @param {View} view @param {Person} person */
function canPutOut(view, person) {
  return Boolean(view.step) && person.dead === false;
}

let newcomer = "";

/** @param {Table} table */
export function addByName({ view, send }) {
  const set = (/** @type {string} */ name) => {
    newcomer = name;
  };
  const add = () => {
    send("add_player", { name: newcomer });
    newcomer = "";
  };
  const label = t(view.settings.way === "one-phone" ? "add-next" : "add-player");
  const props = {
    "aria-label": label,
    placeholder: label,
    maxlength: rules.longestName,
    required: true,
  };
  return form(add, textBox(newcomer, set, props), h("button", {}, t("add-player.button")));
}

/** @param {Person} person */
function openPerson(person) {
  const { name } = person;
  let to = name;
  const setName = (/** @type {string} */ value) => {
    to = value;
  };
  openSheet(name, (table) => {
    const { view, send } = table;
    const bot = view.seats.find((seat) => seat.name === name && seat.bot);
    const rename = async () => (await send("rename", { name, to })) && openPeople();
    const kick = () => confirmThen(t("kick"), t("kick.about", { name }), () => send("kick", { name }));
    const putOut = () => confirmThen(t("put-out"), t("put-out.about", { name }), () => send("put_out", { name }));
    const playing = view.step && (name === view.moderator || view.seats.some((seat) => seat.name === name));
    const promote = () =>
      confirmThen(t("make-host"), t("make-host.about", { name }), () => send("make_host", { name }));
    return [
      view.phase === "lobby" &&
        form(
          rename,
          textBox(to, setName, { "aria-label": t("new-name"), maxlength: rules.longestName, required: true }),
          h("button", {}, t("rename")),
        ),
      !view.step && h("button.item", { onclick: () => openFacePicker(view, name) }, face(view, name), t("faces")),
      bot && !view.step && levelPicker(table, bot),
      canPutOut(view, person) && h("button.item", { onclick: putOut }, icon("skull"), t("put-out")),
      view.you?.host &&
        name !== view.you.name && [
          !person.phoneless && !bot && h("button.item", { onclick: promote }, icon("crown"), t("make-host")),
          !playing && h("button.item", { onclick: kick }, icon("close"), t("kick")),
        ],
    ];
  });
}
