import { describe, expect, test } from "vitest";
import { checkClues, problemsOf, read } from "./support.ts";

describe("where nothing tells the way", () => {
  checkClues(
    "name: Ada, Ben, Cy\npet: cat, dog, eel\njob: nurse, pilot, chef\ncar: Ford, Audi, Kia\nclass: yoga, judo, tap",
    `Ada washed the Ford. => Ada goes with Ford
    Ada signed up for yoga. => Ada goes with yoga
    Ada has a ticket for judo. => Ada goes with judo
    Ada has the job of a chef. => Ada goes with chef
    Ada's choice is the Ford. => Ada goes with Ford
    Ada is looking for a cat. => refused at looking
    Ada is saving for the Ford. => refused at saving
    Ada is waiting for the Audi. => refused at waiting
    Ada backed her car into the Audi. => refused at her car into the Audi
    Ada is training as a nurse. => refused at training
    Ada joined the queue for yoga. => refused at queue
    Ada has a picture of the Ford. => refused at picture
    Ada has the key to the Ford. => refused at key
    Ada owns a Ford poster. => refused at poster
    Ada's school has a cat. => refused at school
    Ada is a nurse in the play. => refused at Ada is a nurse in the play
    Ada watched judo from home on television. => refused at television`,
  );
});

describe("where the story tells it", () => {
  checkClues(
    "Three friends each baked a different cake.\nname: Ada, Ben, Cy\ncake: carrot, lemon, coffee\ntown: Ely, Rye, Ayr",
    `The lemon cake was baked by Ada. => lemon goes with Ada
    The lemon cake was made by Ada. => lemon goes with Ada
    The cake that Ada baked was the lemon. => Ada goes with lemon
    The lemon cake was eaten by Ada. => refused at eaten
    The cake that Ada ate was the lemon. => refused at ate
    The cake bought by Ada was the lemon. => refused at bought
    Ada paid for the lemon cake. => refused at paid
    Ada voted for the lemon cake. => refused at voted
    The lemon cake eater is from Ely. => refused at The lemon cake eater is from Ely`,
  );
  checkClues(
    "Each of three friends lives in a different town.\nname: Ada, Ben, Cy\ntown: Ely, Rye, Ayr\npet: cat, dog, eel",
    `Ada is from Ely. => Ada goes with Ely
    Ada lives on a farm in Ely. => Ada goes with Ely
    Ada has a flat in Ely. => Ada goes with Ely
    The cat was raised in Ely. => cat goes with Ely
    Ada went to Ely. => refused at went
    Ada teaches in Ely. => refused at teaches
    Ada has a shop in Ely. => refused at shop
    Ada has an Ely accent. => refused at accent`,
  );
});

describe("where a category's name tells it", () => {
  checkClues(
    "name: Ada, Ben, Cy\nhometown: Ely, Rye, Ayr\ndestination: Oslo, Rome, Bern\ncode name: Falcon, Viper, Moth",
    `Ada was born in Ely. => Ada goes with Ely
    Ada flew to Rome. => Ada goes with Rome
    Ada uses the code name Viper. => Ada goes with Viper
    Ada visited Ely. => refused at visited
    Ada lives in Rome. => refused at lives
    Ada takes her orders from Falcon. => refused at takes`,
  );
});

describe("where other clues tell it", () => {
  checkClues(
    "name: Ada, Ben, Cy\ntown: Ely, Rye, Ayr\ncar: Ford, Audi, Kia",
    `Ada owns the Ford. Ben drives the Audi. => Ada goes with Ford; Ben goes with Audi
    Ada owns the Ford. Ben washed the Audi. => refused at washed
    Ben washed the Audi. Ada owns the Ford. => refused at washed
    Ada owns the Ford. The Audi was repaired by Ben. => refused at repaired
    Ada lives in Ely. Ben flew to Rye. => refused at flew`,
  );
});

describe("an amount has its way too", () => {
  checkClues(
    "name: Ada, Ben, Cy\narrival: 8:00, 9:00, 10:00\nsalary: $100, $200, $300\nbirth month: April, May, June",
    `Ada came at 9:00. => Ada goes with 9:00
    Ada turned up at 9:00. => Ada goes with 9:00
    Ada earns $200. => Ada goes with $200
    Ada's job pays $200. => Ada goes with $200
    Ada left at 9:00. => refused at left
    Ada ate breakfast at 9:00. => refused at ate
    Ada saved $200. => refused at saved
    Ada spends more than Ben. => refused at spends
    Ada has a $200 watch. => refused at watch
    Ada's rent is higher than Ben's. => refused at rent
    Ada's party is in May. => refused at party`,
  );
  checkClues(
    "name: Ada, Ben, Cy\nday: Monday, Tuesday, Wednesday",
    `Ada left on Monday. Ben flew on Tuesday. => Ada goes with Monday; Ben goes with Tuesday
    Ada arrived on Monday. Ben left on Tuesday. => refused at left`,
  );
});

