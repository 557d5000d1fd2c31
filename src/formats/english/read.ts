import {
  type Category,
  type Clue,
  compare,
  number,
  position,
  type Reading,
} from "../../puzzle/index.ts";
import type { Source } from "../../source/index.ts";
import {
  checkCategories,
  checkClueCount,
  fold,
  type Line,
  Names,
  placeOf,
  quoted,
  Report,
  splitLines,
  trimmed,
} from "../common/index.ts";
import { ClueParser } from "../prob/index.ts";
import { ClueReader } from "./clues.ts";
import { type Gathered, gatheredFrom } from "./gather/index.ts";
import type { CategoryLine } from "./layout/category-lines.ts";
import { reworded, takeDeclarations } from "./layout/declarations.ts";
import { misleadingLine } from "./layout/headings.ts";
import { holdsClue } from "./layout/labels.ts";
import { likeliestSections, SHORTEST_LIST } from "./layout/likeliest.ts";
import { listsIn } from "./layout/lists.ts";
import { isConstraint, isFiller, type Passage, withoutQuoting } from "./layout/passages.ts";
import { sceneOf } from "./layout/scene.ts";
import { isRound } from "./layout/shape.ts";
import { strayList } from "./layout/stray-lists.ts";
import { tale } from "./layout/titles.ts";
import { contains, needsRow } from "./meaning/logic.ts";
import { sentencesOf } from "./meaning/sentence.ts";
import { Setting } from "./meaning/setting.ts";
import { questionsOf, strandedQuestion, takeOptions } from "./questions.ts";
import { withoutAsides } from "./text/asides.ts";
import type { Token } from "./text/tokens.ts";
import { isSide, tokenize } from "./text/tokens.ts";

/** Room for a story and questions, when a file is refused at a glance for its number of clues. */
const MOST_PARAGRAPHS = 1000;
const LONGEST_PASSAGE = 200_000;

