// The owners that a place picks out: "second", "oldest", "at one end".

import { type Condition, compare } from "../../../../puzzle/index.ts";
import {
  type Comparative,
  comparativeCalled,
  isAkinTo,
  opposite,
} from "../../lexicon/comparatives.ts";
import { dimensionNamed, unitOf } from "../../lexicon/measures.ts";
import { HOUSES, SLOTS } from "../../lexicon/nouns.ts";
import { isTradeOf } from "../../lexicon/ways.ts";
import { AUXILIARIES } from "../../lexicon/words.ts";
import { namesContest } from "../../meaning/contests.ts";
import { all, among, anchorOf, any, bind, SELF } from "../../meaning/logic.ts";
import { isBound, mentionsAt } from "../../meaning/mentions.ts";
import { isRound, measureOf, ordersFor, placed } from "../../meaning/orders.ts";
import { type Here, refusal, topicAt } from "../../meaning/sentence.ts";
import { evenStep, isSequence, type Scale } from "../../scales/scale.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Token } from "../../text/tokens.ts";
import { isQuantity } from "../../text/tokens.ts";
import type { Outcome } from "../chart.ts";
import type { Comparison, List, Owner, Predicate } from "../phrases.ts";
import { FILLER, isTitle } from "../words.ts";
import { listed } from "./sentences.ts";
import { contrary, isStep, linkTo } from "./ties.ts";

export function numberedPlace({ value, isMarked }: Token, here: Here): Outcome<Owner> {
  const label = here.sentence.labelOf(here.start);
  const { scene } = here.sentence.setting;
  const isNumbered =
    here.sentence.wordAt(here.start - 1) === "number" && label?.word === "at" && !!scene.isCounted;
  if (isNumbered && mentionsAt(here.sentence, here.start).length === 0) return nth(value, here, []);
  const isPlace =
    label &&
    (SLOTS.has(label.word) ||
      dimensionNamed(label.key) === "floor" ||
      [scene.lined, scene.places].some((nouns) => nouns?.has(label.key)));
  return isPlace && !isMarked && mentionsAt(here.sentence, here.start).length === 0
    ? nth(value, here, [label])
    : undefined;
}

/** Whether a noun is a word for one place in the row. */
export function isPlaceWord({ word, key }: Token, { sentence: { setting } }: Here): boolean {
  const { row, topics, scene } = setting;
  return (
    SLOTS.has(word) ||
    /^(?:person|book)$/.test(word) ||
    !!scene.lined?.has(key) ||
    (!!scene.shape && !!scene.everyone?.has(key)) ||
    !!topics[row?.category ?? -1]?.keys.has(key)
  );
}

export function groundFloor(here: Here): Outcome<Owner> {
  return here.sentence.isNamed(here.start)
    ? undefined
    : select(
        counting(),
        ({ up, value, scale }) => up === 1 && value <= 1 && scale.dimension === "floor",
        here,
      );
}

export function lastPlace(here: Here): Outcome<Owner> {
  return here.sentence.wordAt(here.start) === "final" &&
    !isStep(here.sentence.tokens[here.end] ?? here.sentence.tokens[0], here.sentence.setting)
    ? undefined
    : select(counting(), ({ down }) => down === 1, here);
}

/** Only where the times are those of one day, and the noun is what has them. */
export function ofTheDay(end: string, noun: Owner, part: string, here: Here): Outcome<Owner> {
  const isTimed =
    typeof noun.sort.role === "number" ||
    /^(?:appointment|lesson|session|slot|booking)$/.test(here.sentence.wordAt(here.start + 2)) ||
    here.sentence.setting.topics.some(({ name }) =>
      isTradeOf(name, here.sentence.wordAt(here.start + 2)),
    );
  const isWithin = (minutes: number): boolean =>
    part === "day" || (part === "morning" ? minutes < 12 * 60 : minutes >= 18 * 60);
  const test: Test = ({ down, scale }) =>
    down === 1 && isOfOneDay(scale, here) && scale.values.every(isWithin);
  return isTimed
    ? select(comparativeCalled(end === "first" ? "earlier" : "later"), test, here, undefined, [])
    : undefined;
}

/** Whether a scale is of clock times, and no other is of days. */
export function isOfOneDay(own: Scale, { sentence: { setting } }: Here): boolean {
  return (
    own.dimension === "when" &&
    setting.topics.every(
      ({ scales: [scale] }) => scale?.dimension !== "when" || scale.unit?.name === "minute",
    )
  );
}

