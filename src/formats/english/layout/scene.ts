// What the story says of the whole puzzle: its row or its table.

import numbered from "numbered";
import type { Report } from "../../common/index.ts";
import { nounOf } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { RELATIONS } from "../lexicon/words.ts";
import type { Sentence } from "../meaning/sentence.ts";
import type { Scene } from "../meaning/setting.ts";
import { phraseOf } from "../text/tokens.ts";
import { type Passage, spanOf } from "./passages.ts";
import { sexesIn } from "./sexes.ts";
import { hasOtherNumbers, isRound, isShapeUnsure, ROW, SUCCESSION } from "./shape.ts";

const LINED =
  /\b(?:row|line) of (?:\w+ )??(\w+s)\b|\b(\w+s),? (?!have |occupy )(?:(?:\d+,? ){2,12}and \d+ )?(?:\w+ ){0,2}?(?:in a (?:\w+ )?(?:row|line)(?! of)|side by side|numbered[^.]{0,30} (?:left|right|west|east))|\b(?:three|four|five|six|seven|eight) (?:\w+ )??(\w+s) (?:at|on|along) (?:\w+ ){1,3}(?:stand|stood|lie|are|were) (?:in a row|numbered)|\b(?:adjacent|adjoining|neighbou?ring) (\w+s)\b/gi;
const PLACES =
  /\b(?:in|at|on|occup\w+) (?:(?:an?|the|their|its|his|her|own|one of|different|separate|numbered|\d+|three|four|five|six) ){0,4}(\w+)/gi;
const QUEUE = /\b(?:queue|in (?:a )?line|single file|lined up\b.{0,200} at the back)\b/i;
const EACH = /\b(?:each|a different) (\w+)/gi;
const POSED = /\b(?:sits?|sitting|sat|seated|stands?|standing|stood|queu\w+|wait\w*|lined? up)\b/i;
/** "The seats are not numbered" tells nothing of the row. */
const DENIED = /(?:\bnot|n['’]t|\bnever|\bnone of)\b(?:(?! but | and )[^,.;:()]){0,60}/g;
const GROUND_FIRST =
  /\bground (?:floor|level) (?:(?:is|being) (?:numbered |number |floor |the )?|\((?:floor )?)(?:1|one|first)(?= floor| and|[,.;)])|\b(?:1|floor one|first floor) (?:\(|(?:is|being) )(?:the )?ground\b/i;
const SPAN =
  /(?<!(?:moved|changed|switched|postponed|shifted) )\bfrom (?<first>[A-Z][a-z]+) (?:to|through|until) (?:the following )?(?<last>[A-Z][a-z]+)/;
const BEGINNING =
  /\b(?:year|season|term|week) (?:\w+ ){0,2}(?:begins|began|starts|started|opens) [io]n (?<first>[A-Z][a-z]+)/;
const RUNS_ON = /\b(?:(?:school|academic|financial|tax) year|following (?:year|[A-Z]\w+day))\b/;
const COUNT =
  /\b(\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) ([a-z]+)(?: ([a-z]+))?/gi;

/** What the story says that the items stand in. */
export function sceneOf(passages: readonly Passage[], size: number, report: Report): Scene {
  const text = passages.map((passage) => passage.text.replace(DENIED, "")).join(" ");
  const everyone = new Set<string>();
  for (const passage of passages) {
    for (const { 1: digits, 2: first, 3: second = "", index } of passage.text.matchAll(COUNT)) {
      const count = Number(digits) || numbered.parse(digits.toLowerCase());
      const nouns = [first, second].map((word) => stem(word.toLowerCase()));
      const isOpening =
        /^there are $/i.test(passage.text.slice(Math.max(0, index - 10), index)) &&
        !/ between /.test(passage.text.slice(index, index + 40));
      if (count === size) for (const noun of nouns) everyone.add(noun);
      else if (isOpening && nouns.includes(stem("house"))) {
        const span = spanOf(passage, { start: index, end: index + digits.length });
        report.error(span, `there are ${count} houses here, but each category has ${size} items`);
      }
    }
  }
  if (/\brow of (?:\w+ )?houses\b/i.test(text)) everyone.add(stem("house"));
  for (const noun of wordsIn(text, EACH)) if (RELATIONS.has(noun)) everyone.add(stem(noun));
  const lined = wordsIn(text, LINED);
  const isRow = ROW.test(text) && text.search(SUCCESSION) < 0;
  const hasHouses = everyone.has(stem("house"));
  const isInDoubt = isShapeUnsure(text);
  const isUnsure = isInDoubt && !/\bthere are \w+ houses in a row\b/i.test(text);
  const common = {
    isUnsure,
    everyone,
    lined: new Set(lined.map(stem)),
    sexes: sexesIn(text),
    places: new Set(wordsIn(text, PLACES).map(stem)),
    isGroundFirst: /ground/i.test(text) && GROUND_FIRST.test(text),
    isGolf: /golf|putt-putt|\b18 holes/i.test(text),
    period: {
      ...(SPAN.exec(text) ?? BEGINNING.exec(text))?.groups,
      runsOn: RUNS_ON.test(text),
    },
    hasOtherNumbers: hasOtherNumbers(text, size),
  };
  if (!isInDoubt && isRound(text)) {
    const isNumbered = /\bnumbered\b/i.test(text);
    const hasDirection = /numbered[^.]{0,30}clockwise|clockwise[^.]{0,30}numbered/i.test(text);
    const isAnticlockwise = hasDirection && /(?:anti|counter)[- ]?clockwise/i.test(text);
    return { ...common, shape: "circle", isNumbered, hasDirection, isAnticlockwise };
  }
  const shape = hasHouses || isRow ? "row" : undefined;
  return {
    ...common,
    shape,
    isNumbered: hasHouses && isRow,
    isOnlyNumbered:
      !hasHouses && !ROW.test(text.replace(/numbered|one (?:above|below|on top)/gi, "")),
    isPosed: isRow && POSED.test(text) && !lined.some((word) => nounOf(word) === "thing"),
    isOnlyRow: /^\w+ \w+ (?:are )?\w+ in a (?:row|line)\.$/.test(text),
    isQueue: isRow && QUEUE.test(text) && !hasHouses,
    isCounted:
      /\b(?:numbered|lettered|counted)\b[^.]{0,50} (?:left|right|east|west|north|south)\b/i.test(
        text,
      ),
  };
}

/** Whether a sentence puts things in a row or a ring. */
export function setsScene({ tokens }: Sentence): boolean {
  const text = phraseOf(tokens);
  return ROW.test(text) || isRound(text);
}

function wordsIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match.slice(1).join("").toLowerCase());
}
