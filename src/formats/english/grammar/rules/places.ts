import { comparativeCalled } from "../../lexicon/comparatives.ts";
import { unitOf } from "../../lexicon/measures.ts";
import { isPersonNoun } from "../../lexicon/nouns.ts";
import { isBound, mentionsAt } from "../../meaning/mentions.ts";
import { isSpatial } from "../../meaning/time-and-place.ts";
import { theirOwn } from "../actions/owners.ts";
import {
  allButOne,
  anyOther,
  atOneEnd,
  contestWinner,
  counting,
  ends,
  firstFew,
  fromEnd,
  groundFloor,
  half,
  isOfOneDay,
  isPlaceWord,
  lastPlace,
  losing,
  middle,
  moreOfTwo,
  mostOfGroup,
  mostOfList,
  nth,
  nthFromEnd,
  nthMost,
  numberedPlace,
  oddOrEven,
  ofTheDay,
  outside,
  select,
  several,
  theEnd,
  topOrBottom,
  winner,
  winning,
  wonContest,
} from "../actions/places.ts";
import {
  betweenValues,
  beyondValue,
  bounded,
  byDeadline,
  decade,
  notUntil,
  partOfDay,
  partOfWeek,
  withinBound,
} from "../actions/ranges.ts";
import { listed } from "../actions/sentences.ts";
import { linkTo } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";

wording("slot", "house|home|position|seat|chair|spot|place|slot|floor|shelf|one|person|book");
wording(
  "of-row",
  "of|in the row|line|queue|street|shelf|table|road|bench|hall|hallway|corridor|block|lane|parade|procession",
);

// second
rule("Place", "Ordinal", ({ value }, here) => nth(value, here));
// (house) 2
rule("Place", "Number", numberedPlace);
// ground
rule("Place", "ground", groundFloor);
// last
rule("Place", "last|final", lastPlace);
// second to last
rule("Place", "Ordinal to|from? the? last", ({ value }, here) =>
  select(counting(), ({ down }) => down === value, here),
);
rule("Place", "<penultimate>", (here) => select(counting(), ({ down }) => down === 2, here));
// oldest; second cheapest
rule("Place", "Ordinal? Superlative", nthMost);
rule(
  "Place",
  "Ordinal? [leftmost|rightmost|topmost|easternmost|westernmost|northernmost|southernmost]",
  (count, word, here) => fromEnd(word.replace(/(?:ern)?most/, ""), count?.value ?? 1, here),
);
// far left
rule("Place", "<far> [left|right] hand? end?", (side, here) => fromEnd(side, 1, here));
rule("Place", "[left|right|east|west|north|south] hand? end|most <of-row>?", (side, here) =>
  fromEnd(side, 1, here),
);
rule("Place", "[eastern|western|northern|southern] end <of-row>?", (side, here) =>
  fromEnd(side.replace("ern", ""), 1, here),
);
// second from the right
rule(
  "Place",
  "Ordinal <slot>? from|on the far? [left|right|top|bottom|front|back|east|west|north|south] end?",
  nthFromEnd,
);
// second ship from the left
rule(
  "Place",
  "Ordinal Common from the far? [left|right|top|bottom|front|back] end?",
  (count, noun, side, here) =>
    !here.sentence.setting.topics[Number(noun.sort.role)]?.scales.length
      ? nthFromEnd(count, side, here)
      : undefined,
);
rule("Place", "lowermost|bottommost", (here) => fromEnd("bottom", 1, here));
rule("Place", "uppermost", (here) => fromEnd("top", 1, here));
rule("Place", "last <slot>? on the right", (here) => fromEnd("right", 1, here));
// top; back of the line
rule("Place", "[top|bottom|front|back|rear] <of-row>?", topOrBottom);
// middle
rule("Place", "very? middle|center|centre|central <of-row>?", middle);
rule("Place", "end|corner one", (here) => ends(here));
rule("Place", "end|corner Plain", (noun, here) =>
  isPlaceWord(noun, here) ? ends(here) : undefined,
);
rule("Range", "<one-of> the two? end|outside|outer|outermost Plain", (noun, here) =>
  isPlaceWord(noun, here) ? ends(here) : undefined,
);
// odd-numbered
rule("Place", "[odd|even] numbered?", oddOrEven);
// winner
rule("Place", "winner|winners|victor|champion|champions", winner);
rule("Place", "winning", (here) =>
  isPersonNoun(here.sentence.wordAt(here.end)) ? winner(here) : undefined,
);
// won the race
rule("Act", "won|win|wins <the-race>?", winning);
wording(
  "the-race",
  "the race|contest|competition|tournament|election|championship|game|match|event",
);
// won the sprint, where a category has its places
rule("Act", "won|win|wins the Plain", wonContest);
rule("Place", "Plain winner|champion", contestWinner);
// came last, where there are only scores
rule("Act", "came|come|comes|finished|finish last", losing);
rule("Place", "runner up", (here) =>
  select(comparativeCalled("to~beat"), ({ down }) => down === 2, here, undefined, []),
);
// weekend
rule("Place", "[weekend|weekday]", partOfWeek);
// morning
rule("Place", "[morning|afternoon|evening]", partOfDay);
wording("penultimate", "penultimate / next to last / last but one");
wording("far", "far|extreme|very|farthest|furthest / farthest|furthest to the");