export function nthMost(
  count: Token | undefined,
  comparative: Comparative,
  here: Here,
): Outcome<Owner> {
  const { sentence, start } = here;
  // After "Of Ada, Ben and Cy", the youngest is one of those.
  const isOfSome =
    /^(?:of|among)$/.test(sentence.wordAt(0)) &&
    sentence.tokens.slice(0, start).some(({ word }) => word === "one") &&
    /^(?:and|,) the$/.test(`${sentence.wordAt(start - 2)} ${sentence.wordAt(start - 1)}`);
  // "For most of the day" is no superlative.
  const isPortion =
    sentence.wordAt(start) === "most" &&
    sentence.wordAt(start + 1) === "of" &&
    sentence.wordAt(start - 1) !== "the";
  return isOfSome ||
    isPortion ||
    /^at (?:least|most|best|worst)$/.test(`${sentence.wordAt(start - 1)} ${sentence.wordAt(start)}`)
    ? undefined
    : select(comparative, ({ down }) => down === (count?.value ?? 1), here);
}

export function nthFromEnd({ value }: Token, side: string, here: Here): Outcome<Owner> {
  return fromEnd(side, value, here);
}

export function topOrBottom(side: string, here: Here): Outcome<Owner> {
  const { sentence, start, end } = here;
  // A toy may be a top.
  const isItem =
    sentence.isNamed(start) &&
    end === start + 1 &&
    !/^(?:at|on|in)$/.test(sentence.wordAt(start - 2)) &&
    !SLOTS.has(sentence.wordAt(end));
  return isItem ||
    isTopping({ sentence, start: start - 1, end }) ||
    isQuantity(sentence.tokens[end]) ||
    !/^(?:the|on|at|in|very|or|nor)$/.test(sentence.wordAt(start - 1)) ||
    /^speed/.test(sentence.wordAt(end))
    ? undefined
    : fromEnd(side, 1, here);
}

export function middle(here: Here): Outcome<Owner> {
  // Where nothing is in a row, the center is the player.
  if (here.sentence.isNamed(here.start) && !here.sentence.setting.scene.shape) return undefined;
  const isOfAge = /^(?:child|sibling|sister|brother|son|daughter)$/.test(
    here.sentence.wordAt(here.end),
  );
  const hasAges = here.sentence.setting.measures("age");
  return select(
    isOfAge && hasAges ? comparativeCalled("older") : counting(),
    ({ up, down }) => Math.abs(up - down) <= 1,
    here,
    comparativeCalled("between"),
  );
}

export function oddOrEven(word: string, here: Here): Outcome<Owner> {
  const { setting } = here.sentence;
  const test: Test = ({ value, scale }) => {
    // The row counts its houses by ones, whatever their numbers.
    const own = (scale.category !== undefined && setting.scaleOf(scale.category)) || scale;
    const number = own.values[scale.values.indexOf(value)] / own.perUnit;
    return scale.dimension !== "when" && number % 2 === (word === "odd" ? 1 : 0);
  };
  const isOfNumber = here.sentence.before(here.start).some((one) => one.word === "number");
  return here.sentence.after(here.end).length === 0 && !isOfNumber
    ? undefined
    : select(comparativeCalled("between"), test, here);
}

export function winner(here: Here): Outcome<Owner> {
  return isTitle(here.sentence, here.start, here.end)
    ? undefined
    : select(comparativeCalled("to~beat"), ({ down }) => down === 1, here, undefined, []);
}

export function winning(here: Here): Outcome<Predicate> {
  const found = select(comparativeCalled("to~beat"), ({ down }) => down === 1, here, undefined, []);
  const isWhole =
    here.end > here.start + 1 ||
    /^(?:|,|;|and|but|or|nor)$/.test(here.sentence.wordAt(here.end)) ||
    AUXILIARIES.has(here.sentence.wordAt(here.end));
  return isWhole ? taking(found, here).map((link) => ({ ...link, isClosed: true })) : undefined;
}

/** Only where nothing else could be in an order, as arrivals could. */
export function losing(here: Here): Outcome<Predicate> {
  const { topics, words } = here.sentence.setting;
  const isOfScores = topics.every(
    ({ scales: [scale] }) => (scale?.dimension ?? "score") === "score",
  );
  return isOfScores &&
    here.sentence.setting.measures("score") &&
    ![...words].some((word) => word.startsWith("arriv"))
    ? taking(
        select(comparativeCalled("to~trail"), ({ down }) => down === 1, here, undefined, []),
        here,
      )
    : undefined;
}

