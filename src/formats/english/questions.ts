// The questions of a file, and the lettered options under them.

import { allOf, anyOf, type Condition, not, type Question } from "../../puzzle/index.ts";
import { fold, placeOf, quoted, type Report } from "../common/index.ts";
import { askedBy, meaningOf } from "./grammar/index.ts";
import { type Passage, spanOf } from "./layout/passages.ts";
import { namedIn, roleOf } from "./layout/story.ts";
import { comparativeBehind } from "./lexicon/comparatives.ts";
import { AUXILIARIES } from "./lexicon/words.ts";
import { needsRow } from "./meaning/logic.ts";
import { Sentence } from "./meaning/sentence.ts";
import { Refusal } from "./text/refusal.ts";
import { phraseOf } from "./text/tokens.ts";

export interface Part {
  readonly passage: Passage;
  readonly sentences: readonly Sentence[];
}

interface Optioned {
  readonly body: readonly Part[];
  /** By their question; those under a bare "Options:" have none. */
  readonly options: ReadonlyMap<Sentence | undefined, readonly Part[]>;
}

const MOST_QUESTIONS = 100;
const LONGEST_LABEL = 6;
const LABEL = /\b(?:task|goal|bonus|challenge|question(?: is)?|riddle|puzzle|teaser)$/;
const FIRST_LETTER = /^\(?a(?:\W|$)/i;
const ASKING = /^(?:who|whom|whose|what|which|where|when|how|why)$/;
const OPTIONS = /^(?:options|choices):?$/i;
const SUPPOSING =
  /^(?:given|if|assuming|suppose|supposing|since|knowing|because|provided|as|that)$/;
const WHICH_OPTION =
  /^which (?:one )?(?:of (?:the following|these)(?: \w+)?|statement|option) (?:is|must be) (true|correct|false|incorrect|not true)(?: (?:about|of|regarding|according to|based on) (?!.* (?:if|when|after|unless) )[^,]*)?\??$/;
const OF_OPTIONS = /\b(?:following|these|true|false|correct|incorrect|statement|conclusion)\b/;
const OF_ALL = /^(?:each|every|everyone|everybody|all|order|their|whom|happened)$/;
const NONE_OF_THEM = /^none(?: of (?:these|them|the (?:above|\w+s)))?\.?$/i;
const MUST = /\bmust be (?:true|false|correct|incorrect)\b/i;
const POSSIBLY = /\w (?:can|cannot|could|may|might|possibl[ey])\b/i;
const UNDECIDED = /^(?:(?:it )?can(?:not|'t) be (?:determined|said)|not enough|data in)/i;

const HOLDS_CLUE =
  "this question may hold a clue; put the clue in a sentence of its own, and ask only who, what, which or where";
const UNREAD =
  'cannot read this question, so it is not answered; ask as in "Who owns the cat?" or "What is the pet of Ada?"';

export function isQuestion({ tokens, matches }: Sentence): boolean {
  // "Find out who owns the eel."
  const isRequest =
    /^(?:follow the clues to )?(?:find|determine|figure|work|discover) (?:out )?(?:who|which|what|where|the name of) /.test(
      tokens
        .slice(0, 8)
        .map(({ word }) => word)
        .join(" "),
    );
  if (isRequest && matches.size === 1) return true;
  const isAsking = tokens.some(({ word }) => ASKING.test(word)) || AUXILIARIES.has(tokens[0].word);
  const isUnmarked =
    /^(?:who|which|what)$/.test(tokens[0].word) &&
    !/^what (?:we|you|i) /.test(phraseOf(tokens.slice(0, 3))) &&
    !tokens.slice(2).some(({ word }) => AUXILIARIES.has(word) || word === ",");
  return tokens[tokens.length - 1].word === "?" ? isAsking : isUnmarked;
}

/** A sentence as it was written, with its full stop. */
export function textOf({ text }: Passage, { tokens }: Sentence): string {
  const [start, end] = [tokens[0].start, tokens[tokens.length - 1].end];
  const quote = /["“]/.test(text[start - 1] ?? "") ? 1 : 0;
  return (
    text.slice(start - quote, end) + (/^["”']?[.!]?/.exec(text.slice(end, end + 2))?.[0] ?? "")
  );
}

/** Lettered lines at the end are options if a question leads to them, and clues came before it. */
export function takeOptions(all: readonly Part[]): Optioned {
  const options = new Map<Sentence | undefined, readonly Part[]>();
  // "View answer" may follow them.
  const last = all.findLastIndex(
    ({ passage, sentences }) =>
      passage.isNumbered || sentences.some((one) => one.matches.size > 0 || isQuestion(one)),
  );
  const taken = new Set<Part>();
  const isAsking = ({ sentences }: Part): boolean =>
    sentences.length > 0 && sentences.every(isQuestion);
  for (let end = last + 1; end > 0 && options.size < MOST_QUESTIONS; ) {
    const start = isAsking(all[end - 1]) ? end : optionsStart(all.slice(0, end));
    const isHeaded = start < end && OPTIONS.test(all[start - 1].passage.text);
    const question = all[start - 1 - Number(isHeaded)]?.sentences.at(-1);
    const own = all.slice(start, end);
    // Under an earlier question, whole sentences may as well be clues.
    const isAsked = question !== undefined && isQuestion(question);
    const isSure =
      end > last || (isAsked && (own.every(isShortAnswer) || isOfStatements(question)));
    if (start < end && isSure) {
      options.set(isAsked ? question : undefined, own);
      for (const part of all.slice(start - Number(isHeaded), end)) taken.add(part);
      end = start - Number(isHeaded);
    } else if (isAsking(all[end - 1])) end--;
    else break;
  }
  return { body: all.filter((part) => !taken.has(part)), options };
}

function isShortAnswer({ passage: { text }, sentences: [first] }: Part): boolean {
  return isOfNone(text) || first?.matches.get(0)?.next === first?.length || !text.includes(" ");
}

function isOfNone(option: string): boolean {
  return NONE_OF_THEM.test(option) || UNDECIDED.test(option);
}

function isOfStatements({ tokens }: Sentence): boolean {
  return WHICH_OPTION.test(phraseOf(tokens).replace(/ \?$/, ""));
}

/** Where the options that end these parts begin; their length, if there are none. */
function optionsStart(parts: readonly Part[]): number {
  const hasNumberedClues = parts.some((one) => /^\d+\.$/.test(one.passage.mark));
  const isLettered = (part: Part): boolean =>
    /^(?:\(?[a-z][.)]?|choice:)$/i.test(part.passage.mark) ||
    (/^\(?\d\)$/.test(part.passage.mark) && isShortAnswer(part)) ||
    (/^\(\d\)$/.test(part.passage.mark) && hasNumberedClues);
  const first =
    parts.findLastIndex(
      (part, at) =>
        !isLettered(part) ||
        (isLettered(parts[at + 1] ?? part) && FIRST_LETTER.test(parts[at + 1]?.passage.mark ?? "")),
    ) + 1;
  const lead = parts[first - 1];
  const last = lead?.sentences.at(-1);
  if (first === parts.length || last === undefined) return parts.length;
  if (OPTIONS.test(lead.passage.text)) return first;
  // "1) Cy" under "2) Who owns the cat?" is the key.
  if (/\d\)/.test(parts[first].passage.mark) && /\d\)/.test(lead.passage.mark)) return parts.length;
  const hasClues = parts
    .slice(0, first)
    .some(({ sentences }) => sentences.some((one) => !isQuestion(one) && namedIn(one).length > 0));
  // Lettered lines under "Can you tell who has which?" are the clues.
  const isGeneral = AUXILIARIES.has(last.tokens[0].word) || isOfAll(last);
  const isPointed =
    !isGeneral || parts.slice(0, first).some(({ passage }) => /\d/.test(passage.mark));
  return isQuestion(last) && hasClues && isPointed ? first : parts.length;
}

/** A question that lettered lines or "the following" belong to, which must not be taken for clues. */
export function strandedQuestion({ body, options }: Optioned): Part | undefined {
  const first = body.findIndex(({ sentences }) =>
    sentences.some((one) => !isQuestion(one) && namedIn(one).length > 1),
  );
  const numbered = body.findIndex(
    ({ passage, sentences }) => /\d/.test(passage.mark) && !sentences.some(isQuestion),
  );
  return body.find(({ sentences }, at) => {
    const [last, next] = [sentences.at(-1), body[at + 1]];
    if (!last || !next || !isQuestion(last) || options.has(last)) return false;
    const isOfFollowing =
      /\bthe following(?: statements?)? (?:is |are )?(?:true|false|correct)/.test(
        phraseOf(last.tokens),
      );
    const isAfterClues = first >= 0 && first < at && !isOfAll(last);
    const isListed =
      FIRST_LETTER.test(next.passage.mark) ||
      (numbered >= 0 &&
        numbered < at &&
        next.passage.isNumbered &&
        !next.sentences.every(isQuestion));
    return isOfFollowing || (isAfterClues && isListed);
  });
}

/** "Who has which pet?" asks for the whole table. */
function isOfAll(sentence: Sentence): boolean {
  const words = sentence.tokens.map(({ word }) => word);
  const isGeneral =
    words.length < 3 ||
    AUXILIARIES.has(words[0]) ||
    words.some((word) => OF_ALL.test(word)) ||
    words.filter((word) => ASKING.test(word)).length > 1;
  return isGeneral && namedIn(sentence).length === 0;
}

export function questionsOf(
  asked: readonly Part[],
  options: Optioned["options"],
  report: Report,
  hasRow: boolean,
): Question[] {
  // No question sets up an order that the clues do not have.
  const isSound = ({ condition }: Question["answers"][number]): boolean =>
    hasRow || !needsRow(condition);
  const loose = options.get(undefined);
  const questions = asked.flatMap(({ passage, sentences: [whole] }, at) => {
    const own = options.get(whole) ?? (at === asked.length - 1 ? loose : undefined);
    return partsOf(whole).flatMap((sentence, by, parts) => {
      const { tokens } = sentence;
      const text = `${passage.text.slice(tokens[0].start, tokens[tokens.length - 1].end)}?`;
      const span = spanOf(passage, { start: tokens[0].start, end: tokens[0].start + text.length });
      const found = answersTo(sentence);
      const answers = found.every(isSound) ? found : [];
      const areStatements = own !== undefined && isOfStatements(sentence);
      if (answers.length === 0 && !areStatements) {
        if (found.length === 0 && mayHoldClue(sentence)) report.error(span, HOLDS_CLUE);
        if (own === undefined && isOfAll(whole)) return [];
        report.warn(span, UNREAD);
      }
      const question = { text, place: placeOf(span), answers };
      const hasOptions = own && own[0].passage.mark !== "choice:" && by === parts.length - 1;
      return hasOptions ? withOptions(question, own, sentence, report, isSound) : question;
    });
  });
  if (asked.length > 0 || !loose || loose[0].passage.mark === "choice:") return questions;
  const place = placeOf(loose[0].passage.spans[0]);
  return [
    withOptions(
      { text: "Which option holds?", place, answers: [] },
      loose,
      undefined,
      report,
      isSound,
    ),
  ];
}

function answersTo(sentence: Sentence): Question["answers"] {
  const answers = new Map<string, Condition[]>();
  for (const { answer, condition } of askedBy(sentence).flatMap((reading) => reading.answers))
    answers.set(answer, [...(answers.get(answer) ?? []), condition]);
  return [...answers].map(([answer, some]) => ({ answer, condition: anyOf(some) }));
}

function mayHoldClue(sentence: Sentence): boolean {
  const { tokens } = sentence;
  // "Cy, the youngest" and "7-year-old Cy" say as much as two items.
  const names = namedIn(sentence);
  const marks = tokens.filter(
    ({ word }, at) =>
      comparativeBehind(word)?.endsWith("er") ||
      (tokens[at + 2]?.word === "old" && sentence.matches.has(at) && !names.includes(at)),
  );
  const isApposed = tokens.some(({ word }) => /^(?:[,(]|old)$/.test(word));
  const named = names.length + (isApposed && names.length > 0 ? marks.length : 0);
  const isYesOrNo = AUXILIARIES.has(tokens[0].word) && tokens[0].word !== "can";
  const isChoice = named === 2 && tokens.some(({ word }) => word === "or" || word === "than");
  const isSupposing = tokens.some(({ word }) => SUPPOSING.test(word));
  return isSupposing ? roleOf(sentence) !== "scenery" : named > 1 && !isYesOrNo && !isChoice;
}

/** "Who drinks water, and who owns the zebra?" is two questions. Neither has its question mark. */
function partsOf({ tokens, matches, setting }: Sentence): Sentence[] {
  const isOpening = (at: number): boolean =>
    ASKING.test(tokens[at + Number(/^(?:in|on|at|to|from)$/.test(tokens[at]?.word))]?.word);
  const cuts = tokens.flatMap(({ word }, at) =>
    word === "and" && at > 2 && isOpening(at + 1) ? at : [],
  );
  // "Your task: Who …".
  const colon = tokens.findIndex(({ word }) => word === ":");
  const isLabelled =
    isOpening(colon + 1) &&
    colon < Math.min(LONGEST_LABEL, ...cuts, ...matches.keys()) &&
    LABEL.test(phraseOf(tokens.slice(0, colon)));
  return [isLabelled ? colon : -1, ...cuts].map((cut, index) => {
    const next = cuts[index] ?? tokens.length - Number(tokens[tokens.length - 1].word === "?");
    const [start, end] = [
      cut + 1,
      tokens[next - 1].word === "," && next > cut + 2 ? next - 1 : next,
    ];
    const own = [...matches].filter(([at]) => at >= start && at < end);
    return new Sentence(
      tokens.slice(start, end),
      new Map(own.map(([at, match]) => [at - start, { ...match, next: match.next - start }])),
      setting,
    );
  });
}

/** An option is a statement, or else one of the question's own answers. */
function withOptions(
  question: Question,
  options: readonly Part[],
  asking: Sentence | undefined,
  report: Report,
  isSound: (answer: Question["answers"][number]) => boolean,
): Question {
  const words = phraseOf(asking?.tokens ?? []);
  const areStatements = asking === undefined || isOfStatements(asking);
  const isDenying = /false|in|not/.test(WHICH_OPTION.exec(words)?.[1] ?? "");
  const offered = options.filter(({ passage }) => !isOfNone(passage.text));
  const answers = offered.flatMap((option) => {
    const { passage, sentences } = option;
    const [only, more] = sentences[0]?.tokens ?? [];
    const place = only?.kind === "ordinal" && !more ? String(only.value) : undefined;
    const bare = (text: string): string =>
      fold(text).replace(/^(?:the|an?|house|position) (?=.)|\.$/g, "");
    const meaning = areStatements && sentences.length === 1 ? meaningOf(sentences[0]) : undefined;
    const condition =
      meaning === undefined || meaning instanceof Refusal
        ? question.answers.find(
            ({ answer }) => bare(answer) === bare(passage.text) || answer === place,
          )?.condition
        : isDenying
          ? not(anyOf(meaning.readings))
          : allOf(meaning.readings);
    const isAmbiguous =
      meaning !== undefined && !(meaning instanceof Refusal) && meaning.readings.length > 1;
    const answer = condition && { answer: letterOf(option), condition, isAmbiguous };
    if (answer && isSound(answer)) return answer;
    const mayBeClue =
      !areStatements && !OF_OPTIONS.test(words) && namedIn(sentences[0] ?? asking).length > 1;
    if (mayBeClue && !(meaningOf(sentences[0]) instanceof Refusal))
      report.error(
        passage.spans[0],
        "this may be a clue or an option; number the clues, and put the question under them",
      );
    if (areStatements || question.answers.length > 0)
      report.warn(
        passage.spans[0],
        `cannot read the option ${quoted(passage.text)}, so the question is not answered`,
      );
    return [];
  });
  // An option that holds in only one of its readings is not known to be wrong.
  const isEachSure = answers.length > 0 && !answers.some(({ isAmbiguous }) => isAmbiguous);
  const none = options
    .filter(({ passage }) => NONE_OF_THEM.test(passage.text) && isEachSure)
    .map((option) => ({
      answer: letterOf(option),
      condition: not(anyOf(answers.map(({ condition }) => condition))),
    }));
  const written = options.map(({ passage }) => `${passage.mark} ${passage.text}`);
  const undecided = options.filter(
    ({ passage }) => UNDECIDED.test(passage.text) && isEachSure && !POSSIBLY.test(words),
  );
  // An option that fails in one solution is not one that must be true.
  const [ifUnsettled] =
    MUST.test(words) && none.length > 0
      ? undecided.length > 0
        ? []
        : none.map(({ answer }) => answer)
      : undecided.map(letterOf);
  return {
    ...question,
    ...(ifUnsettled && { ifUnsettled }),
    options: written,
    answers: answers.length === offered.length ? [...answers, ...none] : [],
  };
}

function letterOf({ passage }: Part): string {
  return passage.mark.replace(/\W/g, "");
}
