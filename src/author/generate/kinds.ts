import type { Item } from "../../puzzle/index.ts";
import { type Line, line } from "./lines.ts";
import type { Scene } from "./scene.ts";

/** A kind of clue, and how to think of one that is true. */
interface Kind {
  /** How often it is tried. Weak kinds are tried more, since fewer of them turn out to be needed. */
  readonly weight: number;
  /** The same in hard and expert puzzles, where it differs. */
  readonly weightWhenHard?: number;
  readonly needsHouses: boolean;
  /** Whether it can be true of a row of houses and false of its mirror image. */
  readonly tellsLeftFromRight: boolean;
  /** It ticks a cell outright, which makes a puzzle easier. */
  readonly isDirect?: true;
  /** The lines of a true clue; none if this try came to nothing. */
  draw(scene: Scene, item: Item): Line[];
}

const ANYWHERE = { needsHouses: false, tellsLeftFromRight: false };
const IN_A_ROW = { needsHouses: true, tellsLeftFromRight: false };
const FROM_THE_LEFT = { needsHouses: true, tellsLeftFromRight: true };

const TABLE = {
  same: {
    ...ANYWHERE,
    weight: 5,
    isDirect: true,
    draw: (scene, item) => [line("same", item, scene.stranger(item, scene.houseOf(item)))],
  },
  "not-same": {
    ...ANYWHERE,
    weight: 6,
    draw: (scene, item) => [line("differ", item, scene.stranger(item, scene.awayFrom(item)))],
  },
  at: {
    ...FROM_THE_LEFT,
    weight: 2,
    weightWhenHard: 1,
    isDirect: true,
    draw: (scene, item) => [line("at", item, item, scene.houseOf(item))],
  },
  end: {
    ...IN_A_ROW,
    weight: 2,
    draw(scene) {
      const item = scene.anyoneIn(scene.random.pick([1, scene.size]));
      return [line("end", item, item, scene.size)];
    },
  },
  "next-to": {
    ...IN_A_ROW,
    weight: 4,
    weightWhenHard: 8,
    draw: (scene, item) => apart(scene, item, scene.houseOf(item) + scene.random.pick([-1, 1])),
  },
  "directly-left": {
    ...FROM_THE_LEFT,
    weight: 4,
    draw(scene, item) {
      const house = scene.houseOf(item) + 1;
      return house > scene.size ? [] : [line("directly-left", item, scene.anyoneIn(house))];
    },
  },
  left: {
    ...FROM_THE_LEFT,
    weight: 1,
    draw: (scene, item) => inRow(scene, [item, scene.anyoneIn(scene.awayFrom(item))]),
  },
  between: {
    ...FROM_THE_LEFT,
    weight: 5,
    draw(scene, item) {
      const [first, second] = [scene.awayFrom(item), scene.awayFrom(item)];
      if (first === second) return [];
      return inRow(scene, [item, scene.anyoneIn(first), scene.anyoneIn(second)]);
    },
  },
  distance: {
    ...IN_A_ROW,
    weight: 4,
    draw(scene, item) {
      const house = scene.awayFrom(item);
      return Math.abs(house - scene.houseOf(item)) > 1 ? apart(scene, item, house) : [];
    },
  },
  "either-or": {
    ...ANYWHERE,
    weight: 3,
    // English takes "either" to exclude "both", so the two are of one category. Not so in .grid,
    // where that would leave no clue with enough to say to make a puzzle hard.
    draw(scene, item) {
      const right = scene.stranger(item, scene.houseOf(item));
      const house = scene.awayFrom(item);
      const wrong = scene.hasHouses ? scene.fellow(right, house) : scene.stranger(item, house);
      return [line("either", item, Math.min(right, wrong), Math.max(right, wrong))];
    },
  },
} satisfies Record<string, Kind>;

export type ClueKind = keyof typeof TABLE;

export const KINDS: Readonly<Record<ClueKind, Kind>> = TABLE;

function apart(scene: Scene, item: Item, house: number): Line[] {
  if (house < 1 || house > scene.size) return [];
  return [line("apart", item, scene.anyoneIn(house), Math.abs(house - scene.houseOf(item)))];
}

/** That each of the items, which are in different houses, is somewhere left of the next. */
function inRow(scene: Scene, items: Item[]): Line[] {
  items.sort((a, b) => scene.houseOf(a) - scene.houseOf(b));
  return items.slice(1).map((right, at) => line("left", items[at], right));
}
