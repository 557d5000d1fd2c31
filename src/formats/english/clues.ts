// Sorts each sentence of a file into clue, question or story, and reads the clues.

import { anyOf, type Clue, type Condition, type Remark } from "../../puzzle/index.ts";
import { checkClueCount, placeOf, quoted, type Report, type Span } from "../common/index.ts";
import type { ClueParser } from "../prob/index.ts";
import { type Meaning, MOST_READINGS, meaningOf } from "./grammar/index.ts";
import { type Passage, spanOf } from "./layout/passages.ts";
import { rolesIn } from "./layout/roles.ts";
import { namedIn, type Role, roleOf, saysNothing } from "./layout/story.ts";
import { isHeadline } from "./layout/titles.ts";
import { MEN, WOMEN } from "./lexicon/nouns.ts";
import { learnDirections } from "./meaning/bearings.ts";
import { all, conjuncts, isTrue, needsRow } from "./meaning/logic.ts";
import { lastSpokenOf, type Referent, setsPeopleApart } from "./meaning/pronouns.ts";
import { speaksOfOrder } from "./meaning/row.ts";
import { Sentence } from "./meaning/sentence.ts";
import type { Setting } from "./meaning/setting.ts";
import { withoutRow } from "./meaning/statements.ts";
import { learnFromAsking, learnFromStory } from "./meaning/story-words.ts";
import { learnFromClues } from "./meaning/survey.ts";
import { isQuestion, type Part, textOf } from "./questions.ts";
import { AS_STORY, remedyFor } from "./remedy.ts";
import { Doubt, Refusal } from "./text/refusal.ts";

const LONGEST_IN_PART = 60;
const FEW_CLUES = 3;

/** Where a passage stands: above the last category line, or below it. A constraint may be anywhere. */
export type Standing = "constraint" | "above" | "below";

export class ClueReader {
  readonly clues: Clue[] = [];
  readonly story: string[] = [];
  readonly unread: Remark[] = [];
  readonly asked: Part[] = [];
  /** The sentences that need not be clues. */
  private roles: ReadonlyMap<Sentence, Role> = new Map();
  /** The numbered clue before the one that is being read. */
  private previous: Sentence | undefined;
  /** The sentences that are read in part, each with a way to refuse it after all. */
  private readonly inPart = new Map<Sentence, () => void>();
  private readonly ofStory = new Set<Clue>();
  private readonly sources = new Map<Clue, { span: Span; sentences: readonly Sentence[] }>();
  private readonly meanings = new Map<Sentence, Meaning | Refusal>();
  private readonly setting: Setting;
  private readonly parser: ClueParser;
  private readonly report: Report;

  constructor(setting: Setting, parser: ClueParser, report: Report) {
    this.setting = setting;
    this.parser = parser;
    this.report = report;
  }

  read(parts: readonly Part[], standingOf: (passage: Passage) => Standing): void {
    this.roles = rolesIn(parts, (passage) => standingOf(passage) === "above");
    for (const [sentence, role] of this.roles) {
      learnDirections(sentence);
      if (role !== "rule" && namedIn(sentence).length < 2) learnFromStory(sentence);
    }
    const sentences = [...new Set(parts.flatMap((part) => part.sentences))];
    for (const sentence of sentences)
      if (isQuestion(sentence) || this.roles.has(sentence)) learnFromAsking(sentence);
    learnFromClues(
      sentences.filter((one) => this.roles.get(one) !== "scenery"),
      this.setting,
    );
    for (const part of parts) {
      const [{ line, start }] = part.passage.spans;
      const clue = standingOf(part.passage) === "constraint" && this.parser.parse(line, start);
      if (clue) this.clues.push({ ...clue, ...numberOf(part.passage) });
      this.readPassage(part);
    }
    this.checkInPart(sentences);
    this.noteSexes(parts);
    this.withholdOrder();
  }

  /** Only a sentence that is read whole bears out an item that was gathered from the clues. */
  private checkInPart(sentences: readonly Sentence[]): void {
    if (!this.setting.isGathered || this.inPart.size === 0) return;
    const itemsIn = ({ matches }: Sentence): number[] =>
      [...matches.values()].flatMap(({ entries }) => entries[0].items);
    const sure = new Set(sentences.filter((one) => !this.inPart.has(one)).flatMap(itemsIn));
    for (const [sentence, fail] of this.inPart)
      if (!itemsIn(sentence).every((item) => sure.has(item))) fail();
  }

