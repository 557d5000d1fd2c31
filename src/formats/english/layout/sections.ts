import { LIMITS } from "../../../puzzle/index.ts";
import { fold, type Line, type Named, textOf, trimmed, usualSize } from "../../common/index.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { isKindName, kindNamed } from "../lexicon/kinds.ts";
import { nounOf } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import {
  type CategoryLine,
  DASHED,
  readCategoryLine,
  readItems,
  withLastSplit,
} from "./category-lines.ts";
import { areNamedApart } from "./naming.ts";
import {
  isConstraint,
  isFiller,
  isNumbered,
  type Passage,
  passagesOf,
  sentenceEnds,
} from "./passages.ts";
import { type Sex, withSexesJoined } from "./sexes.ts";

/** A file's category lines, and all else in it. */
export interface Sections {
  readonly categories: readonly CategoryLine[];
  readonly sexes?: readonly Sex[];
  readonly passages: readonly Passage[];
  /** The number of the last category line, or 0. */
  readonly lastLine: number;
}

interface Listing {
  readonly category: CategoryLine;
  /** Indices into the lines: its first, and the one after its last. */
  readonly start: number;
  readonly end: number;
}

/** Lines with fewer than `least` items are left among the passages. */
export function sectionsOf(lines: readonly Line[], least = 1, takesLoose = true): Sections {
  const runs = runsOf(lines)
    .map((run) => run.filter(({ category }) => takesLoose || !category.isLoose))
    .flatMap(withoutCredits)
    .map((run) => run.filter(({ category }) => least === 1 || category.items.length >= least))
    .filter((run) => run.length > 0);

  // A story or a clue may have a colon too, so the longest run of lists sets the size.
  const isMarked = (run: readonly Listing[]): number => Number(run[0].category.isMarked);
  const block = withoutTitles(
    runs.toSorted((a, b) => b.length - a.length || isMarked(b) - isMarked(a))[0] ?? [],
  );
  const size = usualSize(withListsEvened(block.map(({ category }) => category)));
  const sharing = ({ items }: CategoryLine): CategoryLine[] => {
    const words = items.map(({ name }) => fold(name).replace(/^(?:an?|the) /, ""));
    return block.flatMap(({ category }) =>
      category.items.some(({ name }) => words.includes(fold(name))) ? category : [],
    );
  };
  // "Ada: cat, tea, red" is an answer, where "Goals: 5, 6, 7" only has the numbers of the ages.
  const isNew = (category: CategoryLine): boolean => {
    const shared = sharing(category);
    return (
      shared.length === 0 ||
      (category.name.split(" ").length < 3 &&
        isUsedBelow(category, lines) &&
        sharing({ ...category, items: [category] }).length === 0 &&
        shared.every((other) => areNamedApart(other, category)) &&
        (shared.length === 1 || category.items.every(({ name }) => /\d/.test(name))))
    );
  };
  const others = runs.flat().filter((listing) => {
    const { category } = listing;
    const { items } =
      category.items.length === size ? category : (withLastSplit(category) ?? category);
    const isList =
      items.length === size && size > 1 && items.every(({ name }) => name.split(" ").length <= 3);
    return (
      isList &&
      !TITLE.test(category.name) &&
      !block.includes(listing) &&
      isNew({ ...category, items })
    );
  });
  const listings = [...block.filter((one) => !isRetold(one, block)), ...others].sort(
    (a, b) => a.start - b.start,
  );
  const listed = new Set(listings.flatMap(({ start, end }) => lines.slice(start, end)));
  return {
    ...withSexesJoined(withListsEvened(listings.map(({ category }) => category))),
    passages: passagesOf(lines.filter((line) => !listed.has(line))),
    lastLine: listings.at(-1)?.end ?? 0,
  };
}

/** "Goals" is, if it stands above a clue that counts goals. "Choices" under a question is not. */
function isUsedBelow({ name, span }: CategoryLine, lines: readonly Line[]): boolean {
  const noun = stem(fold(name).split(" ").at(-1) ?? "");
  const at = lines.indexOf(span.line);
  return (
    !lines.slice(0, at).some((line) => isNumbered(line) || line.text.includes("?")) &&
    lines.slice(at + 1).some((line) => !isFiller(line) && fold(line.text).includes(noun))
  );
}

