// How far this device has got with each puzzle, and its streak. Seats are numbers, so that any language can go on.

import { recall, remember } from "../core/memory.js";

/**
 * @typedef {object} Progress
 * @property {Record<number, "truthful" | "lying" | undefined>} notes
 * @property {number[]} picked
 * @property {number[]} cleared Those wrongly accused, the latest last.
 * @property {number} hints
 * @property {"solved" | "shown" | null} end
 */

const KEPT = 60;
const SITTING_MS = 3 * 3600_000;

// A reload goes on with the same sitting, or midnight would take away a puzzle that is half solved.
const opened = Date.now() - history.state?.opened < SITTING_MS ? history.state.opened : Date.now();

/** By the device's own calendar. @param {number} [back] In days. */
function day(back = 0) {
  const now = new Date(opened);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - back)).toISOString().slice(0, 10);
}

// As of opening the page, so that whoever finishes after midnight keeps their streak.
export const today = day();
const yesterday = day(1);

/** @param {string} key @returns {any} */
function stored(key) {
  try {
    return JSON.parse(recall(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {string} level @param {string} name @returns {Progress} */
export function progressOf(level, name) {
  return { notes: {}, picked: [], cleared: [], hints: 0, end: null, ...stored("puzzles")[`${level} ${name}`] };
}

/** @param {string} level @param {string} name @param {Progress} progress */
export function keep(level, name, progress) {
  history.replaceState(progress.end ? null : { opened }, "");
  const key = `${level} ${name}`;
  const others = Object.entries(stored("puzzles")).filter(([other]) => other !== key);
  remember("puzzles", JSON.stringify(Object.fromEntries([...others.slice(1 - KEPT), [key, progress]])));
  if (name === today && progress.end === "solved" && !(stored("puzzle-streak").day >= today)) {
    remember("puzzle-streak", JSON.stringify({ day: today, days: streak() + 1 }));
  }
}

/** The days in a row on which that day's puzzle was solved, at any level. @returns {number} */
export function streak() {
  const last = stored("puzzle-streak");
  return last.day >= yesterday ? last.days : 0;
}