// one of the ends
rule("Range", "<an-end> <of-row>?", (here) => ends(here));
// the end of the row
rule("Range", "the far|very? end <of-row>?", theEnd);
// the last of the four
rule("Range", "the? Place Common? of Everyone", (place, noun) =>
  noun === undefined || noun.sort.kind !== "amount" ? place : undefined,
);
// the first ferry of the day
rule("Range", "the [first|last|final] Common of the [day|morning|evening|night]", ofTheDay);
// at the head of the queue
rule("Range", "the head of the line|queue", (here) => fromEnd("front", 1, here));
// brought up the rear
rule("Act", "brought|brings|bring up the rear <of-row>?", (here) =>
  atOneEnd(({ down }) => down === 1, here),
);
// leads the queue
rule("Act", "led|leads|lead|headed|heads|head the line|queue|parade|procession|way", (here) =>
  atOneEnd(
    ({ up, scale }) =>
      up === 1 &&
      /row|order|rank/.test(scale.dimension) &&
      !isSpatial(scale, here.sentence.setting),
    here,
  ),
);
// opened the show
rule("Act", "[open|opens|opened|close|closes|closed] the <show>", (word, here) =>
  atOneEnd(
    ({ up, down, scale }) =>
      (scale.dimension === "order" || isOfOneDay(scale, here)) &&
      (word[0] === "o" ? up : down) === 1,
    here,
  ),
);
wording("show", "show|concert|program|programme|recital|evening|bill|festival");
// one of the first two houses; the top three
rule("Range", "<one-of>? the [first|last|top|bottom|middle] Number Plain?", firstFew);
rule("Range", "one of the Number? [middle|first|last] Plain", (count, word, noun, here) =>
  count || word === "middle" ? several(word, count?.value, noun, here) : undefined,
);
// the bottom half
rule("Range", "the [top|bottom] half <of-row>?", half);
rule("Range", "the [first|second] half <of-all>", half);
wording("of-all", "<of-row> / of the <show>");
rule("Range", "the Superlative of Everyone", (comparative, _, here) =>
  select(comparative, ({ down }) => down === 1, here, undefined, []),
);
// the lowest floor of the four
rule("Range", "the Superlative Plain of Everyone", (comparative, noun, _, here) =>
  select(comparative, ({ down }) => down === 1, here, undefined, [noun]),
);
rule("Range", "the Superlative of the Number Plain", (comparative, { value }, noun, here) =>
  value === here.sentence.setting.size &&
  here.sentence.setting.topics.some(({ keys, scales }) => scales.length > 0 && keys.has(noun.key))
    ? select(comparative, ({ down }) => down === 1, here, undefined, [noun])
    : undefined,
);
// the oldest of Ada, Ben and Cy
rule("Range", "the Superlative of|among Owners", mostOfList);
// the older of the two women
rule("Range", "the Comparative of Owners", moreOfTwo);
// the oldest woman
rule("Range", "the Superlative Compound", mostOfGroup);
// one of the two oldest
rule(
  "Range",
  "<one-among> the Number Superlative ranked|placed|rated? Common?",
  ({ value }, comparative, noun, here) =>
    noun?.about.length ? undefined : select(comparative, ({ down }) => down <= value, here),
);
// in her twenties
rule("Range", "in? [his|her|their|the] Decade", (word, token, here) =>
  decade(token, here).flatMap((owner) => listed(theirOwn(word, owner, here))),
);
rule("Place", "Ordinal or Ordinal Superlative", (one, other, comparative, here) =>
  select(comparative, ({ down }) => down === one.value || down === other.value, here),
);
wording("one-among", "one of / among");
// older than everyone else
rule("Link", "Comparison <the-rest>", (comparison, here) =>
  anyOther(comparison, ({ down }) => down === 1, here),
);
// dearer than any other pen
rule("Link", "Comparison <any-other> Common", (comparison, { sort }, here) =>
  here.sentence.setting.topics[Number(sort.role)]?.scales.length === 0 ||
  sort.role === 0 ||
  (sort.kind === "person" && sort.role === undefined)
    ? anyOther(comparison, ({ down }) => down === 1, here)
    : undefined,
);
wording("any-other", "any|every other / all|any of? the other");
// older than everyone except Ben
rule("Link", "Comparison <the-rest> except|but for? Item", allButOne);
// (is) not yet 10
rule("Link", "not yet Value Counted? old?", (value, counted, here) =>
  bounded(comparativeCalled("younger"), ">", value, counted?.nouns, here).flatMap((range) =>
    range.about.length === 1 ? (linkTo("", range, here) ?? []) : [],
  ),
);
// at neither end; outside the top two
rule("Link", "at|on|in neither end <of-row>?", (here) => outside(ends(here), here));
rule("Link", "outside of? Range", (range, here) => outside([range], here));
// (didn't come) until Wednesday
rule("Link", "until|till Value", notUntil);
wording(
  "an-end",
  "either|an|one end / the|an border|edge|outside / one of the two? extreme|far? ends|extremes|edges|corners / either of the ends",
);
wording("one-of", "one|either|any of / among");
rule("Everyone", "them? all", () => true as const);
rule("Everyone", "the group|lot|bunch", () => true as const);
// "The three", of four, are some that were spoken of.
rule("Everyone", "the|all Number Common?", ({ value }, _, { sentence }) =>
  value === sentence.setting.size ? (true as const) : undefined,
);
wording("the-rest", "everyone|everybody else? / anyone|anybody else / all|any of? the others");