/** "Four runners compete: Ada, Ben, …" is story, where another line lists the same. */
function isRetold({ category }: Listing, block: readonly Listing[]): boolean {
  const itemsOf = ({ items }: CategoryLine): string =>
    items
      .flatMap(({ name }) => fold(name).split(" and "))
      .sort()
      .join();
  return (
    /^(?:there are )?(?:\d+|three|four|five|six|seven|eight) \S+ \S/i.test(
      category.description ?? category.name,
    ) &&
    block.some(
      (other) => other.category !== category && itemsOf(other.category) === itemsOf(category),
    )
  );
}

const TITLE =
  /^(?:title|puzzle|note|story|source|author|question|options|choice|answers?|solution|tags|share|keywords)\b/i;

const CREDIT = /^[*_]*(?:title|author|source|issue|publi|difficulty|page|stars)/i;
const RATING = /^[*_]*(?:difficulty|level|rating)[*_]*$/i;

/** Takes out each paragraph of "Title: …", "Author: …" and the like, with one thing to a line. */
function withoutCredits(run: readonly Listing[]): Listing[][] {
  const paragraphs: Listing[][] = [];
  run.forEach((listing, at) => {
    if (run[at - 1]?.end !== listing.start) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(listing);
  });
  const isCredits = (lines: readonly CategoryLine[]): boolean =>
    lines.length > 1 &&
    (usualSize(lines) === 1 || lines.every(({ name }) => CREDIT.test(name))) &&
    lines.every(({ isMarked, items }) => !isMarked && items.length < 3) &&
    lines.some(({ name }) => TITLE.test(name) || CREDIT.test(name));
  const isRating = ({ category: { name, items } }: Listing): boolean =>
    items.length === 1 && RATING.test(name);
  const rest = paragraphs
    .filter((some) => !isCredits(some.map(({ category }) => category)) && !some.every(isRating))
    .flat();
  return rest.length > 0 ? [rest] : [];
}

const RULE = /^\s*\|?(?: ?:?-{2,}:? ?\|)+(?: ?:?-{2,}:?)?\s*$/;
/** Cells of at most three words, as they come from a page or a spreadsheet. */
const TABBED =
  /^(?!\w{1,3}[.)]\s|\W\s|.*:\s)[^\s=<>]+(?: [^\s=<>]+){0,2}(?:(?:\t| {2,})[^\s=<>]+(?: [^\s=<>]+){0,2})+(?<![.?])\s*$/;