  /** It may matter who is a man and who a woman, so the user is told what is assumed, or asked. */
  private noteSexes(parts: readonly Part[]): void {
    const { setting } = this;
    const [names] = setting.parties;
    const [women] = setting.sexesByName;
    if (names === undefined || (setting.genderOf("he") !== undefined && !women)) return;
    const telling = [MEN, WOMEN].map((words) =>
      parts.find(({ sentences }) =>
        sentences.some(
          (one) => !this.roles.has(one) && !isQuestion(one) && tellsSex(one, words, names),
        ),
      ),
    );
    const first = telling.find(Boolean)?.passage;
    if (first && women) {
      const list = women.items.map((item) => setting.topicOf(item).spellings[item % setting.size]);
      const line = `women = ${list.join(", ")}`;
      this.report.warn(
        first.spans[0],
        `by the first names, this is taken to hold: "${line}"; add a line like it to say so, or otherwise`,
      );
      return;
    }
    if (first === undefined || telling.includes(undefined)) return;
    const advice =
      'it tells of men and women; add a line such as "women = Ada, Eve" under the categories';
    this.unread.push({ text: first.text, place: placeOf(first.spans[0]), advice });
  }

  /** "Ada arrived first" in the story puts nobody in an order, unless the clues have one. */
  private withholdOrder(): void {
    const { row, scene } = this.setting;
    if (scene.shape || row?.category !== undefined) return;
    const ordering = this.clues.filter(({ condition }) => needsRow(condition));
    if (!ordering.every((clue) => this.ofStory.has(clue))) {
      if (ordering.flatMap(({ condition }) => conjuncts(condition).filter(needsRow)).length === 1)
        this.doubtOrder(ordering[0]);
      return;
    }
    for (const clue of ordering) {
      this.clues.splice(this.clues.indexOf(clue), 1);
      const advice = `it speaks of an order that no category and no clue has; ${AS_STORY}`;
      this.unread.push({ text: clue.text, place: clue.place, advice });
    }
  }

  /** One "after" or "top" is too little to show an order; among many clues, it could never settle one. */
  private doubtOrder(clue: Clue): void {
    const { topics, words, size } = this.setting;
    const { span, sentences = [] } = this.sources.get(clue) ?? {};
    const story = [...this.roles.keys()].flatMap(({ tokens }) => tokens.map(({ word }) => word));

    const isOfTwo = sentences.length === 1 && setsPeopleApart(sentences[0]);
    const isInPassing =
      isOfTwo &&
      story.length > 0 &&
      !speaksOfOrder(new Set(story)) &&
      !/\blives?\b/.test(clue.text);
    const isOdd = this.clues.length > FEW_CLUES || isInPassing;
    if (!span || topics.length < 2 || (speaksOfOrder(words) && !(isOdd && size > 2))) return;
    const cause = "speaks of an order that no category and no other clue has";
    const wayOut = `add a category such as "order: first, second, third", or put "There are ${size} houses in a row." on top`;
    const known = !clue.readings && isOfTwo && withoutRow(clue.condition, size);
    if (!known || isTrue(known)) {
      this.report.error(span, `this ${cause}; ${wayOut}`);
      return;
    }
    const { text, place, number } = clue;
    this.clues[this.clues.indexOf(clue)] = { ...clue, condition: known };
    this.unread.push({ text, place, number, known, advice: `it ${cause}; ${wayOut}` });
  }

