// The verbs that tie an item to its owner, by what each may be followed by.

import { stem } from "./stems.ts";
import { remembered, wordsOf } from "./words.ts";

/**
 * "have" takes any item as its object, and "do" any that is not of a kind with verbs of its own.
 * "happen" reaches an item through a preposition, or takes an amount: what is sold or sent is
 * not had. "stay" is the same, but has no passive, so that "by" after it means "near".
 */
export type VerbClass = "have" | "do" | "happen" | "stay";

const CLASSES: Readonly<Record<VerbClass, ReadonlySet<string>>> = {
  have: wordsOf(`have own keep hold possess like love enjoy prefer favor favour adore get receive
    win buy purchase pick choose select take bring use award assign name call surname title`),
  do: wordsOf(`
    absorb accept accessorize accommodate accomplish accumulate ace achieve acquire activate
    adapt add adjust administer administrate admire adopt adorn advertise advise affix air align
    alter amass amplify analyse analyze anchor animate annotate announce answer apply appraise
    apprehend archive argue arrange arrest ascend assemble assess attach attain attempt attend
    attract attribute audit augment author authorize autograph average back bag bake balance
    bandage bank barbecue baste bat battle beach bear become begin bend bet beta bid bind blanch
    bleach blend blow board boast boil bolt book boot borrow bottle bounce bowl braid braise
    brand brandish breed brew broadcast broil broker browse brush buckle budget buff build bundle
    burn bury butter calculate calibrate canoe captain capture caramelize carbonate caress carry
    cart carve cash cast catalog catalogue catch cater celebrate cement chair chalk champion
    channel chant charge chart charter chase chauffeur cherish chew chisel chop choreograph
    chronicle churn circle circulate cite claim clasp classify clean climb clinch clip clock
    clutch coach coat coax cobble code coin collate collect colonize color colour comb combat
    command commemorate commission commit compile complete compose comprise conceal conceive
    concoct conduct configure conjure connect conquer conserve constitute construct consume
    contain contract contribute control convey cook coordinate copyright corral cost counsel
    count cover crack cradle craft crank crave create credit crew crimp crochet croon crop cross
    cruise crumble crunch cuddle cue cultivate culture curate cure curl customize cut cycle dab
    dance dangle darn debate debug decant decipher decode decorate deduce defend define deliver
    demo demonstrate depict deploy descend describe design designate detect detonate develop
    devise devote devour diagnose dice dictate dig digitize dip direct discover discuss dispense
    display dissect distill do dock document dollop don doodle dose douse download draft drape
    draw dredge dribble drill drink drive drizzle drum dry dub dunk dust dye earmark earn eat
    edit elect embed embellish emboss embroider emcee emit employ enact enamel enclose endorse
    engineer engrave enhance enlarge enter entertain entitle erect escort establish estimate etch
    evaluate examine excavate execute exhibit exhume expand expend experience explain explore
    fabricate facilitate fancy farm fashion fasten feature feed ferment ferry fetch field fight
    fill fillet film finalize find fingerprint finish fire fish fit fix flash flaunt flavor
    flavour fletch fling flip float fluff fly fold forage ford forecast forge form formalize
    formulate foster found frame freeze frequent frizz frost fry fund furnish fuse gain garner
    garnish gather generate gild glaze glimpse glue gobble govern grab grade grasp grate
    greenlight greet grill grind grip groom gross grow guard guide gulp gut hack hammer handcraft
    handle hang harbor harness harvest hatch haul haunt hawk head headline headquarter heal heat
    helm hem herd hew hide highlight hike hire hoist hone hook host house hum hunt hurdle hurl
    ice identify ignite illuminate illumine illustrate immortalize impersonate implement
    improvise include incubate infuse inhabit inherit initiate inject ink inoculate inscribe
    insert inspect install instruct interpret interview introduce invade invent investigate
    invoice involve iron isolate itemize join jot judge juggle jump kayak kennel kick kindle
    knead knit knot label lace lacquer ladle laminate land lasso lather launch lay layer lead
    learn lease lecture lend letter lick lift light load lob locate lock log lug macrame maintain
    make man manage manufacture map marinate market marshal mash massage master measure medicate
    melt memorize mend mention mentor milk mime mine mix model moderate modify mold monitor mop
    mould mount mow munch nab nail narrate navigate need negotiate net nibble nickname nominate
    notch notice number nurse nurture observe obtain occupy offer officiate oil open operate
    orbit orchestrate order organise organize outline output overhaul oversee owe pack package
    pad paddle paint pan parade pass paste patch patent patrol pave pay pedal peddle peel pen
    pepper perch perfect perform perfume peruse pet photograph pick pickle picture pilot pin
    pinpoint pioneer pipe pitch plait plan plane plant plaster play pleat plot plough plow pluck
    plug plunder poach poke polish poll pop portray pose position pot pound pour practice
    practise predict premiere prep prepare prescribe present preside press prevent prime print
    probe process procure produce profile program promote proofread prop propose prosecute
    protect provide prune publish puff pull pulverize pump punt puree pursue push put quaff
    quarry quilt quiz quote race rack raft raise rake range rate reach read reap rear rebuild
    recite recommend record recount recover recreate recruit redecorate redesign redo reel
    referee refill refine refinish refurbish register regulate rehearse reign reinforce
    rejuvenate relate release relieve relish remix remodel render renew renovate rent repaint
    repair replace replant replicate report represent reprint reproduce request require rescue research
    reserve resole restock restore retell retrieve reupholster revamp reveal review revise revive
    rewire rework rewrite ride rig ring rinse rivet roam roast rock roll rope row rub rule run
    rustle saddle sail salvage sample sand saute save savor savour saw scale scan scatter
    schedule scoop score scout scratch screen screw scribble scrub scull sculpt seal sear season
    secure see seek select sequence serenade serve service sew shake shape sharpen shave shear
    shed shell shelter shepherd shine shoe shoot shoulder shovel show showcase shuck shuffle sift
    sight sign simmer sing sip sizzle skate sketch skewer ski skim skipper slather sled slice
    sling slot slurp smear smelt smoke smooth smuggle snack snag snap snare snip soak solder
    solve sort sound sow span speak spear spearhead specify spell spend spice spike spin splice
    sponsor spoon sport spot spotlight spray spread sprinkle sprout squeeze stable stack staff
    stage stain stamp staple star start steal steam steer stencil stew stick stir stitch stock
    straighten strap stream strike string strum study stuff style submit suffer suggest summit
    summon supervise supply support surf survey sweep swim swing swirl synthesize tabulate tack
    tackle tag tailor tally tame tan tap tape target task taste teach televise tell tend test
    thatch thread thresh throw tile tint tip toast toot top toss total tote tour tow trace track
    train transcribe translate transmit transplant trap travel traverse trawl treasure treat trek
    trill trim truss try tuck tug tune tutor tweet twirl twist type uncover undergo undertake
    unearth unfurl unload unlock unpack unravel unroll untangle unveil unwrap upgrade upholster
    upload usher utilize vaccinate vacuum value varnish verify videotape view visit voice wager
    walk waltz want warble warm wash watch water wave wax wear weave weed weigh weld wheel whip
    whisk whistle whiten whittle wield wind wipe wire witness wrangle wrap write yield yodel`),
  happen: wordsOf(`
    accompany accredit address admit affiliate afflict age air allocate allot anchor appoint
    approve archive arm ask assail auction base beach bedeck beleaguer berth beset bestow bill bind
    birth blanket bother bottle broadcast buffet bury carpet cast center certify charter christen
    cloak close clothe coat commemorate commission concentrate concern confirm consecrate consign
    construct cross crown date declare decorate dedicate delight deliver depart deploy deposit
    derive destine disguise dispatch dispense distribute dock donate drench dress earmark elect
    encase encrust end endow engage enrol enroll enshrine entrust envelop equip erect escort
    export extract ferry festoon file finance fine focus form frequent fuel garb gift give greet
    hang hatch hear heat hit honor honour house immortalize import inaugurate incorporate induct
    infest inherit inspire install insure intend interest introduce invest issue kit knight lash
    leave license list locate mail mark marry mean menace mine mint moor mount move nestle occupy
    ordain outfit overrun park patent pelt perch pester place plague post power price put queue
    rank rate recognise recognize register return reward route scent screen seat seed sell send
    set shelve ship shroud sink situate slate soak source specialise specialize spin stable stage
    stamp stash station steep stock store stow strand stream swathe tag tax tether theme time
    torment transfer transport treat trouble tuck turn unveil upholster value visit work wreck`),
  stay: wordsOf(`
    act alight amble amount appear apprentice arrive bask bathe belong bike bloom blossom bowl
    box breakfast brunch camp canter caper chat clamber come commence commute compete complain
    conclude convene cruise dabble dash dawdle deal debut die dine disembark dive doze drift dwell
    embark emerge emigrate enlist erupt escape exercise expire extend fall feast fence fish flee
    flourish flow flower forage frolic function gallop gather gaze glide go golf graduate graze
    grow hail happen hatch help hibernate hike holiday honeymoon hover hurry idle immigrate
    intern jog journey kneel labor labour last laze lecture lie linger listen live loaf lodge
    loiter lounge lunch lurk major march mature meander meditate meet migrate nap nest occur
    officiate opt originate paddle participate peak phone picnic potter prance premiere prowl
    qualify queue race ramble rank read recline relax relocate remain reside resume retail retire
    ripen rise romp roost rush saunter scamper scramble scurry settle shop sit skate ski skid
    skydive sleep slumber snack snooze snorkel sojourn spar speak sprint stand start stay stretch
    stride stroll strut study sunbathe surf swim talk telephone testify thrive tinker toil touch
    tower travel trek trot trudge vacation volunteer vote wade wait wander winter wrestle write`),
};

