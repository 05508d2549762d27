// What the page holds. `steps.py` and `writing.py` write these shapes.

/** @typedef {{rate: number, low: number, high: number, of: number}} Measure */
/** @typedef {{points: number, low: number, high: number}} Rating */
/**
 * @typedef {{calls: number, prompt_tokens: number, completion_tokens: number, reasoning_tokens: number,
 *   cost: number | null}} Spending
 * @typedef {{name: string, seats: number, ratings: Record<string, Rating>, wins: Record<string, Measure>,
 *   against: Record<string, Record<string, Measure>>, measures: Record<string, Measure>, spending: Spending | null}} Rated
 * @typedef {{number: number, deal: number, headline: string, victor: string,
 *   seats: [entrant: string, side: string, won: boolean, marks: string[]][]}} Listed
 * @typedef {{id: string, name: string, side: string}} Card
 * @typedef {{name: string, entrant: string, dealt: Card, ended: Card, won: boolean}} Seat
 * @typedef {{seat: string, model: string, attempt: number, prompt: Record<string, string>[], reply: string,
 *   reasoning: string, unusable: string | null, prompt_tokens: number, completion_tokens: number, seconds: number,
 *   retries: number, choice: {does: string, targets?: string[]} | null}} Call
 * @typedef {{by: string, at: string, best: boolean, chances: [string, number][]}} Ballot
 * @typedef {{kind: string, title?: string, by?: string, lines?: string[], learned?: [string, string[]][],
 *   dead?: string[], understood?: string, statement?: {lie: boolean, knew_better: string[], exposed: boolean},
 *   ballots?: Ballot[], decisions?: Call[][]}} Step
 * @typedef {{seats: Seat[], steps: Step[]}} Game
 */

/**
 * @type {{source: string, words: Record<string, (string | {of: string})[]>, groups: Record<string, string[]>,
 *   results: {games: number, deals: number, entrants: Rated[]}, runs: {title: string, settings: object}[],
 *   pictures: Record<string, string>, games: Listed[]}}
 */
export const data = JSON.parse(textOf("data"));
export const { entrants } = data.results;

/** @param {string} id */
function textOf(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @param {string} key @param {Record<string, string | number>} [details] */
export function word(key, details = {}) {
  return (data.words[key] ?? [key]).map((part) => (typeof part === "string" ? part : details[part.of])).join("");
}

/** @param {number} index @returns {Promise<Game>} */
export function unpack(index) {
  const packed = atob(textOf(`game-${index}`));
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).json();
}
