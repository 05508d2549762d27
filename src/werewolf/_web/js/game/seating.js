// Where the seats go: round a ring if there is room for one, and otherwise in rows.

import { space } from "../widgets/fitting.js";

/** @import { Point } from "../widgets/points.js" */

export const WIDTH = 24; // The ring's size in em, as in table.css.
const HEIGHT = 25;
const SQUAT = 20;
const FOOT = 0.6; // For the lowest seat's caption, as in layout.css.
const MOST_IN_A_RING = 10;
const MOST_IF_SQUAT = 6;
// In rem.
const SMALLEST = 0.69;
const ROOMY = 0.85;
const ROW_GAP = 0.25;
const LOWEST_ROW = 2.25;
const GOOD_ROW = 2.75;
const HIGHEST_ROW = 4;

/** One side of a full table, from the bottom up. Even angles would put a card on its neighbour's name. @type {Record<number, [number, number][]>} */
const SIDES = {
  9: [
    [0, 1],
    [0.68, 0.88],
    [1, 0.25],
    [0.97, -0.39],
    [0.36, -1],
  ],
  10: [
    [0, 1],
    [0.66, 0.92],
    [1, 0.305],
    [1, -0.305],
    [0.66, -0.92],
    [0, -1],
  ],
};

/** The ring's height in em and, where the screen is fitted, its em in rem. Null if it cannot hold them. @param {number} seats */
export function ringFor(seats) {
  if (seats > MOST_IN_A_RING) return null;
  if (!space) return { height: HEIGHT, size: null };
  const { width, height: free } = space;
  const height = seats <= MOST_IF_SQUAT && free / HEIGHT < Math.min(ROOMY, width / WIDTH) ? SQUAT : HEIGHT;
  const foot = seats <= MOST_IF_SQUAT && height === HEIGHT ? FOOT : 0;
  const size = Math.min((width - 0.25) / WIDTH, (free - 0.25) / (height + foot));
  return size < SMALLEST ? null : { height, size };
}

/** The fewest columns, and so the longest names, that leave each row a good height. @param {number} seats @param {number} extraRows */
export function rowsFor(seats, extraRows) {
  if (!space) return { columns: seats > 24 ? 5 : 4, height: null };
  const free = space.height - 0.5;
  const heightIn = (/** @type {number} */ columns) => free / (Math.ceil(seats / columns) + extraRows) - ROW_GAP;
  const columns = (seats > MOST_IN_A_RING ? [4] : [3, 4]).find((each) => heightIn(each) >= GOOD_ROW) ?? 5;
  return { columns, height: Math.max(LOWEST_ROW, Math.min(HIGHEST_ROW, heightIn(columns))) };
}

/** The order runs clockwise from the bottom. @param {number} index @param {number} seats @param {number} height @returns {Point} */
export function spot(index, seats, height) {
  const angle = (2 * Math.PI * Math.min(index, seats - index)) / seats;
  // A little squarer than a circle, which leaves room between diagonal neighbours.
  const stretch = (/** @type {number} */ x) => Math.sign(x) * Math.abs(x) ** 0.88;
  const [across, down] = SIDES[seats]?.[Math.min(index, seats - index)] ?? [
    stretch(Math.sin(angle)),
    stretch(Math.cos(angle)),
  ];
  const side = 2 * index > seats ? 1 : -1;
  return { x: WIDTH / 2 + side * 9.3 * across, y: height / 2 + (height / 2 - 3) * down };
}