/** Verbs of several words that mean "has". Only the first word is inflected. */
const PHRASAL_VERBS: readonly (readonly string[])[] = `
  belt out|blast off|book in|bring along|bring back|bring down|bring home|bring in|bring out|bring over
  call in|care for|carry off|carry out|check in|check into|check out|chip in|clean up|clock in
  come across|come along|come away with|come back|come by|come down|come home|come in|come out
  come over|come up with|cook up|date back|decide on|dig into|dig up|dive down|do so|draw up
  dream up|dress up|drive off|drop by|drop off|end up|end up with|finish up|fix up|fly out
  fork out|get back|get home|get in|get off|get on|get out|get there|get through|get up|go away
  go back|go down|go extinct|go for|go gold|go home with|go in|go live|go missing|go off|go on to|round off|finish off
  go online|go out|go platinum|go public|go through|go up|go viral|go with|gobble up|grow up
  hand in|hand out|have on|head home|head off|head out|head up|help out|hold down|kick off
  knock down|leave behind|lift off|line up|look after|make it|make it back|make it home
  make off with|make plans|max out|move house|move in|move out|open up|opt for|pass through
  pay out|phone in|pick out|pick up|plan ahead|plump for|pop in|pour out|pull in|pull out
  put aside|put away|put down|put in|put on|put out|put together|put up|rack up|reach for|ride in
  ring in|ring up|roll out|send out|send up|serve up|set aside|set down|set foot|set free|set off
  set out|set sail|set up|settle down|settle for|settle on|shell out|ship out|show around
  show off|show up|sign for|sign on|sign out|sign up|sit down|snap up|start off|start out
  start up|stay up|stop by|stop off|take along|take away|take down|take home|take in|take off
  take office|take on|take out|take over|take part|take place|take up|team up|tee off|think up
  tie the knot|top out|touch down|treat herself to|treat himself to|try on|try out|tuck away
  tie up|tuck into|turn in|turn on|turn out|turn up|wake up|walk away with|walk off with|walk out with
  weigh in|whip up|wind up|wind up with|work out|wrap up|write up`
  .trim()
  .split(/\||\n\s*/)
  .map((phrase) => phrase.split(" "));

