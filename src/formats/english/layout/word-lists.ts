// Finds lists of words in a sentence: "three books: a red book, a blue book, and a tan book".

import { fold, type Named } from "../../common/index.ts";
import { calendarSpellings } from "../lexicon/calendar.ts";
import { pronounFor } from "../lexicon/first-names.ts";
import { isKindName, kindNamed } from "../lexicon/kinds.ts";
import { dimensionNamed, unitOf } from "../lexicon/measures.ts";
import { isAdjective, nounOf } from "../lexicon/nouns.ts";
import { stem } from "../lexicon/stems.ts";
import { isPastTense, verbOf } from "../lexicon/verbs.ts";
import { isFunctionWord, TITLES } from "../lexicon/words.ts";
import { type CategoryLine, NEXT_ONE, rolesIn, type StoryList } from "./category-lines.ts";
import { FELLOWS } from "./headcount.ts";
import { nameFrom, VAGUE } from "./naming.ts";
import { type Passage, type Piece, sentenceEnds, spanOf } from "./passages.ts";
import { sexesIn } from "./sexes.ts";

const LONGEST_ITEM = 4;
/** What opens a sentence before its list does: "On Saturday, Ada and Ben …". */
const FRONTED =
  /^(?:(?:On|In|At|Last|One|This|During) \S+|(?:On|For) \S+ (?:Day|Night)|Yesterday|Today|Tonight|Recently)$/;

const UNORDERED =
  /(?:, | \()(?:in (?:no (?:particular|special)|some|alphabetical|random) order|not respectively|(?:again, )?not necessarily in that order)[,)](?= )/g;
