import { stem } from "./stems.ts";

/** What an ordered category measures, which decides the words that can compare it. */
export type Dimension =
  | "row"
  | "money"
  | "age"
  | "ago"
  | "depth"
  | "duration"
  | "when"
  | "year"
  | "rank"
  | "order"
  | "place"
  | "floor"
  | "length"
  | "height"
  | "weight"
  | "volume"
  | "temperature"
  | "speed"
  | "loudness"
  | "score"
  | "size"
  | "count"
  | "letters"
  | "declared";

export interface Unit {
  readonly name: string;
  readonly dimension: Dimension;
  /** Units convert to one another only within a family. */
  readonly family: string;
  readonly size: number;
}

/** Each family's units, as `spellings=size`. */
const FAMILIES: readonly (readonly [Dimension, string])[] = [
  [
    "duration",
    "second,sec=1 minute,min=60 hour,hr=3600 day,night=86400 week=604800 fortnight=1209600",
  ],
  ["duration", "month=1 year,yr=12 decade=120 century=1200"],
  ["length", "inch=1 foot,ft=12 yard,yd=36 mile,mi=63360"],
  ["length", "mm,millimeter=1 cm,centimeter=10 meter,metre,m=1000 km,kilometer,kilometre=1000000"],
  ["weight", "ounce,oz=1 pound,lb=16 ton=32000"],
  ["weight", "gram,g=1 kilogram,kilo,kg=1000 tonne=1000000"],
  ["volume", "milliliter,millilitre,ml=1 liter,litre=1000"],
  ["volume", "cup=1 pint=2 quart=4 gallon,gal=16"],
  ["money", "cent,penny,pence,p=1 dollar,buck,euro=100"],
  ["temperature", "degree=1"],
  ["speed", "mph=1"],
  ["speed", "kph=1"],
  ["speed", "knot=1"],
  ["loudness", "decibel,db=1"],
  ["score", "percent=1"],
  ["score", "point,pt=1"],
  ["letters", "letter=1"],
];

/** Words that tell a dimension when they are in a category's name. */
const NAMED_BY: Partial<Record<Dimension, string>> = {
  money: `price cost fee fare salary wage pay payment budget rent bill tip bid income revenue profit
    donation scholarship earning money cash`,
  age: "age",
  ago: "ago",
  depth: "depth",
  duration: "duration time",
  height: "height altitude elevation",
  length: "length distance width wingspan diameter radius mileage",
  weight: "weight mass",
  volume: "volume capacity",
  temperature: "temperature",
  speed: "speed velocity",
  loudness: "loudness",
  floor: "floor storey story level shelf deck tier",
  rank: "place placement placing rank ranking finish standing position seed",
  order:
    "order period round turn chapter episode heat slot arrival track leg act scene lesson stop course",
  place: `house room seat lane stall locker door spot address table booth gate cabin apartment desk
    pen cage kennel bay berth plot cubicle peg hut tent flat office paddock hutch chalet pew chair stool hook space
    row aisle carriage pole plinth pier dock platform cottage pitch bench cell stable mooring easel garage villa`,
  score: "score rating grade mark",
  size: "size",
  count: "population attendance",
};

/** Words that tell a dimension when they are near a comparison. */
const HINTED_BY: Partial<Record<Dimension, string>> = {
  money: "spend sell earn charge owe worth donate",
  age: "old born",
  duration: "spend last wait stay take took finish",
  height: "tall high",
  length: "long wide far",
  depth: "deep",
  weight: "weigh heavy",
  rank: "finish",
  row: "live sit sat stand stood park moor",
  floor: "live",
  place: "live sit sat stand stood",
};

/** Words for one event or tally, so that "left before" tells of a category of departures. */
const KINDRED = `arrive arrival come came reach land, leave left depart departure, wake woke rise alarm,
  bed bedtime sleep, score goal point run, buy bought purchase pay, sell sale, die death,
  start begin began, finish end complete, hire join, close shut, vintage bottle harvest,
  taste drink drank pour eat ate`;

/** Nouns that may count the same thing. */
const SYNONYMS = `population attendance people resident inhabitant citizen attendee guest member
  student employee individual`;

interface Tables {
  readonly units: Map<string, Unit>;
  readonly named: Map<string, Dimension[]>;
  readonly hinted: Map<string, Dimension[]>;
  readonly crowd: Set<string>;
  readonly kindred: readonly string[][];
}
let built: Tables | undefined;

/** All of these take a stem. */
export function unitOf(key: string): Unit | undefined {
  return tables().units.get(key);
}

export function dimensionNamed(key: string): Dimension | undefined {
  return tables().named.get(key)?.[0];
}

export function dimensionsHinted(key: string): readonly Dimension[] {
  return [...(tables().named.get(key) ?? []), ...(tables().hinted.get(key) ?? [])];
}

export function kindredOf(key: string): readonly string[] {
  return tables().kindred.find((keys) => keys.includes(key)) ?? [];
}

/** Whether the words tell of one event, and a category is named after another: "arrive" and "departure". */
export function isOfOtherEvent(keys: readonly string[], named: ReadonlySet<string>): boolean {
  const [told, own] = [keys, [...named]].map((some) =>
    some.flatMap((key) => (/^(?:c[ao]me|run|point|pai)$/.test(key) ? [] : kindredOf(key))),
  );
  return told.length > 0 && own.length > 0 && !told.some((key) => own.includes(key));
}

export function countsPeople(key: string): boolean {
  return tables().crowd.has(key);
}

/** A unit that the lexicon is known to hold. */
export function unitCalled(name: string): Unit {
  return unitOf(stem(name)) as Unit;
}

function tables(): Tables {
  built ??= {
    units: allUnits(),
    named: byStem(NAMED_BY),
    hinted: byStem(HINTED_BY),
    kindred: KINDRED.split(/,\s+/).map((words) => words.split(" ").map(stem)),
    crowd: new Set(SYNONYMS.split(/\s+/).map(stem)),
  };
  return built;
}

function allUnits(): Map<string, Unit> {
  const units = new Map<string, Unit>();
  for (const [dimension, family] of FAMILIES) {
    for (const [list, size] of family.split(" ").map((entry) => entry.split("="))) {
      const spellings = list.split(",");
      const unit = { name: spellings[0], dimension, family, size: Number(size) };
      for (const spelling of spellings) units.set(stem(spelling), unit);
    }
  }
  return units;
}

function byStem(lists: Partial<Record<Dimension, string>>): Map<string, Dimension[]> {
  const found = new Map<string, Dimension[]>();
  for (const [dimension, list] of Object.entries(lists) as [Dimension, string][]) {
    for (const key of list.split(/\s+/).map(stem)) {
      found.set(key, [...(found.get(key) ?? []), dimension]);
    }
  }
  return found;
}
