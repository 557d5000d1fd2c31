// The stock phrases of a puzzle's story. They are matched against its words, parted by spaces.

import { wordsOf } from "./words.ts";

/** Patterns, each with the words of which a sentence must have one. Most are never compiled. */
function table(...rows: (readonly [words: string, pattern: string])[]): (text: string) => RegExp[] {
  const made = rows.map(([words, pattern]) => ({
    words: words.split(" "),
    pattern: new RegExp(`\\b(?:${pattern})\\b`, "g"),
  }));
  return (text) =>
    made
      .filter(({ words }) =>
        words.some((word) => text.startsWith(word) || text.includes(` ${word}`)),
      )
      .map(({ pattern }) => pattern);
}

const CLUE_WORDS = "clue statement hint fact sentence assertion constraint condition";
const CLUES = `(?:${CLUE_WORDS.replaceAll(" ", "|")})s?`;

/** Phrases that set the scene or restate the rules, whatever words they are made of. */
export const HARMLESS = table(
  [
    "left west north",
    "(?:from )?(?:the )?(?:left|right|west|east|north|south) to (?:the )?(?:right|left|east|west|south|north)",
  ],
  [
    "other another",
    "(?:next (?:door )?to|after|behind|against|on top of|above|beside|in front of) (?:each other|one another|another|the other)",
  ],
  [
    "order respectively",
    "(?:but |though )?(?:not necessarily|not) (?:listed )?(?:in (?:that|this|the same|any) order|respectively)",
  ],
  ["order", "(?:in )?no (?:particular|special) order"],
  [
    "alphabetical",
    "(?<=(?:are|were) , )in alphabetical order(?= ,)|(?<=s , )in alphabetical order(?= , (?:are|were))",
  ],
  ["as", "as (?:anyone|anybody|someone|any) (?:else|other(?: \\w+)?)$"],
  ["order", "(?<=(?:to|through) (?:\\d+|[a-z_]|three|four|five|six) (?:, )?)in (?:that )?order"],
  ["center centre", "(?<=\\b(?:the|an?) (?!very|exact|dead)\\w+ )cent(?:er|re)"],
  [
    "friend last first next this",
    "best friends?|(?:last|first) (?:and last )?names?|(?:last|next|this) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|season|\\w+day)",
  ],
  [
    "exactly only just same",
    "(?:exactly|only|just) (?:one|once)(?! of)|used only|the same (?:street|road|town|school|building|block|day|time|company|office|class)",
  ],
  ["tie heat", "(?:no|without) (?:ties?|dead heats?)|no (?:two|one|\\w+) tied|nobody tied"],
  [
    "true correct",
    `(?:all|each|every) (?:of )?(?:the |these )?(?:following )?${CLUES} (?:below )?(?:is|are) (?:true|correct)`,
  ],
  [
    "true correct known given consistent",
    `(?:the |these )(?:following )?${CLUES} (?:below )?are (?:all )?(?:true|correct|known|given|logically consistent)`,
  ],
  [
    `${CLUE_WORDS} information`,
    `(?:using|use|from|with|subject to|given|on|read|follow|are|know|consider|of(?= the \\w+ to)) (?:only |just |all )?(?:the|these|some|a few|your)? ?(?:following )?(?:(?:\\d+|two|three|four|five|six|seven|eight|nine|ten|\\w+teen|given|above|available|numbered|additional|extra|simple|few|known|provided|basic|helpful) )?(?:information and the (?:following )?)?(?:${CLUES}|information)(?: (?:provided|given|listed))?(?: below| above| that follow)?`,
  ],
  [
    "irrelevant redundant unnecessary",
    `${CLUES} (?:provided |given )?(?:might|may|could) be (?:irrelevant|redundant|unnecessary)`,
  ],
  [
    "means",
    `(?:in ${CLUES} \\d+ (?:, )?)?(?:right|left) means (?:your|the \\w+ 's) (?:right|left)`,
  ],
  ["along side row line pile stack", "lies? (?:along|side by side|in a (?:row|line|pile|stack))"],
  ["hint", "^hint :"],
  ["own", "(?<=each (?:\\w+ )?(?:with|has|had) )its own"],
  [
    "above",
    "the (?:one|floor) (?:just |immediately )?above (?:it|that) (?:is )?(?:numbered |number )?(?:2|two) (?:, )?and so on(?: (?:till|until|up to) the top\\w* floor (?:, which )?is numbered \\w+)?",
  ],
  ["unlike", "unlike (?:in )?(?:most|other|many) \\w+s"],
  ["prolog", "prolog facts(?: and rules)?"],
  [
    CLUE_WORDS,
    `(?:(?:piece|put) together|(?:sift|work|go) through|unravel|untangle|decipher|study|examine|combine) (?:the|these) ${CLUES}`,
  ],
  ["behind", "left (?:\\w+ ){0,3}behind(?! the| _)"],
  ["checker sheet", "fact (?:checker|sheet)s?"],
  ["facing", "facing (?:the (?:center|centre|middle|table)|north|inwards?)"],
);
/** "Nobody has the same hat and coat" is no such thing. */
export const NO_TWO =
  /\b(?:no two|(?:no \w+|none|nobody)(?!.* and ))\b(?!.* (?:initials?|letters?|sex|gender|side|as|next|neighbo\w+|adjacent|their|his|her|its) ).* (?:same|shares?d?|alike|more than once|twice)\b/;
