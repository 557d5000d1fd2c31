import type { Dimension } from "./measures.ts";
import { stem } from "./stems.ts";

export interface Fit {
  /** 1 where the word means the larger value, -1 where it means the smaller. */
  readonly sign: number;
  /** 0 for the dimensions that the word is made for; higher for those it merely can compare. */
  readonly tier: number;
}

export interface Comparative {
  /** The same for a word and its opposite. */
  readonly family: string;
  /** 1 for a word, and -1 for its opposite. */
  readonly polarity: number;
  /** "More" and "higher" say nothing of what is compared; "older" does. */
  readonly isVague: boolean;
  /** The stem of the category name that it suggests: "depth" for "deeper". */
  readonly noun: string;
  readonly fits: ReadonlyMap<Dimension, Fit>;
}

const AMOUNTS =
  "money count score size length height depth weight volume duration temperature speed";

/**
 * Words, their opposites, and what they compare: tiers are parted by "/", and "-" marks a dimension
 * in which the first words mean the smaller value. "~" stands for the space in "more expensive".
 */
const TABLE: readonly (readonly [words: string, opposites: string, fits: string])[] = [
  ["more", "less fewer", `${AMOUNTS} loudness letters declared / age ago`],
  ["greater", "lesser", `${AMOUNTS} loudness age declared / place floor`],
  ["higher", "lower", `-depth ${AMOUNTS} loudness -rank floor declared / age place -order`],
  [
    "above",
    "below beneath",
    `height -depth floor -rank score temperature declared / ${AMOUNTS} age -order`,
  ],
  [
    "larger bigger",
    "smaller",
    `size volume count length height weight declared / ${AMOUNTS} place`,
  ],
  ["older elder", "younger", "age / -year ago duration / -when declared"],
  ["", "newer", "age / -year -when ago"],
  [
    "later after",
    "earlier before sooner",
    "when year -ago order rank / duration place declared / row / count",
  ],
  ["more~recent more~recently", "", "when year -ago"],
  ["taller", "", "height / length / size declared"],
  ["longer lengthier", "", "length duration letters / ago count size declared"],
  ["", "shorter", "length height duration letters / count size declared"],
  ["", "briefer", "duration"],
  ["farther further", "closer nearer short", "length / depth"],
  ["deeper", "shallower", "depth / length"],
  ["wider broader thicker", "narrower thinner", "length / size"],
  ["heavier", "lighter", "weight / declared"],
  ["hotter warmer spicier", "colder cooler milder", "temperature / declared"],
  ["louder noisier", "quieter softer", "loudness / volume declared"],
  ["faster quicker more~quickly", "slower more~slowly", "speed -duration / -rank declared"],
  ["pricier costlier dearer more~expensive more~costly more~valuable", "cheaper", "money"],
  ["richer wealthier", "poorer", "money"],
  ["more~populous", "", "count"],
  ["better", "worse", "-rank / -order score declared"],
  [
    "ahead",
    "behind",
    "-rank -order -row / -when -year -duration score count length / money -place",
  ],
  ["to~beat", "to~trail", "-rank / -order / -duration count score"],
  ["to~count", "", "row rank order floor place / when year -ago duration declared"],
  ["to~top", "", "floor -rank -row -order / score height declared"],
  ["right", "left", "row"],
  ["east", "west", "row"],
  ["north", "south", "row"],
  ["between", "", `row / when year order rank place floor / ${AMOUNTS} age ago declared`],
];
const NOUNS = new Map([
  ["wider", "width"],
  ["farther", "distance"],
  ["longer", "length"],
]);
const VAGUE = ["more", "greater", "higher", "above", "larger bigger", "between"];
const IRREGULAR_SUPERLATIVES = new Map([
  ["most", "more"],
  ["least", "less"],
  ["best", "better"],
  ["worst", "worse"],
]);

let built: Map<string, Comparative> | undefined;

/** For one word, such as "older", or for "more" or "less" with an adjective. */
export function comparativeOf(word: string, adjective?: string): Comparative | undefined {
  built ??= build();
  if (adjective === undefined) return built.get(word);
  const more = built.get(`more~${adjective}`) ?? built.get(adjective.replace(/e?$/, "er"));
  if (more === undefined || word === "more") return more;
  return word === "less" ? opposite(more) : undefined;
}

/** A comparative that the lexicon is known to hold. */
export function comparativeCalled(word: string): Comparative {
  return comparativeOf(word) as Comparative;
}

/** Whether it is one of these words, a synonym or an opposite. */
export function isAkinTo({ family }: Comparative, ...words: string[]): boolean {
  return words.some((word) => comparativeCalled(word).family === family);
}

/** The comparative of a plain adjective: "older" for "old", "more" for "many". */
export function comparativeFor(adjective: string): Comparative | undefined {
  if (adjective === "much" || adjective === "many") return comparativeOf("more");
  if (adjective === "well") return comparativeOf("better");
  if (adjective === "far") return comparativeOf("farther");
  const root = adjective.replace(/y$/, "i").replace(/^(?:big|hot)$/, (word) => word + word.at(-1));
  return comparativeOf("more", root);
}

/** The comparative of a superlative: "older" for "oldest". */
export function comparativeBehind(word: string): string | undefined {
  const comparative = IRREGULAR_SUPERLATIVES.get(word) ?? word.replace(/est$/, "er");
  return comparative !== word && comparativeOf(comparative) ? comparative : undefined;
}

function build(): Map<string, Comparative> {
  const all = new Map<string, Comparative>();
  for (const [words, opposites, list] of TABLE) {
    const fits = new Map<Dimension, Fit>();
    list.split(" / ").forEach((names, tier) => {
      for (const name of names.split(" ")) {
        const dimension = name.replace("-", "") as Dimension;
        if (!fits.has(dimension)) fits.set(dimension, { sign: name[0] === "-" ? -1 : 1, tier });
      }
    });
    const noun = stem(NOUNS.get(words.split(" ")[0]) ?? "");
    const comparative = {
      family: `${words}/${opposites}`,
      polarity: 1,
      noun,
      isVague: VAGUE.includes(words),
      fits,
    };
    for (const word of words.split(" ")) all.set(word, comparative);
    for (const word of opposites.split(" ")) all.set(word, opposite(comparative));
  }
  all.delete("");
  return all;
}

export function opposite(comparative: Comparative): Comparative {
  const fits = [...comparative.fits].map(
    ([dimension, fit]) => [dimension, { ...fit, sign: -fit.sign }] as const,
  );
  return { ...comparative, polarity: -comparative.polarity, fits: new Map(fits) };
}
