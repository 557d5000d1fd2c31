/** The closed classes of English that the grammar relies on. Any other word is free text. */

export const wordsOf = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const ARTICLES = wordsOf("the a an");
export const POSSESSIVES = wordsOf("his her their its");
export const PRONOUNS = wordsOf("he she they it");
export const RELATIVES = wordsOf("who whom whose which that where");
export const COPULAS = wordsOf("is are was were be been being am");
export const AUXILIARIES = wordsOf(`
  is are was were be been being am has have had do does did will would shall should can must`);
export const PREPOSITIONS = wordsOf("of in on at to for from with by as about into during per");
export const JOINERS = wordsOf(", ; : . and but or nor while whereas yet then if unless");

/** Abbreviations that stand before a name, so that their full stop never ends a sentence. */
export const TITLES = wordsOf("mr mrs ms miss dr prof rev sgt capt lt col gen sen gov mt sir");
export const FULL_TITLES = wordsOf(`
  mister doctor professor reverend sergeant captain lieutenant colonel general senator governor mount`);
export const ABBREVIATIONS = wordsOf(`
  inc ltd co corp bros jr sr st ave rd blvd ft lb lbs oz yd yds mi min mins hr hrs sec secs yr yrs
  sq no vs etc jan feb aug sep sept oct nov dec`);

export const HOUSES = wordsOf("house houses home homes door doors");
/** What one position in a row may be called. */
export const SLOTS = wordsOf(`
  house houses home homes door doors position positions seat seats chair chairs spot spots place
  places slot slots space spaces`);

export const PEOPLE = wordsOf(`
  person people man men woman women boy girl guy lady gentleman someone somebody individual owner
  drinker smoker lover keeper eater driver enthusiast fan resident occupant native`);
export const GENDERED = wordsOf("man woman boy girl guy lady gentleman male female");

/** Words that shape a clue. One that the grammar does not use up is an error. */
const STRUCTURAL = wordsOf(`
  , ; : . ( ) [ ] { } = < > ≠ ≤ ≥ ! / + - * ~ ¬ | \\ ^ → and but or nor while whereas yet then if
  unless not never no none nobody nothing nowhere neither either both than except only xor iff`);

const DENIALS = wordsOf(`
  false untrue lie lied lying without non un anti excluding besides aside instead rather unlike
  hate hates hated dislike dislikes disliked detests detested despises despised loathes loathed
  avoid avoids avoided refuse refuses refused reject rejects rejected decline declines declined
  lack lacks lacked lacking skip skips skipped fail fails failed allergic afraid fears shuns
  shunned spurns spurned abhors scorns disdains resents forgoes forbidden banned barred steers
  intolerant ineligible ruled quit quits stopped forgot abstains absent unable differs differ differed unrelated`);

export const RELATIONS = wordsOf(`
  sister brother sibling cousin twin friend rival enemy opponent boss colleague coworker roommate
  classmate teammate partner husband wife spouse married marry dating engaged father mother
  son daughter uncle aunt met meet meets knows know knew`);

/** Words that would change a clue's meaning, by the advice to give when one is left over. */
const LOADED: readonly (readonly [advice: string, words: ReadonlySet<string>])[] = [
  [
    "a clue must be certain; state it as a fact",
    wordsOf(`
      may might could maybe perhaps possibly probably likely unlikely possible impossible seems
      seemed almost nearly roughly approximately hardly barely scarcely rarely seldom sometimes
      necessarily whether claims claimed says thinks thought believes believed doubts denies denied
      pretends pretended supposedly allegedly wishes wished formerly former anymore`),
  ],
  ['if it denies something, say so with "not"', DENIALS],
  [
    'say where with "left of", "right of", "next to" or "between"',
    wordsOf(`
      left right leftmost rightmost next beside adjacent alongside neighbor neighbors neighbour
      neighbours neighboring neighbouring near nearby nearest closest opposite across facing faces
      between among amongst amid middle center centre central end ends edge corner side sides apart
      away far beyond past beneath underneath atop upstairs downstairs north south east west
      clockwise counterclockwise anticlockwise diagonally separated separates flanked flanks
      sandwiched surrounded around distance nextdoor inner outer`),
  ],
  [
    'compare with a word such as "before", "after", "more than" or "less than"',
    wordsOf(`
      before after ahead behind above below prior until till since following preceding previous
      subsequent follow follows followed precede precedes preceded succeeds succeeded beat beats
      beaten defeated defeats trailed trails exceeds exceeded surpassed surpasses overtook passed outranks
      outranked outscored outscores outran outweighs outweighed outlived outlasted outbid outsold
      outspent outperformed predates predated tied consecutive consecutively successive within
      alphabetically alphabetical alphabet most least first last penultimate senior junior`),
  ],
  [
    'give each amount as a plain number, as in "2 years older than"',
    wordsOf(`
      twice thrice double triple half dozen hundred thousand million couple sum combined together altogether plus minus odd
      even prime multiple divisible difference equal equals equally`),
  ],
  [
    "name each one by an item of its own",
    wordsOf(`
      all every everyone everybody everything anyone anybody anything each other others another else
      same different distinct separate respectively latter likewise ditto him them himself herself vice
      whenever when because although though otherwise provided assuming implies`),
  ],
  ["a clue can only say which items belong together, not how two owners are related", RELATIONS],
];

export function isStructural(word: string): boolean {
  return STRUCTURAL.has(word);
}

export function isDenial(word: string): boolean {
  return DENIALS.has(word);
}

/** How to do without a word that carries logic; undefined for a word that carries none. */
export function adviceOn(word: string): string | undefined {
  return LOADED.find(([, words]) => words.has(word))?.[0];
}

export function isFunctionWord(word: string): boolean {
  const classes = [ARTICLES, POSSESSIVES, PRONOUNS, RELATIVES, AUXILIARIES, PREPOSITIONS];
  return word === "'s" || STRUCTURAL.has(word) || classes.some((words) => words.has(word));
}

/** A slip in one of these would turn a clue into a plain "is", so their near misses are refused. */
export const FRAGILE = wordsOf(`
  not never neither either left right next beside adjacent between before after behind ahead above
  below neighbor than unless except without isnt arent wasnt werent didnt doesnt hasnt`);

/** Real words that are one slip away from a fragile one. */
export const NOT_SLIPS = wordsOf(`
  hot got lot nut net note knot now nod dot pot cot jot rot tot bot snot ton newt nest neat text
  fever lever ever sever newer nerve ether loft lift heft deft cleft lent lest let weft felt night
  light fight might sight tight eight bright fright wright rights bight reside resided alter aster
  rafter afters head abode blow bellow elbow that then them thin tan thank thai khan ethan than
  excerpt expect rent agent parent aren want wasn hast haunt`);