export function atOneEnd(test: Test, here: Here): Outcome<Predicate> {
  return taking(select(counting(), test, here, undefined, []), here);
}

/** Some places, as what a verb such as "won" says of its subject. */
function taking(places: Owner[] | Refusal, here: Here): Predicate[] {
  return places instanceof Refusal
    ? []
    : places
        .flatMap((owner) => linkTo("", owner, here) ?? [])
        .map((link) => ({ ...link, opening: here.sentence.wordAt(here.start) }));
}

export function theEnd(here: Here): Outcome<Owner> {
  // The end of a queue is its back, and a row has two.
  const [both, last] = [ends(here), select(counting(), ({ down }) => down === 1, here)];
  return Array.isArray(both) && Array.isArray(last) ? [...both, ...last] : both;
}

export function firstFew(
  word: string,
  { value }: Token,
  noun: Token | undefined,
  here: Here,
): Outcome<Owner> {
  const found = several(word, value, noun, here);
  const isSeveral = here.sentence.wordAt(here.start) === "the";
  return Array.isArray(found) ? found.map((owner) => ({ ...owner, isSeveral })) : found;
}

export function mostOfList(
  comparative: Comparative,
  { members, joiner }: List<Owner>,
  here: Here,
): Outcome<Owner> {
  return joiner === "and"
    ? foremost(
        comparative,
        members.map(({ about }) => about),
        here,
      )
    : undefined;
}

export function moreOfTwo(
  comparative: Comparative,
  { members, joiner }: List<Owner>,
  here: Here,
): Outcome<Owner> {
  return joiner === "and" && members.length === 2
    ? foremost(
        comparative,
        members.map(({ about }) => about),
        here,
      )
    : undefined;
}

export function mostOfGroup(
  comparative: Comparative,
  { members, about }: Owner,
  here: Here,
): Outcome<Owner> {
  return members && about.length === 1
    ? foremost(
        comparative,
        members.map((item) => [among([item])]),
        here,
      )
    : undefined;
}

/** Of a place: its value, how far it is from each end of the order (from 1), and the order. */
export type Test = (place: { value: number; up: number; down: number; scale: Scale }) => boolean;

export const counting = (): Comparative => comparativeCalled("to~count");

export function ownerAt(
  condition: Condition,
  { dimension, category }: Scale,
  isRanked = true,
): Owner {
  const sort =
    dimension === "row" ? { kind: "house" as const } : { kind: "amount" as const, role: category };
  return {
    ...FILLER,
    about: [condition],
    sort,
    isRanked,
    isIndefinite: condition.kind === "or" || !isRanked || undefined,
  };
}

/** The places that pass a test, in each order that the words may mean. "Down" counts from the most. */
export function select(
  comparative: Comparative,
  test: Test,
  here: Here,
  fallback?: Comparative,
  named?: readonly Token[],
): Owner[] | Refusal {
  const { sentence, end } = here;
  const { setting } = sentence;
  const after = named ?? sentence.after(end);
  const isMeasure = ({ word, key }: Token): boolean =>
    SLOTS.has(word) ||
    dimensionNamed(key) === "floor" ||
    (named !== undefined && setting.isPlaceInRow(key)) ||
    setting.topics.some(
      ({ keys, scales }, at) =>
        scales.length > 0 && (keys.has(key) || setting.usage[at].units.has(key)),
    );
  // "The most cats" counts cats, but "the oldest boat" does not count boats.
  const isCounting = isAkinTo(comparative, "more");
  const [noun] = after;
  // "Last year" and "first choice" are no places in this puzzle.
  if (
    noun &&
    !isMeasure(noun) &&
    comparative === counting() &&
    (unitOf(noun.key) ||
      /^(?:season|time|name|choice|pick|laugh)$/.test(noun.word) ||
      (/^(?:race|game|match)$/.test(noun.word) &&
        sentence.wordAt(here.start - 2) === "in" &&
        setting.row?.category === undefined &&
        !setting.measures("when")) ||
      (noun.word === "word" && !setting.isShown(noun)))
  )
    return [];
  const nouns =
    noun &&
    (isCounting || (isMeasure(noun) && (!HOUSES.has(noun.word) || comparative.fits.has("row"))))
      ? [noun]
      : [];
  const cues = [
    ...after,
    ...(/^(?:to|in)$/.test(sentence.wordAt(end)) ? sentence.tokens.slice(end + 1, end + 2) : []),
  ];
  const first = ordersFor({ comparative, nouns, cues }, here);
  const orders =
    first instanceof Refusal && fallback
      ? ordersFor({ comparative: fallback, nouns, cues }, here)
      : first;
  if (orders instanceof Refusal) return orders;
  const owners = orders.flatMap(({ scale, sign }) => {
    if (isRound(scale, setting) && scale.category === undefined && !setting.scene.isNumbered)
      return [];
    const isAt = (value: number, rank: number): boolean => {
      const [up, down] =
        sign > 0 ? [rank, setting.size + 1 - rank] : [setting.size + 1 - rank, rank];
      // Of places 2, 5 and 6, none has won, and only one is in the top three.
      const isPlacing =
        scale.dimension === "rank" && sign < 0 && isAkinTo(comparative, "to~beat", "to~top");
      return test({
        value,
        up,
        down: isPlacing && comparative.polarity > 0 ? value / scale.perUnit : down,
        scale,
      });
    };
    const condition = placed(scale, isAt, setting.size);
    return condition ? ownerAt(condition, scale) : [];
  });
  return owners.length > 0
    ? owners
    : refusal(
        here,
        (words) => `no place in this puzzle is ${words}; check it against the categories`,
      );
}

