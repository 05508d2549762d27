// A puzzle as the server hands it out, and the people in it.

import { faceWithCard } from "../widgets/face.js";
import { picture } from "../widgets/pictures.js";

/** @import { Person, Result } from "../core/view-types.js" */
/** @typedef {{text: string, follow?: Line[], so?: string, truthful?: string[], lying?: string[]}} Line */
/**
 * @typedef {object} Solution
 * @property {string[]} answer
 * @property {Line[]} reasoning
 * @property {Record<string, Line[]>} why_not
 * @property {Record<string, string>} dealt
 * @property {Record<string, string>} cards
 * @property {Result["night"]} night
 */
/**
 * @typedef {object} Sheet
 * @property {string} level
 * @property {string} name Its day or its number.
 * @property {string} rule
 * @property {string} question
 * @property {string[]} deck
 * @property {string[]} seats
 * @property {string[]} cast
 * @property {{role: string}[]} claims
 * @property {string[]} said
 * @property {Solution} solution
 */

/** @type {Record<string, [face: string, color: string]>} */
const LOOKS = {
  ann: ["braids", "red"],
  bo: ["beard", "blue"],
  cy: ["curls", "yellow"],
  dee: ["bun", "green"],
  eli: ["cap", "violet"],
  fay: ["flowers", "orange"],
  gus: ["mustache", "teal"],
  hal: ["turban", "pink"],
  ivy: ["headscarf", "lime"],
  jo: ["puffs", "plum"],
  kit: ["beanie", "sky"],
  lou: ["glasses", "stone"],
};

/** @param {Sheet} sheet @param {string} name */
export function personCalled({ seats, cast }, name) {
  const [face, color] = LOOKS[cast[seats.indexOf(name)] ?? ""] ?? [];
  return { name, face, color };
}

/** @param {Sheet} sheet @param {string} name @param {string} [card] */
export function holding(sheet, name, card) {
  return faceWithCard({ seats: [/** @type {Person} */ (personCalled(sheet, name))], waiting: [] }, name, picture(card));
}