const ONE = "[^,;:()]{1,50}?";
const ONES = new RegExp(
  `\\b(?:[Oo]|[Ss]omeo)ne ${ONE}(?:, ${NEXT_ONE} ${ONE})+,? and ${NEXT_ONE} ${ONE}(?=[,;:()]|$)`,
);
/** These are found as amounts, with their units. */
const AMOUNTS = [/^[$£€#]?\d[\d.,]*(?: [a-z]+){0,2}$/, /\b\d+p$/];
const NAMING = "viz\\.|namely|i\\.e\\.|such as|named|called|be it|either";
const NAMELY = new RegExp(`^(?:${NAMING}) `);
const BEFORE_ITEM = new RegExp(
  `^(?:(?:even |also |finally |in |by |on )?(?:an?|the)|on|by|some|among|(?:${NAMING})(?: an?| the)?) `,
  "i",
);
/** "(tea/milk/cola)", "{tea, milk, cola}" and "…: tea; milk; cola", which commas and brackets can stand for. */
const SLASHED =
  /(?<=\()(?:[^/(),]{1,30}\/){2,}[^/(),]{1,30}(?=\))|(?<=: )(?:[^;:,]{1,30}; ){2,}[^;:,]{1,30}$/g;
const OF_CATEGORIES = /(?:\bthe same|\beach \w+['’]s) $/;
const MAYBE_OF_CATEGORIES = /\b(?:different|(?:[Dd]etermine|[Ff]ind|[Dd]iscover|out) the) $/;
const QUOTED = /(?:["“][A-Z][^"“”]{0,50}["”],? ){2,}(?:and |or )?["“][A-Z][^"“”]{0,50}["”]/;
/** An item between commas, which may have an "and" of its own, and the last one or two. */
const NOUNS = /^(?!and |or )[a-z]+(?: [a-z]+| and [a-z]+)?$/;
const LAST_NOUNS = /^(?:and )?[a-z]+(?: [a-z]+)?(?: and [a-z]+(?: [a-z]+)?)?$/;
const SUBJECT =
  /^(?:(?:\S+ ){0,2}(?:three|four|five|six|seven) (?:\w+ ){0,2}\w+(?:, | \(| named | called )(?:the )?)?$/i;
/** In "Ada and her friends, Bea, Di and Eve", Ada is one of them. Who has "my sisters, …" or "his sons, …" may be. */
const HOST = new RegExp(
  `^([A-Z][a-z]+) and (?:his|her) (?:\\w+ ){0,2}(?:${FELLOWS})(?:[,:] | [-–—(] ?| )$|\\b(?:his|her|[Mm]y) (?:\\w+ ){0,2}\\w+s(?:[,:] | [-–—(] ?| )$`,
);
/** A piece that opens so is the loose end of a list, and no item of the list before it. */
const LEADING =
  /^(?:where|when|while|as|with|[a-z]{2,}ing (?:an?|the)|carrying|including|featuring) /;

/** Each list that a sentence has, whether or not it is a category. */
export function wordListsOf(sentence: Piece, passage: Passage): StoryList[] {
  const people = peopleOf(sentence, passage);
  const isOfSex = ({ items }: CategoryLine): boolean =>
    items.some(({ name }) => people[0]?.items.some((one) => one.name === name));
  return [
    ...people,
    ...quotedIn(sentence, passage),
    ...onesOf(sentence, passage),
    ...listsOf(sentence, passage).filter((list) => !isOfSex(list)),
  ];
}

export function sentencesIn(text: string): Piece[] {
  const starts = [0, ...sentenceEnds(text)];
  return starts.map((start, at) => ({
    start,
    text: text
      .slice(start, starts[at + 1])
      .replace(/[.?!]?["”]?\s*$/, "")
      .replace(/\.\)$/, ")")
      .replace(/\{([^{}]{1,200})\}/g, "($1)")
      .replace(SLASHED, (list) =>
        list.split(/[/;]/).every((one) => one.trim().split(" ").length < 3) &&
        !/^[\d/]+$/.test(list)
          ? list.replace(/[/;]/g, ",")
          : list,
      )
      .replace(UNORDERED, (found) => " ".repeat(found.length)),
  }));
}

/** Titles in quotes, which may hold any word and the commas between them. */
function quotedIn({ text, start }: Piece, passage: Passage): CategoryLine[] {
  const run = QUOTED.exec(`${text}"`);
  if (run === null) return [];
  const items = [...run[0].matchAll(/["“]([^"“”]+?)[,.]?["”]/g)].map(({ 1: own, index }) =>
    named({ text: own, start: start + run.index + index + 1 }, passage),
  );
  const name = nameFrom(text.slice(0, run.index), items);
  return [
    {
      name: name === "name" ? "title" : name,
      items,
      span: items[0].span,
      isOrdered: false,
      isMarked: true,
    },
  ];
}

/** "One plays the cello, one the harp and one the flute". */
function onesOf(sentence: Piece, passage: Passage): StoryList[] {
  const found = ONES.exec(sentence.text);
  if (found === null || / not? /.test(found[0])) return [];
  const pieces = split(
    { text: found[0], start: sentence.start + found.index },
    /,? and (?=(?:some)?one |another |the |a )|, /g,
  );
  const roles = rolesIn(pieces.map((piece) => named(piece, passage)));
  if (roles === undefined || roles.items.some(({ name }) => name.split(" ").length > LONGEST_ITEM))
    return [];
  const lead = sentence.text.slice(0, found.index);
  const { name, items } = asAmounts(roles.items) ?? withoutCommonNoun(roles.items);
  return [
    {
      name:
        name ??
        nameFrom(/: $/.test(lead) ? lead : (/allergic/.exec(roles.words)?.[0] ?? ""), items),
      standsAlone: items.every((item) => calendarSpellings(fold(item.name)).length > 0),
      description: `${/: $/.test(lead) ? lead.split(/[,;)]| and /).at(-1) : ""}${roles.words}`,
      items,
      span: items[0].span,
      isOrdered: false,
      isMarked: true,
    },
  ];
}

function named({ text, start }: Piece, passage: Passage): Named {
  return { name: text, span: spanOf(passage, { start, end: start + text.length }) };
}

function split({ text, start }: Piece, separator: RegExp): Piece[] {
  const cuts = [...text.matchAll(separator)];
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)].map((from, at) => ({
    start: start + from,
    text: text.slice(from, cuts[at]?.index),
  }));
}

/** A list between brackets or dashes, or after a colon, is whole. Any other has loose ends. */
function listsOf(sentence: Piece, passage: Passage): StoryList[] {
  const dashed = /^(\**)((?:[^-,:*]{1,40} - ){2,}[^-,:*]{1,40})\**$/.exec(sentence.text);
  if (dashed !== null) {
    const items = split({ text: dashed[2], start: sentence.start + dashed[1].length }, / - /g).map(
      (piece) => named(piece, passage),
    );
    return [
      { name: nameFrom("", items), items, span: items[0].span, isOrdered: false, isMarked: true },
    ];
  }
  if (ONES.test(sentence.text))
    return listsOf(
      { ...sentence, text: sentence.text.replace(ONES, (found) => ";".padEnd(found.length)) },
      passage,
    );
  return split(sentence, /\s*(?:[();—]|(?<!\d):|:(?!\d)| [-–]+ )\s*/g).flatMap((part) => {
    // "robot(Name, Team)" is a term of Prolog.
    if (/\w\($/.test(sentence.text.slice(0, part.start - sentence.start))) return [];
    // "Pie, soup and fish and chips" may be parted in two ways.
    const [, after] = /, [a-z]+ and [a-z]+ and ([a-z]+)$/.exec(part.text.slice(-100)) ?? [];
    if (after && !isDeed(after)) return [];
    const isSetOff = part.start > sentence.start;
    const pieces = piecesOf(part, isSetOff);
    return runsOf(pieces, part, isSetOff)
      .filter((run) => run.length > 2 || (run.length === 2 && pieces.length === 2 && isSetOff))
      .flatMap((run) => {
        const [first, second] = run;
        // After "– Ada, Ben and Cy –" comes a verb.
        const verb = /^(\w+) (?:an?|the) /.exec(first.text)?.[1] ?? "";
        const isPredicate = verbOf(verb) !== undefined && /^(?:an?|the) /.test(second.text);
        const isMarked =
          NAMELY.test(first.text) ||
          (isSetOff && first === pieces[0] && isItem(first) && !isPredicate);
        return listsFrom(run, isMarked, sentence, passage);
      });
  });
}

/** The stretches of a part's pieces that may each be a list. */
function runsOf(pieces: readonly Piece[], part: Piece, isSetOff: boolean): Piece[][] {
  const runs: Piece[][] = [];
  let run: Piece[] = [];
  for (const [at, piece] of pieces.entries()) {
    const isLast = /(?:and|or|&) $/.test(part.text.slice(0, piece.start - part.start));
    // "The four trees, an ash, …".
    const isAnnounced =
      at > 0 &&
      run.length === 1 &&
      /\b(?:three|four|five|six|[3-6]) (?:\w+ )?\w+s$|\bone \w+$/i.test(run[0].text) &&
      /^(?:in )?(?:an?|the) /.test(piece.text);
    // "On Sunday, Ada, …", "… and Cy, have a cat, …", and "… and socks, using red, tan and blue wool".
    const isAfterPhrase =
      run.length === 1 &&
      (at === 1
        ? !isSetOff && FRONTED.test(run[0].text) && calendarSpellings(fold(piece.text)).length === 0
        : /^(?:using|wearing|carrying|with) /.test(piece.text) ||
          (verbOf(wordsIn(piece)[0]) !== undefined &&
            /^\w+ an? /.test(piece.text) &&
            /^an? /.test(pieces[at + 1]?.text)));
    const isOpening =
      isAnnounced ||
      isAfterPhrase ||
      NAMELY.test(piece.text) ||
      (at > 0 && opensNames(pieces[at - 1], piece, pieces[at + 1]));
    if (isOpening && !isLast) run = [piece];
    else if (!isItem(piece) || isLast || at === pieces.length - 1) {
      if (isLast || isItem(piece)) runs.push([...run, piece]);
      run = [piece];
    } else run.push(piece);
  }
  return runs;
}

/** A run as a list, if it is one. Where it has a host, the list comes with them and without. */
function listsFrom(
  run: readonly Piece[],
  isMarked: boolean,
  sentence: Piece,
  passage: Passage,
): StoryList[] {
  if (run[0].start === sentence.start && FRONTED.test(run[0].text)) return [];
  // In "three friends, Ada, Ben and Cy", the list begins after the first comma.
  const items = evened(run, isMarked)
    .filter(({ text }, at) => at > 0 || text !== "")
    .map((piece) => ({ ...named(piece, passage), start: piece.start }));
  if (items.some(({ name }) => name === "" || isFunctionWord(name))) return [];
  if (AMOUNTS.some((amount) => items.every(({ name }) => amount.test(name)))) return [];
  if (items.length < 3 && items.length < run.length) return [];
  const lead = sentence.text.slice(0, items[0].start - sentence.start);
  // These list the categories themselves.
  const isOfKinds = items.some(
    ({ name }) => isKindName(fold(name)) || dimensionNamed(stem(fold(name))) || /name$/.test(name),
  );
  if (OF_CATEGORIES.test(lead) || (isOfKinds && MAYBE_OF_CATEGORIES.test(lead))) return [];
  const { name, items: bare } = withoutCommonNoun(items);
  const description = lead
    .replace(/(?:an?|the) $/, "")
    .split(/[,;)]| and /)
    .at(-1);
  const found: StoryList = {
    name: name ?? nameFrom(lead, bare),
    description,
    items: bare,
    span: items[0].span,
    isOrdered: false,
    isMarked,
    // A title may be no more than a list.
    isSubject:
      SUBJECT.test(lead) &&
      / [a-z]+ \S/.test(sentence.text.slice(items[items.length - 1].start - sentence.start)),
    isOfNouns:
      / made (?:of|from) $/.test(lead) ||
      (/^(?:The \w+s \w+ )?an? $/i.test(lead) &&
        run.every(({ text }) => /(?:^| )an? /i.test(text))),
  };
  const [said, host] = HOST.exec(lead) ?? [];
  if (said === undefined) return [found];
  const start = sentence.start + lead.length - said.length;
  const all = host ? [named({ text: host, start }, passage), ...bare] : undefined;
  return [
    ...(all ? [{ ...found, name: "name", items: all, hasHost: true }] : []),
    { ...found, hasHost: true },
  ];
}

/** In "fish and chips, pie and soup", only the last "and" parts items. */
function piecesOf(part: Piece, isSetOff: boolean): Piece[] {
  const isCaseIdle = isSetOff && !part.text.split(/\W+/).some((word) => pronounFor(fold(word)));
  const [first, ...rest] = (isCaseIdle ? part.text.toLowerCase() : part.text).split(", ");
  const last = rest.at(-1) ?? "";
  const isJoined =
    /\band /.test(last) &&
    !isDeed(/^and .* and (\w+)$/.exec(last)?.[1] ?? "") &&
    /^[a-z]+(?: and [a-z]+)?$/.test(
      first
        .split(" ")
        .slice(/ and \w+$/.test(first) ? -3 : -1)
        .join(" "),
    ) &&
    rest.every((one, at) => (at === rest.length - 1 ? LAST_NOUNS : NOUNS).test(one)) &&
    [first, ...rest.slice(0, -1), /^and (.*)/.exec(last)?.[1] ?? ""].some((one) =>
      / and \w+$/.test(one),
    );
  const separator = !isJoined
    ? /,? (?:and|or|&) |, |,(?=[A-Za-zÀ-ž])/g
    : /, and /.test(part.text)
      ? /, (?:and )?/g
      : /, | and (?!.*,)/g;
  return split(part, separator).filter(({ text }) => text !== "");
}

/** "… and cola and left" ends in a verb. */
function isDeed(word: string): boolean {
  return isPastTense(word) || verbOf(word)?.base === word;
}

/** In "at noon, but Ada, Ben and Cy", what comes before Ada is no part of the list. */
function opensNames(previous: Piece, piece: Piece, next: Piece | undefined): boolean {
  const isName = (word: string): boolean => /^[A-Z]/.test(word);
  const words = wordsIn(piece);
  const lead = words.findLast((word) => !isName(word)) ?? "the";
  return (
    isName(words[words.length - 1]) &&
    !/^(?:the|an?|of)$/.test(lead) &&
    (FRONTED.test(previous.text) || !isName(wordsIn(previous).at(-1) ?? "")) &&
    !!next &&
    wordsIn(next).every(isName)
  );
}

function isItem(piece: Piece): boolean {
  return (
    wordsIn(piece).length <= LONGEST_ITEM &&
    !LEADING.test(piece.text) &&
    !/\b(?:is|are|was|were|who|not|each|in some|in \w+ order|respectively)\b/.test(piece.text)
  );
}

/** The men and the women as one list. */
function peopleOf({ text, start }: Piece, passage: Passage): CategoryLine[] {
  const items = sexesIn(text).flatMap(({ members }) =>
    members.map(({ name, at }) => ({
      name,
      span: spanOf(passage, { start: start + at, end: start + at + name.length }),
    })),
  );
  return items.length === 0
    ? []
    : [{ name: "name", items, span: items[0].span, isOrdered: false, isMarked: true }];
}

function wordsIn({ text }: Piece): string[] {
  return text.split(/ +/);
}

/** The first and last items run into the sentence, and are cut to the shape of those between. */
function evened(pieces: readonly Piece[], isMarked: boolean): Piece[] {
  const bare = pieces.map(({ text, start }) => {
    const own = text.replace(BEFORE_ITEM, "");
    return {
      text: own.replace(/^["“]|["”]$|(?<=^[A-Z])\.$/g, "").replace(/^['‘](.*)['’]$/, "$1"),
      start: start + text.length - own.length,
    };
  });
  const inner = (bare.length > 2 ? bare.slice(1, -1) : bare.slice(1)).map(wordsIn);
  const isName = (word: string): boolean => /^["“]?[\p{Lu}\d]/u.test(word);
  const areNames = inner.every((words) => words.every(isName));
  const longest = Math.max(...inner.map((words) => words.length));
  const areLetters = inner.every(([word, more]) => word.length === 1 && !more);
  const hasArticles = pieces.slice(1).every(({ text }) => /^an? /.test(text));
  const take = (words: string[]): string[] => {
    const end = words.findIndex((word, at) => {
      if (areLetters) return at > 0;
      if (
        (isFunctionWord(word.toLowerCase()) &&
          !(at === 0 && (word === "Will" || pronounFor(fold(word))))) ||
        VAGUE.has(word) ||
        LEADING.test(`${word} `) ||
        /^(?:viz\.|i\.e\.|yesterday|today|tonight)$/.test(word)
      )
        return true;
      if (areNames) return !isName(word);
      return (
        at >= longest &&
        (verbOf(word) !== undefined ||
          /(?:s|ed|ly)$/.test(word) ||
          nounOf(word) !== undefined ||
          isAdjective(word) ||
          at > longest)
      );
    });
    return end < 0 ? words : words.slice(0, end);
  };
  return bare.map((piece, at) => {
    const words = wordsIn(piece);
    if (at === 0 && !isMarked) {
      // Where the others have articles, its own shows where it begins.
      const article = hasArticles ? words.findLastIndex((word) => /^an?$/.test(word)) : -1;
      const isLed =
        article >= 0 &&
        article === words.length - 3 &&
        nounOf(words[article + 1]) === "thing" &&
        !isKindName(words[article + 1]);
      const own = isLed
        ? words.slice(article + 1)
        : words.at(-2) === "and"
          ? words.slice(-3)
          : take(words.toReversed()).toReversed();
      const isOpening =
        areNames &&
        own.length === words.length &&
        own.length > longest &&
        !pronounFor(fold(own[0])) &&
        !TITLES.has(own[0].toLowerCase().replace(".", ""));
      const text = own.slice(Number(isOpening)).join(" ");
      return { text, start: piece.start + piece.text.length - text.length };
    }
    const isShort = isMarked && words.length <= LONGEST_ITEM && !words.some(isFunctionWord);
    return at === bare.length - 1 && !isShort && !words.includes("and")
      ? { ...piece, text: take(words).join(" ") }
      : piece;
  });
}

/** "Red book, blue book" are the books red and blue. */
function withoutCommonNoun(items: readonly Named[]): { name?: string; items: readonly Named[] } {
  // So are "red, tan and blue books", and "a red book, a tan and a blue".
  const [longer, more] = items.filter(({ name }) => name.includes(" "));
  const first = (name: string): string => name.split(" ")[0];
  const isShared =
    !more &&
    (longer === items[0] || longer?.name.endsWith("s")) &&
    longer.name.split(" ").length === 2;
  if (
    isShared &&
    items.every(({ name }) => kindNamed(first(name)) === "color") &&
    kindNamed(longer.name.split(" ")[1]) !== "color"
  )
    return { items: items.map(({ name, span }) => ({ name: first(name), span })) };
  const noun = / ([a-zß-ž]+)$/.exec(items[0].name)?.[1];
  if (!items.every(({ name }) => name.endsWith(` ${noun}`) && !/\d/.test(name))) return { items };
  return {
    name: noun,
    items: items.map(({ name, span }) => ({ name: name.slice(0, name.lastIndexOf(" ")), span })),
  };
}

/** In "one has lost 2 teeth, one has lost 3 and one has lost 4", the first tells what all count. */
function asAmounts(items: readonly Named[]): { name: string; items: readonly Named[] } | undefined {
  const found = items.map(({ name }) =>
    /^(?:[a-z]+ ){0,3}(\d+)(?: ([a-z]+)(?: an? [a-z]+)?)?$/.exec(name),
  );
  const noun = found[0]?.[2];
  if (!noun || !found.every((one) => one && (one[2] ?? noun) === noun)) return undefined;
  const unit = unitOf(stem(noun));
  return {
    name: unit?.dimension === "money" ? "price" : noun,
    items: items.map(({ span }, at) => ({
      name: `${found[at]?.[1]}${unit ? ` ${noun}` : ""}`,
      span,
    })),
  };
}