describe("a comparison of something that no category measures", () => {
  checkClues(
    "name: Ada, Ben, Cy\nfish: 2, 4, 6\nyears of service: 1, 3, 5",
    `Ada caught more fish than Ben. => Ben is less than Ada (fish)
    Ada caught bigger fish than Ben. => refused at bigger fish than Ben
    Ada is 2 years older than Ben. => refused at 2 years older than Ben
    Ada has more fish to go than Ben. => refused at than`,
  );
  checkClues(
    "hotel: Alp, Bay, Cove\nprice: $10, $20, $30\ndistance from beach: 100 m, 200 m, 300 m",
    `Alp is closer to the beach than Bay. => Alp is less than Bay (distance from beach)
    Alp is closer to the station than Bay. => refused at closer to the station than Bay`,
  );
  checkClues(
    "name: Ada, Ben, Cy\nhouse: 1, 2, 3",
    `Ada lives next to Ben. => Ada is 1 away from Ben (house)
    Ada works next to Ben. => refused at works`,
  );
});

describe("an item's word in an idiom", () => {
  const board =
    "name: Ada, Ben, Cy\nbird: owl, wren, lark\ncup: small, medium, large\noffice: judge, mayor, clerk";
  test.each([
    "Ada is a night owl.",
    "Ada made small talk.",
    "Ada is a good judge of character.",
    "Ada's age is a lark.",
    "The owl's friend is the mayor.",
  ])("%s is refused", (clue) => expect(problemsOf(`${board}\n\n1. ${clue}`)).toHaveLength(1));
});

describe("what the owners do to each other's items", () => {
  checkClues(
    "Each chef cooked one dish and judged the other two.\nchef: Ada, Ben, Cy\ndish: curry, paella, risotto",
    `Ada cooked the curry. => Ada goes with curry
    Ada judged the curry. => refused at judged
    Ada got the curry. => refused at got`,
  );
});

describe("an amount that is shown to be a person's", () => {
  checkClues(
    "name: Ada, Ben, Cy\nage: 12, 14, 16\nplace: first, second, third",
    `Ada's bike is older than Ben's. Ben is 14. => refused at bike
    Ada crossed the line before Ben. => Ada is before Ben (place)
    Ada signed up before Ben. => refused at signed`,
  );
});

describe("a number that is of something else", () => {
  checkClues(
    "name: Ada, Ben, Cy\neggs: 2, 3, 4\npages: 100, 200, 300\nprice: $10, $20, $30",
    `Ada has 3 eggs. => Ada goes with 3
    Ada is 3 years old. => refused at old
    Ada has a map on page 200. => refused at 200
    Ada never reached 200 pages. => refused at Ada never reached 200 pages`,
  );
});

test("a story that says what a category is of is not passed over", () => {
  const text =
    "The colors are those of the cars.\nname: Ada, Ben\ncolor: red, tan\n\n1. Ada wears red.";
  expect(read(text).puzzle.unread).toHaveLength(1);
});

test("a declared verb suits any way", () => {
  const text = "name: Ada, Ben\ncar: Ford, Audi\nwashed = goes with\n\n";
  expect(read(`${text}Ada owns the Ford.\nBen washed the Audi.`).puzzle.clues).toHaveLength(2);
});

test("two people who are in no category are not taken for one", () => {
  const board = "day: Monday, Tuesday, Friday\ntown: Ely, Rye, Ayr\n\n";
  const one = "1. On Monday Hana went to Ely.\n2. On Friday Hana didn't go to Rye.";
  expect(read(board + one).puzzle.clues).toHaveLength(2);
  const [{ message }] = problemsOf(board + one.replace("Friday Hana", "Friday Tom"));
  expect(message).toContain('both "Hana" and "Tom"');
});

describe("a story that speaks of a measured category", () => {
  const outcomeOf = (story) => {
    const text = `${story}\n\nname: Ada, Ben, Cy\nstop: 1, 2, 3\n\n1. Ada got on before Ben.`;
    if (problemsOf(text).length > 0) return "rule";
    return read(text).puzzle.unread ? "fact" : "scenery";
  };
  test.each([
    ["A bus calls at three stops.", "scenery"],
    ["Each got on at a different stop.", "scenery"],
    ["The stops are listed on a sign.", "scenery"],
    ["One stop three friends got on.", "scenery"],
    ["Stop 2 was closed for repairs.", "fact"],
    ["The stops come in an unusual sequence.", "fact"],
    ["The bus ran down the stops in reverse.", "rule"],
  ])("%s is %s", (story, role) => expect(outcomeOf(story)).toBe(role));
});