export const INSTRUCTION =
  /^(?:\w+ )?(?:, )?(?:(?:can|could) you|help|match|determine|figure|find|work out|identify|deduce|discover|solve|sort|try|answer|fill|to (?:match|determine|figure|find|work|solve)|your (?:task|job|goal))\b/;
export const SUPPOSING =
  /\b(?:given|knowing|assuming|provided|if|bearing|keeping|remember\w*|note|noting|since|because)\b/;

export const CLUE_NOUNS = wordsOf(CLUE_WORDS.replace(" condition", "").replace(/\w+/g, "$& $&s"));
/** What may be done with the clues and leave them as they are. */
export const HANDLING = wordsOf(`establish gather give leave provide find note remember recall
  jot collect offer supply read reread use cut print share check add follow get have
  show reveal study uncover discover record compile present list receive need solve work look go`);
/** All that "Here are a few more facts for you:" and its like are made of. */
export const HANDING_OVER =
  wordsOf(`, : ( ) the these here there you you're we i your a an some few more other
  several following below are is have has know known given give gives get got gather provided to for
  help solve puzzle read carefully use all need will find out and it this that follow about them
  three four five six seven eight nine ten fifteen their on based before begin start then now can
  what who which where determine work figure answer question questions of from
  additional further complete fill chart grid table word bank with using listed presented available apply established gathered found remember remembers recall`);

