// What only the lesson, the puzzle and the hints need, fetched when one of them is shown.

import { language } from "../core/language.js";
import { parse } from "../core/records.js";
import { addWords } from "../core/words.js";

/**
 * @typedef {object} Scene
 * @property {string} stage
 * @property {Record<string, string>} [cards]
 * @property {[from: string, to: string, does: string][]} [arrows]
 * @property {[by: string, picture: string][]} [talk]
 * @property {string} [answer]
 * @property {string[]} [dead]
 * @property {string[]} [winners]
 * @property {Record<string, string>} [lying]
 */

/** @typedef {{seats: string[], parts: Record<string, string[] | number>, scenes: Scene[], center: string[]}} Example */
/** @typedef {{example: Example, expansions: Record<string, Example>, suggested_from: Record<string, number>}} Lesson */

/** Adds its words to the catalog, and returns each game's lesson. @returns {Promise<Record<string, Lesson>>} */
export async function loadLessons() {
  const { words, games } = parse(await (await fetch(`/static/lesson/${language}.json`)).text());
  addWords(words);
  return games;
}
