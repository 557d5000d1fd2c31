// The closed classes of English, and the words that are never filler.

export const wordsOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

const MOST_REMEMBERED = 10_000;

/** A look-up that is worked out once for each word. */
export function remembered<T>(lookUp: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    const found = known.get(word);
    if (found !== undefined || known.has(word)) return found as T;
    if (known.size === MOST_REMEMBERED) known.clear();
    return known.set(word, lookUp(word)).get(word) as T;
  };
}

export const ARTICLES = wordsOf("the a an");
export const DETERMINERS = wordsOf("the a an his her their its");
export const COPULAS = wordsOf("is are was were be been being am");
export const AUXILIARIES = wordsOf(`
  is are was were be been being am has have had do does did will would shall should can must`);
const GLUE = wordsOf(`
  's his her their its he she they it who whom whose which that where what
  of in on at to for from with by as about into during per`);

/** Words and marks that part one phrase from the next, or turn a clue round. */
const STRUCTURAL = wordsOf(`
  , ; : . ? ( ) [ ] { } = < > ≠ ≤ ≥ ! / + - * ~ ¬ | \\ ^ → and but or nor while whereas yet then if
  unless not never no none nobody nothing nowhere neither either both than except only xor iff`);

/** Abbreviations that stand before a name, so that their full stop never ends a sentence. */
export const TITLES = wordsOf("mr mrs ms miss dr prof rev sgt capt lt col gen sen gov mt sir");
export const ABBREVIATIONS = wordsOf(`
  inc ltd co corp bros jr sr st ave rd blvd ft lb lbs oz yd yds mi min mins hr hrs sec secs yr yrs
  m cm mm km kg sq no vs viz etc jan feb aug sep sept oct nov dec`);

/** Words for what someone has not, or got wrong. A category may be named after one. */
export const DENIALS = wordsOf(`
  false untrue lie lies lied lying liar liars wrong incorrect without non un anti excluding besides
  aside instead rather unlike hate hates hated hater dislike dislikes disliked detests despises
  loathes avoid avoids avoided refuse refuses refused reject rejects rejected declined lack lacks
  lacked skip skips skipped miss missed fail fails failed allergic allergy allergies afraid fear
  fears phobia phobias forbidden banned barred quit quits stopped forgot absent unable cancelled
  canceled mistake mistakes error errors`);

/** Stretches of time, which are mere nouns in a puzzle that has no times. */
export const TIMES = wordsOf(
  "morning afternoon evening weekend weekday spring summer autumn fall winter",
);

export const RELATIONS = wordsOf(`
  sister brother sibling cousin twin rival enemy opponent boss colleague coworker roommate
  classmate teammate partner husband wife spouse married marry dating engaged father mother mom dad
  parent son daughter uncle aunt niece nephew assistant grandchild grandson granddaughter successor predecessor neighbor neighbour met meet meets knows`);

export const HEDGING = wordsOf(`
  may might could maybe perhaps possibly probably likely unlikely possible impossible seems seemed
  almost nearly roughly approximately hardly barely scarcely rarely seldom sometimes necessarily
  whether claims claimed says thinks believes doubts denies denied pretends pretended supposedly
  allegedly wishes wished wants formerly former ex anymore too dream dreams imaginary fake pretend
  alleged hopes hoped spare`);

/**
 * Words that carry logic, by the advice to give when the grammar has no place for one. The story
 * cannot make them filler. Nothing rests on this list being whole: a word that is in no list at
 * all is refused too.
 */
const LOADED: readonly (readonly [advice: string, words: ReadonlySet<string>])[] = [
  ["a clue must be certain; state it as a fact", HEDGING],
  ['if it denies something, say so with "not"', DENIALS],
  [
    'say where with "left of", "right of", "next to" or "between"',
    wordsOf(`
      left right leftmost rightmost next beside adjacent alongside neighbor neighbors neighbour
      neighbours neighboring neighbouring near nearby nearest closest close opposite across facing
      faces between among amongst amid middle center centre central end ends edge corner side sides
      apart away far beyond past beneath underneath atop upstairs downstairs north south east west
      up down off out over under top bottom front back rear against through outside clockwise
      counterclockwise anticlockwise diagonally separated flanked sandwiched around inner outer
      inside`),
  ],
  [
    'compare with a word such as "before", "after", "more than" or "less than"',
    wordsOf(`
      before after ahead behind above below prior until till since following preceding previous
      subsequent follow follows followed precede precedes preceded beat beats beaten defeated trailed
      exceeds exceeded overtook passed tied consecutive consecutively successive within
      matches matched matching shared differ differs alphabetically alphabetical alphabet most
      least first last penultimate senior junior teenager teen toddler adult early late young old
      winner loser`),
  ],
  ["name the day, the month or the time", TIMES],
  [
    'give each amount as a plain number, as in "2 years older than"',
    wordsOf(`
      twice thrice double triple half dozen hundred thousand million sum combined together
      altogether plus minus odd even prime multiple divisible difference equal equals equally ago`),
  ],
  [
    "name each one by an item of its own",
    wordsOf(`
      all every everyone everybody everything anyone anybody anything each other others another else
      same different distinct separate respectively latter likewise ditto him them himself herself
      vice whenever when because although though otherwise provided assuming implies so any some`),
  ],
  ["a clue can only say which items belong together, not how two owners are related", RELATIONS],
];

const ADVICE = new Map(
  LOADED.toReversed().flatMap(([advice, words]) => [...words].map((word) => [word, advice])),
);

export function isStructural(word: string): boolean {
  return STRUCTURAL.has(word);
}

/** How to do without a word that carries logic; undefined for any other. */
export const adviceOn = remembered((word): string | undefined => {
  // An avoider avoids.
  const root = /^(.{3,})[eo]rs?$/.exec(word)?.[1] ?? "";
  return (
    ADVICE.get(word) ??
    (DENIALS.has(root) || DENIALS.has(`${root}e`) ? ADVICE.get("hate") : undefined)
  );
});

const FUNCTION_WORDS = new Set([...GLUE, ...STRUCTURAL, ...ARTICLES, ...AUXILIARIES]);

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}
