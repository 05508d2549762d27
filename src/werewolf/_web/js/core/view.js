// What else the server sends, and small questions about a view.

/** @import { RoleEntry, View } from "./view-types.js" */

/**
 * @typedef {object} Rules
 * @property {string} game
 * @property {number} least
 * @property {number} most
 * @property {string[]} center
 * @property {Record<string, (boolean | string)[]>} options
 * @property {number} longestName
 * @property {number} longestChat
 * @property {string | null} filler
 * @property {string[]} gestures
 * @property {{villagers: string[], robots: string[], colors: string[]}} looks
 * @property {boolean} moderated Whether a person may moderate.
 * @property {boolean} manyNights
 * @property {RoleEntry[]} roles
 * @property {Record<string, string>} boxes The expansion of each card that has one.
 * @property {Record<string, string[]>} piles The artifacts of each card that gives them out.
 * @property {NamedDeck[]} namedDecks
 * @property {{most: number, longestName: number, longestText: number, icons: string[], lenders: string[], ownSide: string[], places: string[]}} house What a house role may be.
 * @property {Record<string, string | null>} pictures Each role's name in art.svg.
 */

/** @typedef {{id: string, least: number, most: number, bySize: string[][]}} NamedDeck `bySize` starts at `least` players. */
/** @typedef {{url: string, qr: {size: number, path: string}, public?: boolean}} Link */
/** @typedef {"starting" | "up" | "down"} Sharing */
/** @typedef {{code: string, name: string, regulars: {name: string, face?: string, color?: string}[], host: string, phase: string, people: number, locked: boolean, full: boolean, links: Link[], sharing?: Sharing}} RoomFacts */
/** @typedef {View & {past?: number}} ShownView `past` is the number of a past game that this page has reopened. */

/**
 * What every screen is handed. `send` resolves to whether the command was stored, and shows the reason if not.
 * @typedef {object} Table
 * @property {ShownView} view
 * @property {string} token
 * @property {(type: string, fields?: object) => Promise<boolean>} send
 * @property {() => number} now The server's time, in seconds.
 */

/** @param {View} view */
export function hostName(view) {
  return [...view.seats, ...view.waiting].find((person) => person.host)?.name ?? "";
}

/** @param {View} view */
export function moderating(view) {
  return view.moderator !== null && view.moderator === view.you?.name;
}

/** @param {View} view */
export function mayChat(view) {
  if (view.step?.name === "shot") return false;
  if (view.one_phone && view.step) return botsListen(view);
  return view.phase !== "night" || Boolean(view.you?.graveyard);
}

/** Whether this device may claim, ask or accuse. @param {View} view */
export function mayClaim(view) {
  const { you, phase, one_phone, seats } = view;
  if (one_phone) return botsListen(view) && Boolean(you?.host) && seats.some(({ bot, dead }) => !bot && !dead);
  return phase === "day" && Boolean(you?.card) && you?.alive !== false;
}

/** One phone has talk only for the sake of bots, and only while it lies on the table. @param {View} view */
function botsListen({ phase, passing, seats }) {
  return phase === "day" && !passing?.to && seats.some(({ bot }) => bot);
}