export function readEnglish({ file, text }: Source): Reading {
  const report = new Report(file);
  const lines = splitLines(text).map(withoutQuoting);
  const sections = likeliestSections(lines);
  const {
    lines: listed,
    guess,
    isGathered,
  } = categoriesOf(sections.categories, sections.passages, lines, report);
  const { size, categories } = checkCategories(listed, report);
  for (const line of sections.categories.filter((one) => holdsClue(one, listed)))
    report.error(
      line.span,
      "this list may hold a clue; give only its name and items, and put the rest in a sentence",
    );
  const names = new Names({ size, categories });
  const declarations = takeDeclarations(sections.passages, names, report);
  const passages = declarations.rest;
  checkClueCount(
    passages.length - MOST_PARAGRAPHS,
    passages[passages.length - 1]?.spans[0],
    report,
  );
  for (const { text, spans } of passages) {
    if (text.length <= LONGEST_PASSAGE || isConstraint(text)) continue;
    report.error(
      spans[0],
      `this is over ${LONGEST_PASSAGE} characters long; split it into several clues`,
    );
  }
  const prose = passages.filter(
    ({ isNumbered, text }) =>
      !isNumbered || /^there (?:are|is) \S+ houses?\b(?!.* between )/i.test(text),
  );
  const scene = {
    ...sceneOf(prose, size, report),
    ...(sections.sexes && { sexes: sections.sexes }),
  };
  // Sentences read against faulty categories would only add misleading errors.
  report.close();

  // Lists at the very end come after the clues.
  const isListedLast =
    passages.length > SHORTEST_LIST &&
    passages.every(({ spans }) => spans[0].line.number < listed[0].span.line.number);
  const isAbove = ({ spans }: Passage): boolean =>
    !isListedLast && spans[0].line.number < sections.lastLine;
  const isProb = (passage: Passage): boolean =>
    isConstraint(passage.text) &&
    !(passage === passages[0] && isTrail(passage, categories)) &&
    (passage.isNumbered || !isAbove(passage) || !/[.?!]$/.test(passage.text));
  // Numbered clues that are worded alike share their tokens, and so are read only once.
  const known = new Map<string, Token[]>();
  const words = new Set<string>();
  const tokens = passages.map((passage) => {
    if (isProb(passage)) return [];
    const old = passage.isNumbered && known.get(passage.text);
    if (old) return old;
    const made = reworded(tokenize(withoutAsides(passage.text)), declarations);
    if (passage.isNumbered) known.set(passage.text, made);
    made.forEach(({ word }, at) => {
      words.add(word === "left" && !isSide(made, at) ? "leave" : word);
    });
    return made;
  });
  const described = categories.map((category, at) => ({
    ...listed[at],
    ...category,
    period: scene.period,
    words,
  }));
  const setting = new Setting({
    size,
    categories: described,
    scene,
    words,
    isGathered,
    ...declarations,
  });
  const sentences = new Map([...new Set(tokens)].map((some) => [some, sentencesOf(some, setting)]));
  const parts = passages.map((passage, at) => ({
    passage,
    sentences: sentences.get(tokens[at]) ?? [],
  }));

  const reader = new ClueReader(setting, new ClueParser(names, report), report);
  const { body, options } = takeOptions(parts);
  const stranded = strandedQuestion({ body, options });
  if (stranded)
    report.fail(
      stranded.passage.spans[0],
      "the lines under this question would be taken for clues; put it last, with its options lettered",
    );
  reader.read(body, (passage) =>
    isProb(passage) ? "constraint" : isAbove(passage) ? "above" : "below",
  );
  const misleading = misleadingLine(lines, reader.clues);
  if (misleading)
    report.error(
      trimmed(misleading),
      'what this line leads to would be misread; give each clue as a plain sentence, and begin any other line with "%"',
    );
  const isRowListed = setting.row?.category !== undefined;
  const hasRow =
    scene.shape !== undefined || reader.clues.some(({ condition }) => needsRow(condition));
  const questions = questionsOf(reader.asked, options, report, hasRow);
  for (const { name, items, span } of declarations.aliases) {
    const isUsed =
      items.length > 1 ||
      parts.some(({ sentences }) =>
        sentences.some(({ matches }) =>
          [...matches.values()].some(({ entries }) => entries[0].alias?.name === name),
        ),
      );
    if (!isUsed)
      report.warn(
        span,
        `${quoted(name)} is declared as another name for an item, but no clue uses it`,
      );
  }

  const conditions = [
    ...reader.clues,
    ...questions.flatMap(({ answers }): readonly Pick<Clue, "condition">[] => answers),
  ].map(({ condition }) => condition);
  const hasHouses = (scene.isNumbered === true && !isRowListed) || conditions.some(needsRow);
  // With one list and no order there is one solution, whatever the clues say.
  const isTrivial = categories.length === 1 && !hasHouses && size > 1;
  if (
    isTrivial &&
    (reader.unread.length > 0 || (reader.clues.length === 0 && reader.story.length > 1))
  )
    report.fail(
      listed[0].span,
      `only this category is found; list the others above the clues, one to a line, as in "color: red, green, blue"`,
    );
  const circle =
    hasHouses && !isRowListed && !scene.isNumbered
      ? prose.find((one) => isRound(one.text))
      : undefined;
  const measured = categories.map((category, at) => {
    const isSpelled = (): boolean =>
      conditions.some((one) =>
        contains(one, (part) => part.kind === "value" && part.category === at),
      );
    const scale =
      setting.topics[at].scales[0] ??
      (words.has("than") && isSpelled() ? setting.scaleOf(at) : undefined);
    return scale === undefined ? category : { ...category, values: scale.values };
  });
  const clues = [
    ...(scene.shape === "circle" && circle ? [seatOfFirst(circle)] : []),
    ...reader.clues,
  ];
  const doubt = guess ?? strayList(listed, reader.clues, size);
  return report.finish({
    file,
    size,
    hasHouses,
    categories: measured,
    clues,
    ...tale(reader.story, lines),

    ...(questions.length > 0 && { questions }),
    ...(doubt && { guess: doubt }),
    ...(reader.unread.length > 0 && { unread: reader.unread }),
  });
}

/** The category lines, and the lists in the story, which the user is told of. */
function categoriesOf(
  declared: readonly CategoryLine[],
  passages: readonly Passage[],
  lines: readonly Line[],
  report: Report,
): Gathered & { isGathered: boolean } {
  const lists = listsIn(passages, declared);
  const gathered = declared.length === 0 ? gatheredFrom(passages, lists, report) : { lines: [] };
  const all = [...declared, ...lists, ...gathered.lines];
  if (all.length === 0) {
    report.fail(
      trimmed(lines.find((line) => !isFiller(line)) ?? lines[0]),
      'the file lists no categories; above the clues, give each a line such as "color: red, green, blue"',
    );
  }
  all.sort(({ span: a }, { span: b }) => a.line.number - b.line.number || a.start - b.start);
  return { ...gathered, lines: all, isGathered: gathered.lines.length > 0 };
}

/** "Home > Puzzles > Easy", at the top of a page. */
function isTrail({ text }: Passage, categories: readonly Category[]): boolean {
  const folded = fold(text);
  return (
    /^[^<=>]+(?: > [^<=>]+){2,}$/.test(text) &&
    !categories.some(({ items }) => items.some((item) => folded.includes(fold(item))))
  );
}

/** A turn of the table is the same solution, so the first item takes the first seat. */
function seatOfFirst({ text, spans }: Passage): Clue {
  return { condition: compare(position(0), "=", number(1)), text, place: placeOf(spans[0]) };
}
