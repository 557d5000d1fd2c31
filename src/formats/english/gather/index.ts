// Finds categories that nothing lists, by how the clues speak of their items: "drinks tea" and "the
// milk drinker" are of one. This only proposes them; the grammar must still account for every word.

import type { Remark } from "../../../puzzle/index.ts";
import { LIMITS } from "../../../puzzle/index.ts";
import { fold, type Named, placeOf, quoted, type Report } from "../../common/index.ts";
import type { CategoryLine } from "../layout/category-lines.ts";
import { headcountIn } from "../layout/headcount.ts";
import { unusedName } from "../layout/naming.ts";
import { type Passage, spanOf } from "../layout/passages.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { isAgent, isPersonNoun, SURNAME } from "../lexicon/nouns.ts";
import { UNNAMED, Vocabulary } from "../meaning/vocabulary.ts";
import { topicOf } from "../scales/topics.ts";
import { across } from "../text/refusal.ts";
import { isCapitalised, phraseOf } from "../text/tokens.ts";
import { type Candidate, clustered, doubtfulIn, surelyClustered } from "./clusters.ts";
import { genericWords, partsOf } from "./generic.ts";
import { amountsIn, chunksIn, type Sighting, sightingsIn } from "./sightings.ts";

const LONGEST_TEXT = 20_000;
const MOST_ITEMS = 100;
/** Words between two items that leave it open whether they are of one category. */
const PARTING =
  /^(?:and|n?or|but|than|[,;.(]|next|left|right|before|after|between|beside|above|below|behind|ahead|opposite|neighbou?r|adjacent|as)$/;
/** "Each has a pet and a boat" tells of two categories beside the owners. */
const TWO_EACH =
  /\b(?:[Ee]ach|[Ee]very\w*) (?:\w+ ){1,3}an? (?!(?:\w+ )?(?:name|house|home) )(?:\w+ ){1,2}and an? (?!(?:\w+ )?(?:name|house|home)\b)/;

interface Found extends Named, Candidate {
  readonly signs: Set<string>;
  readonly ties: Set<Found>;
  readonly peers: Set<Found>;
}

export interface Gathered {
  readonly lines: readonly CategoryLine[];
  /** Where something is gathered, or a noun is left over, so that only a single solution is believed. */
  readonly guess?: Remark;
}

export function gatheredFrom(
  passages: readonly Passage[],
  known: readonly CategoryLine[],
  report: Report,
): Gathered {
  if (passages.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_TEXT) return { lines: [] };
  const topics = known.map(({ name, items }, at) =>
    topicOf({ name, items: items.map((item) => item.name) }, at),
  );
  const count = known[0]?.items.length ?? headcountIn(passages);
  const listed = known[0]?.span.line.number ?? 0;
  const { story, clues } = partsOf(passages, listed);
  const items = itemsIn(
    { story, clues },
    passages,
    new Vocabulary(topics, LIMITS.positions, []),
    listed,
    count,
  );
  if (items.length > MOST_ITEMS) return { lines: [] };
  const size = count ?? sharedSize(items);
  if (size === undefined) return { lines: [] };
  const names = new Set(known.map(({ name }) => name.toLowerCase()));
  // A "different" that no list follows.
  const isPromised = passages.some(({ text }) =>
    /\bdifferent (?!(?:\w+ ){0,2}\w+ ?[(:])|\((?:including|one) /.test(text),
  );
  const clusters = clustered(surelyClustered(items, size), size).filter(
    (some) =>
      some.length >= Math.max(2, isTelling(some) && !known[0] ? size / 2 : size - 1) &&
      (isTelling(some) ||
        known.length < 2 ||
        (some.length === size && isPromised) ||
        commonSigns(some).some(
          (sign) =>
            sign !== "form word" &&
            (sign.startsWith("form") || some.every(({ signs }) => signs.has(sign))),
        )),
  );
  const lines = clusters.map((some) => {
    const name = unusedName(namesFor(some), names);
    names.add(name);
    const isCompleted = some.length === size - 1 && !isAmount(some[0]);
    const all: readonly Named[] = isCompleted
      ? [...some, { name: UNNAMED, span: some[0].span }]
      : some;
    return { name, span: some[0].span, items: all, isOrdered: false, isMarked: false };
  });
  const shown = lines
    .map(
      ({ name, items }) =>
        `${name}: ${items.map((one) => one.name).join(", ")}${items.length < size ? ", …" : ""}`,
    )
    .join("; ");
  for (const { name, span, items } of lines.filter(({ items }) => items.length < size))
    report.fail(
      span,
      `the clues name ${items.length} items of ${quoted(name)}, where ${size} are due; list the categories above the clues, one to a line: ${shown}`,
    );
  const placed = new Set<Named>(clusters.flat());
  const strays = items.filter((item) => !placed.has(item) && item.signs.size > 0);
  const proper = strays.filter(
    ({ signs }) => !signs.has("form word") && /form/.test([...signs].join()),
  );
  const isShort =
    clusters.length + known.length < 3 && passages.some(({ text }) => TWO_EACH.test(text));
  // One stray name may be a slip, which the grammar can point out better.
  const doubtful =
    proper.length > 2
      ? proper[0]
      : (doubtfulIn(clusters, size) ?? (isShort ? clusters.at(-1)?.[0] : undefined));
  if (doubtful)
    report.fail(
      doubtful.span,
      `cannot tell which category ${quoted(doubtful.name)} is of; list the categories above the clues, one to a line${shown && `, perhaps as ${shown}`}`,
    );
  const told = phraseOf(story.flatMap(({ tokens }) => tokens));
  const stray =
    strays.find(({ name }) => !told.includes(fold(name)) && !isAgent(name)) ?? lines[0]?.items[0];
  if (lines.length > 0)
    report.warn(
      lines[0].span,
      `no line lists these categories, so they are taken from the clues: ${shown}`,
    );
  const guess = stray && {
    text: stray.name,
    place: placeOf(stray.span),
    advice: `list the categories above the clues, one to a line${shown && `; those found are ${shown}`}`,
  };
  return { lines, guess };
}

/** With no word on how many owners there are, two categories that are the largest tell. */
function sharedSize(items: readonly Found[]): number | undefined {
  const [largest, next] = surelyClustered(items, LIMITS.positions)
    .map(({ length }) => length)
    .sort((a, b) => b - a);
  return largest === next && largest > 2 ? largest : undefined;
}

/** "Before Friday" does not show that anybody has Friday. */
function isBound(sighting: Sighting): boolean {
  const { tokens, start, end } = sighting;
  return (
    isAmount(sighting) &&
    /^(?:before|after|than|until|over|under)$/.test(tokens[start - 1]?.word) &&
    tokens[end]?.word !== "'s"
  );
}

function isAmount({ signs }: Found | Sighting): boolean {
  return [...signs].some((sign) => /^amount|^kind (?:day|month)/.test(sign));
}

/** Whether some items are too much alike to be stray nouns. */
function isTelling(items: readonly Found[]): boolean {
  return commonSigns(items).some((sign) => /^(?:amount|label|head|kind|verb)/.test(sign));
}

/** Those that most of the items have, the most common first. */
function commonSigns(items: readonly Found[]): string[] {
  const share = (sign: string): number => items.filter(({ signs }) => signs.has(sign)).length;
  return [...new Set(items.flatMap(({ signs }) => [...signs]))]
    .filter((sign) => share(sign) * 5 >= items.length * 2)
    .sort((a, b) => share(b) - share(a));
}

/** What a category may be called, the best first. */
function namesFor(items: readonly Found[]): string[] {
  const signs = commonSigns(items);
  const of = (type: string): string[] =>
    signs.flatMap((sign) => (sign.startsWith(`${type} `) ? sign.slice(type.length + 1) : []));
  const [kind] = of("kind");
  const heads = of("head").filter((head) => !isPersonNoun(head));
  const isName = signs.includes("form name") && of("verb").length + of("preposition").length === 0;
  return [
    ...of("amount"),
    ...of("label"),
    ...(kind === "color" ? heads.flatMap((head) => (head === "house" ? [] : `${head} color`)) : []),
    // Poppers and spinners are no jobs.
    ...of("kind").filter((one) => one !== "job" || of("verb").length === 0),
    ...heads,
    ...(isName ? ["name"] : []),
    ...(of("preposition").some(
      (one) => /^(?:in|at|to|from)$/.test(one) || (one === "for" && signs.includes("form name")),
    )
      ? ["location"]
      : []),
    "item",
  ];
}

function itemsIn(
  { story, clues }: ReturnType<typeof partsOf>,
  passages: readonly Passage[],
  taken: Vocabulary,
  listed: number,
  count = 0,
): Found[] {
  const chunks = clues.map(({ tokens }) => chunksIn(tokens, taken));
  const survey = {
    generic: genericWords(story, chunks.flat(), taken),
    hasFirstNames:
      listed > 0 ||
      new Set(
        clues.flatMap(({ tokens }) =>
          tokens.flatMap((one) => (isCapitalised(one) && pronounFor(one.word) ? one.word : [])),
        ),
      ).size >= count,
    hasSurnames: passages.some(({ text }) => SURNAME.test(text) || /full name/.test(text)),
  };
  const seen = clues.map(({ tokens }, at) =>
    chunks[at]
      .flatMap((chunk) => sightingsIn(chunk, survey))
      .concat(amountsIn(tokens, taken))
      .filter((sighting) => !isBound(sighting))
      .sort((a, b) => a.start - b.start),
  );
  const keyOf = keying(seen.flat());
  const found = new Map<string, Found>();
  seen.forEach((sightings, index) => {
    const { passage, isAside } = clues[index];
    // The story's nouns are mostly no items, so their form alone is no sign.
    const hasForm = !isAside && passage.text !== passage.text.toUpperCase();
    sightings.forEach((sighting, at) => {
      const item = found.get(keyOf(sighting)) ?? foundAt(sighting, passage);
      found.set(keyOf(sighting), item);
      for (const sign of sighting.signs)
        if (hasForm || !sign.startsWith("form")) item.signs.add(sign);
      const relation = at > 0 && relationOf(sightings[at - 1], sighting);
      if (!relation) return;
      const other = found.get(keyOf(sightings[at - 1])) as Found;
      item[relation].add(other);
      other[relation].add(item);
    });
  });
  return [...found.values()];
}

function foundAt({ tokens, start, end, signs }: Sighting, passage: Passage): Found {
  const stretch = across(tokens[start], tokens[end - 1]);
  const text = passage.text.slice(stretch.start, stretch.end).replace(/['’]s$/, "");
  const isShouted = passage.text === passage.text.toUpperCase();
  const isLower =
    isShouted || (signs.includes("form word") && signs.some((one) => /^kind/.test(one)));
  return {
    name: isLower ? text.toLowerCase() : text,
    span: spanOf(passage, stretch),
    signs: new Set(),
    ties: new Set(),
    peers: new Set(),
  };
}

/** "Bought neither A nor B" lists two of a category, where "is neither A nor B" need not. */
function relationOf(one: Sighting, next: Sighting): "peers" | "ties" | undefined {
  const between = one.tokens.slice(one.end, next.start).map(({ word }) => word);
  const isObject = one.signs.some((sign) => /^(?:verb|preposition|label)/.test(sign));
  if (isObject && /^(?:, )?n?or(?: (?:the|an?))?$/.test(between.join(" "))) return "peers";
  return between.some((word) => PARTING.test(word)) ? undefined : "ties";
}

/** A red shirt and a red hat are two items, where several things have colors. */
function keying(sightings: readonly Sighting[]): (sighting: Sighting) => string {
  const headOf = ({ signs }: Sighting): string | undefined =>
    signs.includes("kind color") ? signs.find((sign) => sign.startsWith("head")) : undefined;
  const colored = [...new Set(sightings.map(headOf))].filter(
    (head) =>
      head && new Set(sightings.flatMap((one) => (headOf(one) === head ? one.key : []))).size > 1,
  );
  return (sighting) => {
    const heads = sightings.filter(({ key }) => key === sighting.key).map(headOf);
    const head = headOf(sighting) ?? heads.find(Boolean);
    return colored.length > 1 && colored.includes(head) ? `${sighting.key} ${head}` : sighting.key;
  };
}
