// A story may change how a category is counted: "The postman walks from house 4 down to house 1".

import { stem } from "../lexicon/stems.ts";
import { verbOf } from "../lexicon/verbs.ts";
import { AUXILIARIES, TIMES, wordsOf } from "../lexicon/words.ts";
import type { Sentence } from "../meaning/sentence.ts";
import { isQuantity, phraseOf } from "../text/tokens.ts";
import { setsScene } from "./scene.ts";

/** These speak of a measure, whatever the categories are called. */
const COUNTING =
  /\b(?:numbered|numbering|numbers|number \d|lettered|counted|counting|points|rank|clock|watch|return (?:trip|journey|leg))\b/;
const VERDICT = /\b(?:wins?|winners?|champion|trophy|prize|best|better|aim|goal|object)\b/;
const LESS = /\b(?:few|fewer|fewest|low|lower|lowest|smaller|smallest|least|less)\b/;
/** "The top clients" and "high school" point nowhere. */
const STEERING =
  /\b(?:top|high|low|back|front)(?= (?:[,;:]|to|of|down|is|and)\b|$)|\b(?:way up|counted from)\b/;
const TURNING = wordsOf(`down downward downwards topmost highest bottom rear right rightmost reverse
  return opposite fast slow below underground minus negative fault faults penalty penalties mistake
  mistakes error errors bad`);

/**
 * It "steers" if it has a word of direction beside a measured category. It only "tells" of one if
 * that is its subject, or it picks out one of its numbers. `text` is without the harmless phrases.
 */
export function talkOfCounting(text: string, sentence: Sentence): "steers" | "tells" | undefined {
  const { setting } = sentence;
  const words = text.split(" ");
  const measured = setting.topics.filter(({ scales }) => scales.length > 0);
  const isMeasure = (word: string): boolean => measured.some(({ keys }) => keys.has(stem(word)));
  if (/^[^,;:(]*\b(?:different|unique|distinct)\b[^,;:(]*$/.test(text)) return undefined;
  if (measured.length > 0 && VERDICT.test(text) && LESS.test(text)) return "steers";
  const isOfSpan = / from \w+ (?:to|until|till) /.test(text) && words.some((one) => TIMES.has(one));
  if (isOfSpan && setting.measures("when")) return "tells";
  if (!words.some(isMeasure) && !COUNTING.test(text)) return undefined;
  // "The seats are not numbered" only sets the scene.
  const isDenied = /\bnot numbered from/.test(phraseOf(sentence.tokens));
  if (isDenied || STEERING.test(text) || words.some((word) => TURNING.has(word))) return "steers";
  const [subject, verb] = words.slice(
    /^(?:all the )/.test(text) ? 2 : Number(/^(?:the|all) /.test(text)),
  );
  const isSubject =
    isMeasure(subject) &&
    (AUXILIARIES.has(verb) || verbOf(verb ?? "") !== undefined) &&
    !/ (?:measured|listed|shown|recorded) /.test(text);
  return picksNumber(sentence) || (isSubject && !setsScene(sentence)) ? "tells" : undefined;
}

/** "From stop 4" does, and "from house 1 to house 5" does not. */
function picksNumber({ tokens, setting, matches }: Sentence): boolean {
  const labelled = tokens.filter(
    (token, at) =>
      isQuantity(token) &&
      (setting.keys.has(tokens[at - 1]?.key) || tokens[at - 1]?.word === "number"),
  );
  const values = labelled.map(({ value }) => value).join();
  return matches.size < setting.size && !["", "1", `1,${setting.size}`].includes(values);
}
