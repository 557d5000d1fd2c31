// Everyday kinds of item, by which a category can be told that no line lists.

import { remembered, wordsOf } from "./words.ts";

const KINDS = Object.entries({
  color: `red green blue yellow white black ivory orange purple pink brown gray grey violet teal tan
    beige silver gold golden maroon navy turquoise crimson scarlet indigo magenta cyan lavender cream`,
  pet: `dog cat bird fish horse zebra fox snail rabbit hamster parrot turtle tortoise snake lizard
    goldfish canary mouse mice rat ferret gerbil pony goat sheep pig cow donkey monkey frog toad spider
    iguana puppy kitten budgie parakeet pigeon duck chicken hen goose geese owl eel llama camel bear
    tiger lion wolf elephant giraffe butterfly bee hedgehog squirrel gecko crocodile alpaca armadillo badger bat beagle beaver
    bulldog cheetah chimp chinchilla cockatoo crow dolphin dove eagle falcon gorilla hawk hippo kangaroo
    koala leopard lemur macaw meerkat newt octopus ostrich otter panda peacock penguin poodle python
    raven rhino salamander seal shark sloth spaniel swan tapir tarantula terrier walrus whale`,
  drink: `tea coffee milk water beer wine juice cola soda cocoa lemonade cider whisky whiskey vodka
    rum gin champagne chamomile darjeeling oolong rooibos coke espresso latte cappuccino mocha ale lager stout brandy sherry`,
  sport: `football soccer tennis golf baseball basketball hockey cricket rugby volleyball swimming
    polo squash badminton billiards chess cycling running skiing boxing rowing sailing fishing fencing skating surfing climbing bowling`,
  fruit: `apple apricot banana blackberry blueberry cherry grape grapefruit kiwi lemon mango melon
    papaya peach pear pineapple plum raspberry strawberry watermelon`,
  food: `bagel burger burrito chili curry dumpling hamburger lasagna noodle omelet omelette pancake
    pasta pizza risotto salad sandwich sausage soup spaghetti steak stew sushi taco waffle`,
  subject: `alchemy algebra archaeology astrology astronomy biology botany calculus chemistry economics
    geography geology geometry history literature math mathematics maths philosophy physics
    psychology sociology statistics zoology`,
  vehicle: `bicycle bike bus canoe car ferry kayak motorbike motorcycle plane raft scooter subway taxi
    train tram`,
  location: `alabama alaska amsterdam argentina arizona arkansas athens atlanta australia austria
    belgium berlin boston brazil california cairo canada chicago chile china colorado connecticut cuba
    dallas delaware denmark denver detroit dublin egypt england finland florida france germany greece
    hawaii houston iceland idaho illinois india indiana iowa ireland italy japan kansas kentucky kenya
    korea lisbon london louisiana madrid maine maryland mexico miami michigan minnesota missouri montana
    morocco moscow nebraska nepal nevada norway ohio oklahoma oregon oslo paris peru poland portugal
    prague rome russia scotland seattle spain sweden switzerland tennessee texas thailand tokyo
    toronto utah vermont vienna vietnam wales wisconsin wyoming`,
  genre: `biography comedy documentary drama fantasy horror memoir mystery romance thriller
    western`,
  pastry:
    "brownie cookie croissant cupcake donut doughnut eclair macaron muffin scone strudel tart",
  instrument:
    "piano violin guitar flute drum cello trumpet harp clarinet saxophone oboe trombone tuba",
}).map(([name, words]) => [name, wordsOf(words)] as const);

/** The category that each of these verbs takes its object from. */
const OBJECTS = new Map(
  Object.entries({
    drink: "drink",
    smoke: "smoke",
    eat: "food",
    drive: "car",
    study: "subject",
    teach: "subject",
    grow: "plant",
  }),
);

/** The usual name for a category that holds a word. */
export const kindNamed = remembered((word): string | undefined => {
  const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return KINDS.find(([, words]) => forms.some((form) => words.has(form)))?.[0];
});

/** Whether it is a word for a whole kind, such as "animal". */
export function isKindName(word: string): boolean {
  const single = word.replace(/s$/, "");
  return (
    /^(?:animal|beverage|job|country|name)$/.test(single) || KINDS.some(([name]) => name === single)
  );
}

export function kindTakenBy(verb: string): string | undefined {
  return OBJECTS.get(verb);
}