/** Kinds of category with verbs of their own: who sees or draws a cat does not have it. */
const KINDS: readonly (readonly [names: ReadonlySet<string>, verbs: ReadonlySet<string>])[] = (
  [
    ["pet", "raise breed rear adopt rescue walk train"],
    [
      "drink beverage",
      "drink sip order request serve pour sell brew make gulp quaff slurp savor savour",
    ],
    [
      "food fruit meal lunch dinner snack",
      "eat order request want serve sell cook bake make prepare grow contain include add devour gobble grab munch nibble pack savor savour",
    ],
    ["cigar cigarette", "smoke"],
    [
      "sport",
      "play practise practice compete do coach cover host train participate specialize design",
    ],
    ["instrument", "play practise practice study learn perform"],
  ] as const
).map(([names, verbs]) => [wordsOf(names), wordsOf(verbs)]);

export const LIKING = wordsOf("like love enjoy prefer adore favor favour");

const IRREGULAR = new Map(
  `bear:bore become:became begin:began,begun bend:bent bind:bound birth:born blow:blew,blown
  breed:bred bring:brought build:built buy:bought catch:caught choose:chose,chosen come:came
  dig:dug dive:dove do:does,did,done draw:drew,drawn drink:drank,drunk drive:drove,driven
  dwell:dwelt eat:ate,eaten fall:fell feed:fed fight:fought find:found flee:fled fly:flew,flown
  break:broke,broken forget:forgot,forgotten lose:lost tear:tore,torn
  get:got,gotten give:gave,given go:goes,went,gone grow:grew,grown hang:hung have:has,had
  hear:heard hide:hid,hidden hold:held keep:kept lay:laid lead:led learn:learnt leave:left
  lend:lent lie:lies,lay,lying light:lit make:made mean:meant meet:met know:knew,known oversee:oversaw,overseen pay:paid
  redo:redid,redone ride:rode,ridden run:ran see:saw,seen seek:sought sell:sold send:sent sew:sewn shake:shook,shaken shoot:shot
  show:shown sing:sang,sung sink:sank,sunk sit:sat sleep:slept speak:spoke,spoken spell:spelt
  sow:sown mow:mown freeze:froze,frozen ring:rang,rung spend:spent spin:spun stand:stood steal:stole,stolen stick:stuck strike:struck sweep:swept
  swim:swam,swum take:took,taken teach:taught tell:told think:thought throw:threw,thrown
  undergo:underwent,undergone undertake:undertook,undertaken wake:woke wear:wore,worn
  weave:wove,woven win:won wind:wound write:wrote,written`
    .split(/\s+/)
    .flatMap((entry) => {
      const [base, forms] = entry.split(":");
      return forms.split(",").map((form) => [form, base] as const);
    }),
);

