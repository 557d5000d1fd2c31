// Words that stand in an order of their own.

import type { Dimension } from "./measures.ts";
import { wordsOf } from "./words.ts";

/** From the least to the greatest; "|" joins the words for one step. */
const SEQUENCES: readonly (readonly [Dimension, steps: string])[] = [
  ["size", "tiny, small, medium|regular, large|big, huge|jumbo"],
  ["size", "tiny, extra small, small, medium|regular, large|big, extra large, huge|jumbo"],
  ["size", "xs, s, m, l, xl, xxl"],
  ["rank", "gold, silver, bronze"],
  ["rank", "winner, runner up|second, third, fourth, fifth"],
  ["floor", "bottom|lower, lower middle, middle, upper middle, top|upper"],
  [
    "floor",
    "basement|cellar, ground|bottom, first|1st, second|2nd, third|3rd, fourth|4th, attic|top|penthouse",
  ],
  [
    "place",
    "far left, left, center left|centre left, middle|center|centre, center right|centre right, right, far right",
  ],
  ["order", "first|front, second, third, fourth, fifth, sixth, last|rear|back"],
  ["when", "breakfast, brunch, lunch, dinner, supper"],
  ["when", "dawn|sunrise, morning, noon|midday, afternoon, dusk|sunset, evening, night"],
  ["declared", "mild, medium, hot|spicy, fiery|extra hot"],
  ["declared", "freshman, sophomore, junior, senior"],
  ["declared", "beginner|novice, intermediate, advanced, expert"],
];

const SEASONS = ["spring", "summer", "autumn", "winter"];

/** The order that holds all of these items, and how far along it each is. */
export function sequenceOf(
  items: readonly string[],
): { dimension: Dimension; steps: number[] } | undefined {
  // A year's seasons can begin with any of them, so only the list can tell.
  const seasons = items.map((item) => SEASONS.indexOf(item.replace("fall", "autumn")));
  if (seasons.every((season, at) => season >= 0 && season === (seasons[0] + at) % 4))
    return { dimension: "when", steps: items.map((_, at) => at) };
  // "Top, second, third, bottom" counts down.
  if (items[0] === "top" && items[1] === "second")
    return { dimension: "floor", steps: items.map((_, at) => items.length - at) };
  return SEQUENCES.map(([dimension, list]) => {
    const steps = list.split(", ").map((step) => step.split("|"));
    return { dimension, steps: items.map((item) => steps.findIndex((one) => one.includes(item))) };
  }).find(({ steps }) => !steps.includes(-1) && new Set(steps).size === items.length);
}

/** Items of an order that differs from place to place, so that the file must declare it. */
export const IN_SOME_ORDER = wordsOf(`breakfast lunch dinner supper morning noon afternoon evening
  night spring summer autumn fall winter junior senior starter main dessert early late`);
/** Items that say where their owner is. */
export const WHEREABOUTS = wordsOf(`north east south west window aisle front back rear head foot
  left right top bottom upper lower middle center centre inside outside upstairs downstairs
  first last`);