/** Talk of lies, of what a word means, or of items that are shared. */
export const RULES = table(
  ["except impossible", "(?:true|correct) except(?= :|$)|the impossible (?:one|option|statement)"],
  ["if unless except or that", "^(?:if|unless|except|or) (?=.*_)|not true that$"],
  [
    "reverse descending random",
    "(?:numbered|counted|lettered|numbers)\\b.* (?:reverse|descending|random(?:ly)?)",
  ],
  [
    "backward swap trad exchang switch",
    "backwards?|(?:swapp?|trad|exchang|switch)(?:ed|es?|s|ing)? (?:\\w+ )?(?:\\w+s|around|with)",
  ],
  ["no two several more", "(?:has|have|had|owns?|got) (?:no|two|several|more than one)(?= \\w+$)"],
  [
    "false untrue liar lied fib truth kidding joking opposite herring",
    "false|falsely|untrue|liars?|lied|fib\\w*|truth\\w*|kidding|joking|opposite day|red herrings?",
  ],
  [
    "rule condition ignor disregard withdrawn void obsolete retract longer apply",
    "(?:rules?|conditions?) \\d+|ignor\\w+|disregard\\w*|withdrawn|void|obsolete|retracted|no longer (?:holds?|appl\\w+|true)|not apply",
  ],
  [
    "square grid rectangle triangle rows columns",
    "(?:in|forms?|makes?|as) an? (?:\\w+ by \\w+ )?(?:square|grid|rectangle|triangle)(?= [,:;]| of| with| and|$)|(?:two|2) (?:rows|columns)",
  ],
  [
    "lie lying",
    "(?:a|are|all|always|tells?|told|them|who|one|everyone|everybody) (?:lies?|lying)|is lying",
  ],
  [
    "guess claim prediction remark rumo",
    "(?:guess|claim|prediction|remark|rumou?r)(?:e?s)?\\b.* (?:wrong|mistaken|incorrect|true|correct|right)",
  ],
  [
    "wrong incorrect inaccurate mistaken outdated error",
    "(?=.*\\b(?:below|following|follows|above|lists?|notes?|records?|reports?)\\b).*?\\b(?:wrong|incorrect|inaccurate|mistaken|outdated|errors?)",
  ],
  [
    "incorrect wrong not",
    "(?:select|choose|pick|identify|mark) (?:\\w+ ){0,4}(?:incorrect|wrong|not (?:true|correct))",
  ],
  [
    "following these",
    "(?:one|two|three|some|half|most|\\d+) of (?:the following|these)(?: \\w+)? (?:is|are) (?:true|correct|right)",
  ],
  [
    "wrong true correct",
    "\\d+ (?:is|was) wrong|^(?:only|just|exactly) \\w+ (?:is|are) (?:true|correct)",
  ],
  ["below follow above", "(?:everything|nothing|all|none)\\b.* (?:below|follows|following|above)"],
  [
    "mean refer count swapped reversed",
    "(?:left|right|next|before|after|above|below|between|beside|or|older|younger|higher|lower|more|less|first|last|adjacent|neighbou?rs?)\\b.{0,25} (?:means?|meaning|refers?|counts? as|swapped|reversed)",
  ],
  [
    "mirror own fac back",
    "mirror(?:ed|s? (?:image|the|them))|(?:in|through) (?:a|the) mirror|(?:their|his|her|its|one 's) own (?:left|right)|fac(?:es?|ing) (?:south|you|us|outwards?|away|the (?:camera|viewer|audience))|(?:their|his|her|with) backs? to",
  ],
  [
    "may might can could not ties",
    "(?:may|might|can|could) (?:\\w+ ){0,3}(?:same|share[ds]?|more than one|tied?|repeat\\w*|none|no)|not (?:necessarily|all) (?:\\w+ )?(?:different|distinct|unique|used)|ties (?:are|were) (?:possible|allowed)",
  ],
  [
    "share tied same",
    "(?<!no )(?:two|some|both) (?:of (?:them|the \\w+) |\\w+ )?(?:share[ds]?|tied|(?:have|had|own|are|were) the same)",
  ],
);
/** Words that state a pattern, with no need to name anybody. */
export const PATTERNS = table(
  [
    "alphabet initial rhym alternat respectively ascend descend increas decreas chronolog",
    "alphabet\\w*|initials?|rhym\\w+|alternat\\w+|respectively|(?:as|de)scending|(?:in|de)creas\\w+|chronological\\w*",
  ],
  [
    "with order sex gender",
    "(?:up|down|rises?|falls?|grows?) with|listed in \\w+ order|(?:same|opposite) (?:sex|gender)",
  ],
  [
    "letter with",
    "(?:same|first|last|different|more|fewer) (?:number of )?letters?|(?:begins?|starts?|ends?|began|started) with",
  ],
  [
    "order by",
    "(?:that|this|reverse|opposite|same|listed|given) order|order (?:of|listed|given|shown)|(?:ordered|sorted|arranged|ranked|up) by",
  ],
  [
    "same differ match correspond equal namesake own",
    "(?:same|differ\\w*) (?:\\w+ ){0,4}(?:as|from(?! \\w+ to )|than)|match(?:es|ed|ing)|correspond\\w*|equals?|namesake|own (?:name|colou?r|number)",
  ],
  ["as than", "as (?:\\w+ ){1,3}as (?:its|his|her|their|the)|than (?:its|his|her|their)"],
  [
    "odd even twice sum add swapped switched exchanged",
    "(?:odd|even) (?:number\\w*(?! side|\\w)|houses?|seats?|positions?)|twice|sum|adds? up|swapped|switched|exchanged",
  ],
);

/** Talk of which way the places are numbered, or of who wins, that no bearing has accounted for. */
export const COUNTING = table(
  [
    "number first 1",
    "(?:numbered|numbering|numbers|number \\d+|is (?:\\w+ )?1|first (?:house|seat|shelf|row|floor|position))\\b.* (?:right|rightmost|top|topmost|back|highest|down|not)|(?:rightmost|top|topmost|back|(?<!on the )front|highest|not)\\b.* (?:numbered|number \\d+|is (?:\\w+ )?\\d+)",
  ],
  [
    "counted return start begin",
    "counted from|return (?:trip|journey|leg)|(?:start|begin)\\w* (?:from|at) (?:stop|station|floor|house|number) (?!1\\b)\\d+",
  ],
  [
    "fault penalt mistake error",
    "points?\\b.* for (?:\\w+ )?(?:faults?|penalt\\w+|mistakes?|errors?)",
  ],
  ["up", "up to (?:rank|level|place|position|grade|division)"],
  ["clock watch", "(?:clock|watch)\\w* (?:is|was|are|were|runs?|ran)\\b.* (?:fast|slow)"],
  [
    "underground below",
    "(?=.*\\b(?:level|floor|deck)s?\\b).*?\\b(?:underground|below (?:the )?(?:street|ground|surface))",
  ],
  [
    "low few least small",
    "(?:wins?|winners?|champion|aim|goal|object)\\b.* (?:low|lowest|few|fewest|(?<!at )least|smallest)|(?:low|lowest|few|fewest|(?<!at )least|smallest)\\b.* (?:wins?|winners?|champion)",
  ],
);