// Ranges of amounts.
// at least $5; under 30
rule("Range", "Bound Value Counted? <extent>?", withinBound);
// two hours, where the list has 120 minutes
rule("Range", "exactly? Number Plain", (value, unit, here) =>
  unitOf(unit.key) &&
  mentionsAt(here.sentence, here.end - 2).length === 0 &&
  !isBound(here.sentence, here.end - 2)
    ? bounded(comparativeCalled("more"), "=", value, [unit], here)
    : undefined,
);
// under a dollar
rule("Range", "Bound a|an Plain", ({ op }, unit, here) =>
  unitOf(unit.key)
    ? bounded(comparativeCalled("more"), op, { ...unit, kind: "number", value: 1 }, [unit], here)
    : undefined,
);
// older than 22; before Tuesday
rule("Range", "Direction Value Counted? <extent>?", beyondValue);
rule("Range", "<somewhere> Direction Value", ({ comparative, nouns }, value, here) =>
  bounded(comparative, ">", value, nouns, here),
);
// 23 or older
rule("Range", "Value Counted? <extent>? or Comparative", (value, counted, comparative, here) =>
  bounded(comparative, ">=", value, counted?.nouns, here),
);
rule("Range", "Value Counted? or [over|above|under|below]", (value, counted, word, here) =>
  bounded(
    comparativeCalled("more"),
    /over|above/.test(word) ? ">=" : "<=",
    value,
    counted?.nouns,
    here,
  ),
);
// four or more eggs
rule("Range", "Value or [more|fewer] Counted", (value, word, { nouns }, here) =>
  bounded(comparativeCalled(word), ">=", value, nouns, here),
);
rule("Range", "no Comparative than Value Counted?", (comparative, value, counted, here) =>
  bounded(comparative, "<=", value, counted?.nouns, here),
);
rule("Range", "on or [before|after] Value", (word, value, here) =>
  bounded(comparativeCalled(word), ">=", value, [], here),
);
// on Tuesday at the latest
rule("Range", "Value at the [latest|earliest]", (value, word, here) =>
  bounded(comparativeCalled(word === "latest" ? "before" : "after"), ">=", value, [], here),
);
// by Tuesday
rule("Range", "by Value", byDeadline);
// by the end of May
rule("Range", "by the end of Value", (value, here) =>
  value.kind === "word" ? byDeadline(value, here) : undefined,
);
// an hour or less
rule("Range", "a|an Plain or Comparative", (unit, comparative, here) =>
  unitOf(unit.key)?.dimension === "duration"
    ? bounded(comparative, ">=", { ...unit, kind: "number", value: 1 }, [unit], here)
    : undefined,
);
// more than 30 boxes of cookies
rule("Range", "Bound Value Counted of Common", (bound, value, counted, noun, here) =>
  noun.carrier ? withinBound(bound, value, counted, here) : undefined,
);
// between $15 and $35
rule(
  "Range",
  "somewhere|sometime? <between> Value Counted? and Value Counted? <extent>? ,? [inclusive]?",
  betweenValues,
);
wording("extent", "old|long|tall|high|wide|across|deep");