/** "Third" is the item so numbered, if the category is a sequence; otherwise the third in order. */
export function nth(count: number, here: Here, label?: readonly Token[]): Outcome<Owner> {
  const { setting } = here.sentence;
  const { size, words, scene } = setting;
  const ahead = here.sentence.tokens.slice(here.end, here.end + 4).map(({ word }) => word);
  const isOfCalendar =
    /of the (?:year|month|week)/.test(ahead.join(" ")) ||
    (here.sentence.wordAt(here.start - 2) === "on" && here.sentence.after(here.end).length === 0);
  // The second of houses 2, 4 and 6 may be number 4.
  const street = setting.topics[setting.row?.category ?? -1]?.scales[0];
  const isAlongStreet =
    HOUSES.has(ahead[0]) && street !== undefined && (evenStep(street) ?? 0) > street.perUnit;
  const test =
    (above: number): Test =>
    ({ value, up, scale }) => {
      if (isAlongStreet) return up === count;
      if (scale.category === undefined)
        return up === count + (scale.dimension === "floor" ? above : 0);
      // "The 3rd" and "the fourth month of the year" count the calendar, and not the list.
      if (scale.dimension === "when" && isOfCalendar) return false;
      const isNumbered =
        isSequence(scale) &&
        (scale.dimension !== "row" || scale.values.some((one) => one <= size)) &&
        scale.dimension !== "declared";
      return isNumbered ? value === count * scale.perUnit : up === count && label === undefined;
    };
  // A first floor beside a ground floor is the one above it. With no first, the ground floor may be it.
  const hasGround = words.has("ground") && !scene.isGroundFirst;
  const [found, rival] = (
    hasGround ? (words.has("first") || words.has("1 st") ? [1] : [1, 0]) : [0]
  ).map((above) => select(counting(), test(above), here, undefined, label));
  if (
    /ed$|^seen$/.test(here.sentence.wordAt(here.end)) &&
    !/^(?:ranked|placed|seeded)$/.test(here.sentence.wordAt(here.end))
  )
    return undefined;
  if (isBound(here.sentence, here.start)) return undefined;
  const isItem = mentionsAt(here.sentence, here.start).length > 0;
  // The item is found by its name; only the row can be another reading of it.
  if (isItem)
    return found instanceof Refusal
      ? undefined
      : found.filter(
          ({ sort }) =>
            isAlongStreet || (sort.kind === "house" && setting.row?.category === undefined),
        );
  return Array.isArray(rival) ? [...listed(found), ...rival] : found;
}

/** The comparison that leads to one end of an order. */
export function towards(end: string): Comparative {
  if (end === "bottom") return opposite(towards("top"));
  return comparativeCalled(
    { top: "to~top", front: "ahead", back: "behind", rear: "behind" }[end] ?? end,
  );
}

export function fromEnd(side: string, count: number, here: Here): Outcome<Owner> {
  return select(towards(side), ({ down }) => down === count, here);
}

export function ends(here: Here): Owner[] | Refusal {
  if (here.sentence.setting.scene.shape === "circle") return [];
  return select(
    comparativeCalled("right"),
    ({ up, down }) => up === 1 || down === 1,
    here,
    undefined,
    [],
  );
}