/** A table with a category in each column, under a rule of dashes or parted by tabs or runs of spaces. */
function tableAt(lines: readonly Line[], start: number): Listing[] {
  const isRuled = RULE.test(lines[start + 1]?.text.slice(0, 2000) ?? "");
  const isRow = (line: Line | undefined): boolean =>
    isRuled ? !!line?.text.includes("|") : TABBED.test(line?.text.slice(0, 2000) ?? "");
  if (
    !isRuled &&
    !(
      /^[A-Za-z][^\t]+(?:\t| {3})/.test(lines[start].text.slice(0, 80)) &&
      [0, 1, 2].every((by) => isRow(lines[start + by]))
    )
  )
    return [];
  const cellsOf = (line: Line): Named[] =>
    [...line.text.matchAll(isRuled ? /[^|]*[^|\s][^|]*/g : /\S+(?: \S+)*/g)].map(
      ({ 0: text, index }) => {
        const span = trimmed(line, index, index + text.length);
        return { name: textOf(span).replaceAll("**", ""), span };
      },
    );
  const first = start + (isRuled || /^[-= ]+$/.test(lines[start + 1].text) ? 2 : 1);
  let end = first;
  while (isRow(lines[end]) && end - first <= LIMITS.positions) end++;
  const rows = lines.slice(first, end).map(cellsOf);
  const heads = cellsOf(lines[start]);
  const isLoose = !isRuled && !lines[start].text.includes("\t");
  const isHeaded =
    !heads.some(({ name }) => pronounFor(fold(name)) || kindNamed(fold(name))) &&
    !rows[0]?.some(({ name }) => isKindName(fold(name)) || /^names?$/i.test(name));
  if (isLoose && !isHeaded) return [];
  return heads.map((head, column) => {
    const items = rows.flatMap((row) => row[column] ?? []);
    const doubt = /^(?:row|no\.?|#)$/i.test(head.name) ? "unless a clue uses it" : undefined;
    return {
      category: { ...head, items, isOrdered: false, isMarked: true, isLoose, doubt, table: start },
      start,
      end,
    };
  });
}

function runsOf(lines: readonly Line[]): Listing[][] {
  const runs: Listing[][] = [[]];
  for (
    let at = 0;
    at < lines.length && runs.length + runs[runs.length - 1].length <= LIMITS.categories * 3;
  ) {
    const run = runs[runs.length - 1];
    const isText = !isFiller(lines[at]);
    const table = [...tableAt(lines, at), ...(isText ? columnsAt(lines, at) : [])];
    run.push(...table.slice(0, -1));
    const listing =
      table.at(-1) ?? (isText ? listingAt(lines, at, run.at(-1)?.end === at) : undefined);
    if (listing !== undefined) run.push(listing);
    else if (run.length > 0 && isText) runs.push([]);
    at = listing?.end ?? at + 1;
  }
  return runs.filter((run) => run.length > 0);
}

/** Three or more short items, and no sentence. */
const LISTED = /^(?!.*: |\s*\()\s*(?:(?:[^\s,]+ ){0,2}\S+, ){2,}(?:[^\s,]+ ){0,2}\S*[^\s:.,?!]\s*$/;

/** A name alone on its line, with its items on the next, or one on each as far as a blank one. */
function columnsAt(lines: readonly Line[], start: number): Listing[] {
  const { text } = lines[start];
  const head =
    /^(\s*(?:\**|[~=]+ ?|--+ ?))([A-Za-zÀ-ž]+(?: [A-Za-zÀ-ž]+){0,2})\**(:?)[-~=* ]*$/.exec(
      text.slice(0, 80),
    );
  if (head === null || lines[start].text.includes("\t")) return [];
  const name = {
    name: head[2],
    span: trimmed(lines[start], head[1].length, head[1].length + head[2].length),
  };
  if (LISTED.test(lines[start + 1]?.text.slice(0, 2000) ?? "") && /^[A-Z].*[sS]$/.test(head[2]))
    return [
      {
        category: {
          ...name,
          items: readItems(trimmed(lines[start + 1])),
          isOrdered: false,
          isMarked: false,
          isLoose: true,
        },
        start,
        end: start + 2,
      },
    ];
  const items: Named[] = [];
  for (const line of lines.slice(start + 1, start + LIMITS.positions + 2)) {
    const item = /^(\s*[-*•·]\s+|\s*)(?:[^\s:,=<>]+ ){0,2}(?:\d+:)?[^\s:=<>]*[^\s.:,?]\s*$/.exec(
      line.text.slice(0, 200),
    );
    if (item === null || endsColumn(line)) break;
    const span = trimmed(line, item[1].length);
    items.push({ name: textOf(span), span });
  }
  const end = start + 1 + items.length;
  const isBulleted = head[3] !== "" && items.every(({ span }) => /^\s*[-*•·]/.test(span.line.text));
  // With nothing to mark them, short clues would look the same.
  const isPlain =
    items.every(({ name }) => name.split(" ").length < 3) &&
    (lines[end] === undefined || endsColumn(lines[end]));
  if (items.length < 2 || !(isBulleted || isPlain)) return [];
  const all = [name, ...items];
  const period = periodOf(all);
  return Array.from({ length: all.length / period }, (_, at) => {
    const [own, ...items] = all.slice(at * period, (at + 1) * period);
    const category = { ...own, items, isOrdered: false, isMarked: false };
    return { category, start: start + at * period, end: start + (at + 1) * period };
  });
}

/** A line with nothing to read, or the next heading in its ornaments. */
function endsColumn(line: Line): boolean {
  return isFiller(line) || /^\s*[~=]/.test(line.text);
}

/** Lists may follow each other with no blank line, so that every so many lines is a heading. */
function periodOf(lines: readonly Named[]): number {
  const isHeading = ({ name }: Named): boolean => {
    const noun = name.slice(name.lastIndexOf(" ") + 1).toLowerCase();
    return (
      /^[A-Z]/.test(name) &&
      !pronounFor(noun) &&
      (name.endsWith("s") || (!kindNamed(noun) && nounOf(noun) !== "role")) &&
      nounOf(noun) !== undefined &&
      name.endsWith("s") === lines[0].name.endsWith("s")
    );
  };
  const periods = [4, 5, 6, 7, 8].filter(
    (period) =>
      lines.length % period === 0 &&
      lines.length > period &&
      lines.every((line, at) => at % period > 0 || isHeading(line)) &&
      !lines.every(isHeading),
  );
  return periods[0] ?? lines.length;
}

function listingAt(lines: readonly Line[], start: number, isInBlock: boolean): Listing | undefined {
  const { text } = lines[start];
  if (
    !(text.includes(":") || DASHED.test(text)) ||
    (/^\s*\d+[.)]/.test(text) && isConstraint(text))
  )
    return undefined;
  let end = start + 1;
  const isWrapped = (): boolean =>
    lines[end - 1].text.trimEnd().endsWith(",") &&
    !lines[end].text.includes(": ") &&
    !isFiller(lines[end]);
  while (end < lines.length && end - start <= LIMITS.positions && isWrapped()) end++;
  const category = readCategoryLine(lines[start], lines.slice(start + 1, end));
  if (category === undefined) return undefined;
  const label = category.description ?? category.name;
  // A list in the middle of a paragraph is a part of the story.
  if (label.split(" ").length > 3 && !category.isMarked && sentenceEnds(text).length > 0)
    return undefined;
  const isAsking = /^(?:who|which|what|can you)\b.*\?\s*$/i.test(
    text.slice(text.indexOf(":") + 1).trim(),
  );
  if (
    /^(?:directions|instructions)(?: \(|$)/i.test(label) &&
    (label.includes("(") || category.items[0]?.name.split(" ").length > 2)
  )
    return undefined;
  if ((isAsking || /^(?:q|question|options|choice)$/i.test(label)) && !isInBlock) return undefined;
  const [first, last] = [category.items[0]?.name ?? "", category.items.at(-1)?.name ?? ""];
  const goesOn = sentenceEnds(last).some((at) => /^\S+ [a-z]/.test(last.slice(at)));
  const holdsList = /, .*[A-Z]\w+,? and [A-Z]/.test(label.slice(0, 300));
  if (!isInBlock && (goesOn || holdsList || / (?:are|were) \S|\w: /.test(first))) return undefined;
  const isProse =
    /\b(?:are|were|is|was|of .+ and)\b|^(?:clue|hint) ?#?\d|^#?\d+$/i.test(label.slice(0, 200)) ||
    (isNumbered(lines[start]) && label.split(" ").length > 3);
  const isList =
    category.items.length > 1 ||
    (category.isMarked && category.items.length === 1 && label.split(" ").length <= 3) ||
    (isInBlock && !isProse && label.split(" ").length <= 3) ||
    (category.items.length === 1 && !/\s/.test(label + category.items[0].name));
  const isEndedLikeClue =
    lines[end - 1].text.trimEnd().endsWith(".") && !/^(?:each|every)/i.test(label);
  const isClue =
    /^[-*•·\s]*(?:clue|hint) ?#?\d/i.test(text.slice(0, 40)) ||
    (isProse && !category.isMarked && (isEndedLikeClue || /^(?:clue|hint|#|\d)/i.test(label)));
  return isList && !isClue ? { category, start, end } : undefined;
}

/** Drops leading lines such as "Puzzle 3: Cats, dogs", which are set apart or read as prose. */
function withoutTitles(block: readonly Listing[]): readonly Listing[] {
  const size = usualSize(block.map(({ category }) => category));
  const first = block.findIndex(({ category, end }, at) => {
    const { items, name } = category;
    const isApart = block[at + 1] !== undefined && block[at + 1].start > end;
    const isProse = items.length === 1 || name.split(" ").length > 4 || TITLE.test(name);
    return items.length === size || !(isApart || isProse);
  });
  return block.slice(Math.max(0, first));
}

function withListsEvened(categories: readonly CategoryLine[]): CategoryLine[] {
  const split = categories.map(withLastSplit);
  const plain = categories.filter((_, at) => split[at] === undefined);
  const size = usualSize(plain);
  const named = categories.map((category, at) => {
    const longer = split[at];
    return longer !== undefined && (plain.length === 0 || longer.items.length === size)
      ? longer
      : category;
  });
  return named.map((category) => {
    const isShared = named.some((other) => other !== category && other.name === category.name);
    return isShared ? { ...category, name: category.description ?? category.name } : category;
  });
}