/** The plain forms that a word may be an inflection of, itself among them. */
export function basesOf(word: string): string[] {
  const irregular = IRREGULAR.get(word);
  if (irregular !== undefined) return [irregular, word];
  const ending = /(?:ing|ed|es|(?<!s)s)$/.exec(word);
  if (ending === null || ending.index < 2) return [word];
  const root = word.slice(0, ending.index);
  const single = root.at(-1) === root.at(-2) ? [root.slice(0, -1)] : [];
  return [word, `${root}e`, root, root.replace(/i$/, "y"), ...single];
}

/** The stems of all of a verb's forms: those of "write", "wrote" and "written". */
export const stemsOf = remembered((word): readonly string[] => {
  const base = IRREGULAR.get(word) ?? verbOf(word)?.base ?? word;
  const forms = [...IRREGULAR].flatMap(([form, own]) => (own === base ? form : []));
  return [
    word,
    base,
    ...forms.filter((form) => !/^(?:left|lay|bound|born|saw|lies)$/.test(form)),
  ].map(stem);
});

export const verbOf = remembered((word): { base: string; class: VerbClass } | undefined => {
  for (const base of basesOf(word)) {
    for (const name of ["have", "do", "happen", "stay"] as const) {
      if (CLASSES[name].has(base)) return { base, class: name };
    }
  }
  return undefined;
});

/** The verbs of several words that may begin with this one. */
export const phrasalVerbsOf = remembered((word) => {
  const bases = basesOf(word);
  return bases.flatMap((base) => PHRASAL_BY_FIRST.get(base) ?? []);
});

const PHRASAL_BY_FIRST = new Map<string, (readonly string[])[]>();
for (const phrase of PHRASAL_VERBS)
  PHRASAL_BY_FIRST.set(phrase[0], [...(PHRASAL_BY_FIRST.get(phrase[0]) ?? []), phrase]);

/** Whether a word can begin a description, as "built" does in "the jet built by Ada". */
export function isParticiple(word: string): boolean {
  return (
    /(?:ed|ing)$|^(?:set|put|run|read|cut|cast|beaten|bound|outbid|outsold|outspent)$/.test(word) ||
    (IRREGULAR.has(word) && !isPast(word))
  );
}

export function isPastTense(word: string): boolean {
  return word.endsWith("ed") || (IRREGULAR.has(word) && !word.endsWith("s"));
}

function isPast(word: string): boolean {
  return /s$|^(?:had|did|chose|took|ate|drank|wrote|wore|sang|ran|saw|went|came|gave|forgot|tore)$|ew$|o[dvk]e$/.test(
    word,
  );
}

/** The verbs of a category that is named by one of these words, if it is of such a kind. */
export function verbsOfKind(words: readonly string[]): ReadonlySet<string> | undefined {
  return KINDS.find(([names]) => words.some((word) => names.has(word.replace(/s$/, ""))))?.[1];
}