/** "The first two houses", "the top three", "the middle houses". */
export function several(
  word: string,
  count: number | undefined,
  noun: Token | undefined,
  here: Here,
): Outcome<Owner> {
  const { size } = here.sentence.setting;
  const margin = count === undefined ? 1 : (size - count) / 2;
  const test: Test = ({ up, down }) =>
    word === "middle"
      ? up > margin && down > margin && Number.isInteger(margin)
      : (/first|bottom/.test(word) ? up : down) <= (count ?? 0);
  return select(
    /top|bottom/.test(word) ? comparativeCalled("to~top") : counting(),
    test,
    here,
    undefined,
    noun ? [noun] : [],
  );
}

/** "The oldest of Ada, Ben and Cy". */
export function foremost(
  comparative: Comparative,
  members: readonly Owner["about"][],
  here: Here,
): Outcome<Owner> {
  const items = members.flatMap((about) => {
    const anchor = about.length === 1 ? anchorOf(about, SELF) : undefined;
    return anchor?.kind === "position" ? anchor.item : [];
  });
  if (items.length < members.length || items.length < 2) return undefined;
  const orders = ordersFor({ comparative }, here);
  if (orders instanceof Refusal) return orders;
  return orders.map(({ scale, sign }) => {
    const beats = (item: number): Condition[] =>
      items
        .filter((other) => other !== item)
        .map((other) =>
          compare(measureOf(item, scale), sign > 0 ? ">" : "<", measureOf(other, scale)),
        );
    const about = [any(items.map((item) => all([among([item]), ...beats(item)])))];
    return { ...FILLER, about, isRanked: true };
  });
}

export function anyOther(
  { comparative, degrees, nouns, isMutual }: Comparison,
  test: Test,
  here: Here,
): Outcome<Predicate> {
  // "Not older than anyone else" is not the denial of "older than anyone else".
  if (
    degrees.length > 0 ||
    isMutual ||
    here.sentence.before(here.start).some(({ word }) => word === "not")
  )
    return undefined;
  const found = select(comparative, test, here, undefined, nouns);
  return found instanceof Refusal
    ? found
    : found.flatMap((owner) => linkTo("than", owner, here) ?? []);
}

/** Who is older than all but Ben is the second oldest, and Ben the oldest. */
export function allButOne(comparison: Comparison, other: Owner, here: Here): Outcome<Predicate> {
  const [seconds, firsts] = [2, 1].map((place) =>
    anyOther(comparison, ({ down }) => down === place, here),
  );
  if (!Array.isArray(seconds) || !Array.isArray(firsts) || other.members) return undefined;
  return seconds.flatMap((second, at) => {
    const first = bind(other, SELF, firsts[at], here.sentence.setting.size);
    return first ? { ...second, claim: all([second.claim, first.claim]), denials: [] } : [];
  });
}

export function outside(places: Owner[] | Refusal, here: Here): Outcome<Predicate> {
  return places instanceof Refusal
    ? places
    : places.flatMap((place) => (place.isRanked && linkTo("at", place, here)) || []).map(contrary);
}

/** "Had fudge on top" is no place, where fudge is a topping. */
export function isTopping({ sentence, start }: Here): boolean {
  const { name = "" } = topicAt(sentence, start - 1) ?? {};
  return (
    sentence.wordAt(start) === "on" && /topping|garnish|decoration|sauce|icing|frosting/i.test(name)
  );
}

/** Of an odd number, the middle one may be in either half, or in neither. */
export function half(word: string, here: Here): Outcome<Owner> {
  const { size, topics } = here.sentence.setting;
  // The first half of the week or of a match is not that of the list.
  if (topics.some(({ scales }) => /when|year|duration/.test(scales[0]?.dimension)))
    return undefined;
  return [...new Set([Math.floor(size / 2), Math.ceil(size / 2)])].flatMap((count) =>
    listed(several(word === "second" ? "last" : word, count, undefined, here)),
  );
}

export function contestWinner(noun: Token, here: Here): Owner[] {
  const { topics } = here.sentence.setting;
  const isItsWin: Test = ({ down, scale }) =>
    down === 1 && scale.category !== undefined && namesContest(noun, topics[scale.category]);
  return topics.some((topic) => namesContest(noun, topic))
    ? [...listed(select(comparativeCalled("to~beat"), isItsWin, here, undefined, [noun]))]
    : [];
}

export function wonContest(noun: Token, here: Here): Outcome<Predicate> {
  return taking(contestWinner(noun, here), here).map((link) => ({ ...link, isClosed: true }));
}
