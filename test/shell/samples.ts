const CATEGORIES = "pet: cat, dog, eel\ndrink: tea, milk, cola\n\n";

export const puzzle = (...clues) => `${CATEGORIES}${clues.map((clue) => `${clue}\n`).join("")}`;

export const UNIQUE = puzzle("cat = 1", "dog = cat + 1", "tea = eel", "milk < cola");
/** The same, with the milk and the cola swapped. */
export const SWAPPED = UNIQUE.replace("milk < cola", "milk > cola");
export const TWO_WAYS = puzzle("cat = 1", "dog = cat + 1", "tea = eel");
export const IMPOSSIBLE = puzzle("cat = 1", "dog < cat");
export const MISSPELT = puzzle("cat = 1", "dgo = 2");

export const UNIQUE_TABLE = `┌───┬─────┬───────┐
│ # │ pet │ drink │
├───┼─────┼───────┤
│ 1 │ cat │ milk  │
│ 2 │ dog │ cola  │
│ 3 │ eel │ tea   │
└───┴─────┴───────┘
This is the only solution.`;

export const SWAPPED_TABLE = `┌───┬─────┬────────┐
│ # │ pet │ drink  │
├───┼─────┼────────┤
│ 1 │ cat │ cola * │
│ 2 │ dog │ milk * │
│ 3 │ eel │ tea    │
└───┴─────┴────────┘
* moved
This is the only solution.`;

/** A puzzle of this many houses and categories, with these clues. */
export function board(size, categories, clues = []) {
  const lines = Array.from({ length: categories }, (_, category) => {
    const items = Array.from({ length: size }, (_, at) => `item${category}_${at}`);
    return `kind${category}: ${items.join(", ")}`;
  });
  return `${lines.join("\n")}\n\n${clues.join("\n")}\n`;
}

/** Two sums of all the positions cannot differ, which no search finds out in any time. */
export const ENDLESS = (() => {
  const sum = (category) =>
    Array.from({ length: 40 }, (_, at) => `item${category}_${at}`).join(" + ");
  return board(40, 2, [`${sum(0)} = ${sum(1)} + 1`]);
})();