  /** A numbered clue is one clue, however many sentences it has; in prose, each sentence is one. */
  private readPassage({ passage, sentences }: Part): void {
    const told: string[] = [];
    let topics = passage.isNumbered ? lastSpokenOf(this.previous, sentences[0]) : [];
    this.previous = passage.isNumbered && sentences.length === 1 ? sentences[0] : undefined;
    let readings: readonly Condition[] = [];
    for (const sentence of sentences) {
      if (isQuestion(sentence)) {
        this.asked.push({ passage, sentences: [sentence] });
        continue;
      }
      const role = this.roles.get(sentence);
      let meaning =
        role === "scenery" && saysNothing(sentence) ? undefined : this.meaningOf(sentence, topics);
      const text = sentences.length === 1 ? passage.text : textOf(passage, sentence);
      const { start } = sentence.tokens[0];
      const span =
        sentences.length === 1
          ? passage.spans[0]
          : spanOf(passage, { start, end: start + text.length });
      if (role === "fact" && !(meaning instanceof Refusal) && isHeadline(passage, sentence)) {
        const advice = `it looks like a title; if it is a clue, end it with a full stop; ${AS_STORY}`;
        this.unread.push({ text, place: placeOf(span), advice });
        meaning = undefined;
      }
      if (meaning instanceof Refusal && (role ?? "fact") === "fact") {
        const part = partOf(sentence, topics);
        if (part) {
          const advice = `${reasonFor(meaning, passage)}; reword the rest, or take it out`;
          const known = anyOf(part.readings);
          this.unread.push({ text, place: placeOf(span), advice, ...numberOf(passage), known });
          const { at } = meaning;
          this.inPart.set(sentence, () => this.report.error(spanOf(passage, at), advice));
          meaning = part;
        }
      }
      if (
        meaning === undefined ||
        meaning instanceof Refusal ||
        (role && meaning.readings.every(isTrue))
      ) {
        if (role === undefined) {
          const refusal = meaning as Refusal;
          this.report.error(
            spanOf(passage, refusal.at),
            () => reasonFor(refusal, passage) + remedyFor(refusal, sentence, topics),
          );
          return;
        }
        if (role === "rule") {
          this.report.error(
            span,
            `this may change what the clues mean; make each clue a plain fact, and take this out; ${AS_STORY}`,
          );
        } else if (role === "fact" && meaning instanceof Refusal) {
          const reword = meaning instanceof Doubt ? "; if it is a clue, reword it" : "";
          const advice = `${reasonFor(meaning, passage)}${reword}; ${AS_STORY}`;
          this.unread.push({ text, place: placeOf(span), advice });
        }
        told.push(text);
        topics = [];
        continue;
      }
      topics = meaning.topics;
      if (!passage.isNumbered) {
        this.add(meaning.readings, text, span, [sentence]);
        if (role) this.ofStory.add(this.clues[this.clues.length - 1]);
      } else if (readings.length === 0) readings = meaning.readings;
      else readings = readings.flatMap((one) => meaning.readings.map((other) => all([one, other])));
      if (readings.length > MOST_READINGS) {
        this.report.error(
          passage.spans[0],
          "this clue can be read in too many ways; split it into several",
        );
        return;
      }
    }
    if (readings.length > 0)
      this.add(readings, passage.text, passage.spans[0], sentences, numberOf(passage));
    if (told.length > 0) this.story.push(told.join(" "));
  }

  private meaningOf(sentence: Sentence, topics: readonly Referent[]): Meaning | Refusal {
    if (topics.length > 0) return meaningOf(sentence, topics);
    const meaning = this.meanings.get(sentence) ?? meaningOf(sentence);
    this.meanings.set(sentence, meaning);
    return meaning;
  }

  private add(
    readings: readonly Condition[],
    text: string,
    span: Span,
    sentences: readonly Sentence[],
    number?: Pick<Clue, "number">,
  ): void {
    checkClueCount(this.clues.length + 1, span, this.report);
    const clue = {
      condition: anyOf(readings),
      text,
      place: placeOf(span),
      ...number,
      ...(readings.length > 1 && { readings }),
    };
    this.clues.push(clue);
    this.sources.set(clue, { span, sentences });
  }
}

/** All that a sentence says whatever some of its words mean, unless they may speak of the clues. */
function partOf(sentence: Sentence, topics: readonly Referent[]): Meaning | undefined {
  const { tokens, matches, setting } = sentence;
  if (tokens.length > LONGEST_IN_PART) return undefined;
  const meaning = meaningOf(new Sentence(tokens, matches, setting, true), topics);
  return meaning instanceof Refusal || meaning.readings.some(isTrue) || roleOf(sentence) === "rule"
    ? undefined
    : meaning;
}

function numberOf({ mark }: Passage): Pick<Clue, "number"> {
  const digits = /\d+/.exec(mark);
  return digits === null ? {} : { number: Number(digits[0]) };
}

/** Whether it has such a word, and no name of a person for the word to belong to. */
function tellsSex(sentence: Sentence, words: ReadonlySet<string>, names: number): boolean {
  const { tokens, matches, setting } = sentence;
  const first =
    [...matches].find(
      ([, { entries }]) => setting.categoryOf(entries[0].items[0]) === names,
    )?.[0] ?? tokens.length;
  return tokens.some(({ word }, at) => {
    const isPronoun = /^(?:s?he|his|her)$/.test(word);
    const isEither = [at - 1, at + 1].some(
      (by) => isPronoun && /^(?:or|\/)$/.test(sentence.wordAt(by)),
    );
    return (
      words.has(word) &&
      !isEither &&
      !sentence.isNamed(at) &&
      (isPronoun ? at > 0 && at < first : first !== at + 1)
    );
  });
}

function reasonFor({ at, explain }: Refusal, { text }: Passage): string {
  return explain(quoted(text.slice(at.start, at.end)));
}
