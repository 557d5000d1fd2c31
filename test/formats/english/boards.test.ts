import { describe, expect, test } from "vitest";
import { count, solve } from "../../../src/index.ts";
import { categories, checkBoards, NAMES, problemsOf, readings } from "./support.ts";

describe("numbers that are not in the order of what they tell", () => {
  checkBoards(`
    temperature: 5 below, 10 below, 15 below | Ada's temperature is the lowest. => refused at lowest
    score: 1 under par, 2 under par, 3 under par | Ada has the lowest score. => refused at lowest
    arrival: 5 minutes early, 10 minutes early, 15 minutes early | Ada arrived first. => refused at first
    days before the fair: 1, 2, 3 | Ada shopped first. => refused at first
    depth: -10 m, -20 m, -30 m | Ada dived the deepest. => Ada goes with -30 m
    year: BC 500, BC 400, BC 300 | Ada's year is the earliest. => Ada goes with BC 500
    century: 3rd century BC, 2nd century BC, 1st century BC | Ada's century is the earliest. => Ada goes with 3rd century BC
    All the dates are BC. ; year: 1500, 1400, 1300 | Ada's year is the earliest. => refused at earliest
    year: 98, 99, 00, 01 | Ada graduated first. => refused at first
    date: 28th, 30th, 1st, 3rd | Ada arrived last. => refused at last
    time: 11, 12, 1, 2 | Ada arrived first. => refused at first
    height: 5.9, 5.10, 5.11 | Ada is the tallest. => refused at tallest
    price: €950, €1.500, €2.000 | Ada paid the most. => refused at most
    division: 1, 2, 3 | Ada plays in a higher division than Ben. => refused at in a higher division than Ben
    gear: 1st, 2nd, 3rd | Ada is in the highest gear. => Ada goes with 3rd
    year: Year 7, Year 8, Year 9 | Ada is a year ahead of Ben. => refused at a year ahead of Ben
    year: Year 7, Year 8, Year 9 | Ada is in the highest year. => Ada goes with Year 9
    position: 1, 2, 3 | Ada is in a higher-numbered position than Ben. => Ben is before Ada (position)
    anniversary: 10th, 20th, 25th | Ada married first. => refused at first
    medal: bronze < silver < gold | Ada finished before Ben. => refused at before Ben
    place: 2nd, 5th, 6th, 9th | Ada finished in the top three. => Ada goes with 2nd
    house: 2, 4, 6 | Ada lives in the second house. => Ada goes with 2 | Ada goes with 4
    size: 8, 10, 12, 14 | Ada's is two sizes larger than Ben's. => Ben is 2 less than Ada (size) | Ben is 4 less than Ada (size)
    degrees below zero: 5, 10, 15 | Ada's is the coldest. => refused at coldest
    years married: 5, 10, 15 | Ada married first. => refused at first
    year: Year 7, Year 8, Year 9 | Ada was born first. => refused at first
    starting position: 1, 2, 3 | Ada won. => refused at Ada won
    wife's age: 30, 32, 34 | Ada is older than Ben. => refused at older than Ben
    place: winner, third, fourth | Ada finished two places ahead of Ben. => Ada is 2 places before Ben (place)
    score: highest, second highest, lowest | Ada scored more than Ben. => Ben is less than Ada (score)`);
});

describe("units that do not convert", () => {
  checkBoards(`
    salary: 40K, 50K, 60K | Ada earns less than $55,000. => refused at $55,000
    weight: 10 stone, 11 stone, 12 stone | Ada is 2 pounds heavier than Ben. => refused at 2 pounds heavier than Ben
    weight: 10 stone, 11 stone, 12 stone | Ada is 2 stone heavier than Ben. => Ben is 2 lighter than Ada (weight)
    height: 150, 160, 170 | Ada is over 1.55 m tall. => refused at Ada is over 1.55 m tall`);
});

describe("the clock and the calendar", () => {
  checkBoards(`
    time: 1:00, 1:30, 12:00, 12:30 | Ada arrived first. => Ada goes with 12:00
    time: 9:00, 1:00, 10:30, 2:30 | Ada arrived first. => refused at first
    time: 7:00, 7:30, 8:00 pm | Ada arrived an hour before Ben. => Ada is 60 minutes before Ben (time)
    time: 01:00, 02:00, 10:00, 11:00 | Ada arrived first. => Ada goes with 01:00
    time: 6:00, 12:00, 7:00 pm | Ada arrived first. => Ada goes with 6:00
    time: 9:00 am, 11:00, 1:00, 3:00 | Ada arrived first. => Ada goes with 9:00 am
    time: 7:00 pm, 7:30, 8:00 | Ada arrived first. => Ada goes with 7:00 pm
    time: 9:00, 12:00, 3:00, 6:00 | Ada arrived first. => refused at first
    time: 8 am, noon, 4 pm, midnight | Ada arrived first. => Ada goes with 8 am
    Three friends ran a race. ; time: 1:05, 11:20, 12:10 | Ada finished first. => Ada goes with 1:05
    Three friends ran a mile. ; time: 5:45, 6:10, 7:50 | Ada finished more than a minute before Ben. => refused at more than a minute before Ben
    Three friends ran a race. ; time: 3:45, 4:20, 5:10 | Ada was the fastest. => refused at fastest
    month: December, February, January | Ada went first. => refused at first
    Each had a test in one week of the school year. ; day: Wednesday, Monday, Tuesday | Ada went first. => refused at first
    day: Thursday, Friday, Monday, Tuesday | Ada visited first. => refused at first
    Each made one trip in the school year. ; month: September, December, March, June | Ada went first. => refused at first
    Each made one trip in the school year. ; month: January, May, September | Ada went first. => refused at first
    length: 3 minutes, 4 minutes, 5 minutes | Ada opened the show. => refused at Ada opened the show`);

  test("0930 is half an hour before 1000", async () => {
    const text = "name: Ada, Ben\ntime: 0930, 1000\n\nAda came 30 minutes before Ben.";
    expect(await count({ text, file: "p.txt" })).toBe(1n);
  });
});

describe("which order is the row", () => {
  checkBoards(`
    lane: 1, 2, 3 ; position: 1st, 2nd, 3rd | Ada ran in the lane next to Ben's. => refused at next to Ben's
    Three friends have lockers in a row. ; locker: 1, 2, 3 ; house number: 10, 20, 30 | Ada's locker is left of Ben's. => Ada is less than Ben (locker)
    Three friends sit in a row. ; house number: 12, 25, 31 | Ada sits left of Ben. => Ada is somewhere left of Ben
    Three friends sit on a bench. ; locker: 1, 2, 3 | Ada sits left of Ben. => refused at left of Ben
    Three houses stand in a row. ; address: 10, 12, 14 | Ada lives left of Ben. => (Ben goes with 12; Ada goes with 10), or (Ben goes with 14; Ada goes with 10 or 12)
    Three friends sit in a row. ; place: 1, 2, 3 | Ada sits left of Ben. => Ada is before Ben (place)
    Three friends sit in a row. ; seat: A1, A2, A3 | Ada sits left of Ben. => refused at left of Ben
    Three rooms stand in a row. ; room: I, II, III | Ada is left of Ben. => refused at left of Ben
    Three cars are parked in a row. ; car number: 7, 12, 23 ; position: 1, 2, 3 | Ada is on the far left. => Ada goes with 1
    Three cars are parked in a row. ; doors: 2, 3, 4 | Ada is on the far left. => Ada goes with house 1
    Three friends sit in a row. ; race position: 1, 2, 3 | Ada is on the far left. => Ada goes with house 1
    Three bakers stand in a row after the contest. ; place: 1st, 2nd, 3rd | Ada is on the far left. => Ada goes with house 1
    Three friends live on a street of five houses. ; pet: cat, dog, eel | Ada lives left of Ben. => refused at left of Ben
    Four friends left a round table and lined up. ; pet: cat, dog, eel, fox | Ada is next to Ben. => refused at next to Ben
    Four friends sit in a half circle. ; pet: cat, dog, eel, fox | Ada is next to Ben. => Ada is next to Ben
    Four friends sit around the tree. ; pet: cat, dog, eel, fox | Ada is next to Ben. => refused at next to Ben
    Three friends sit in a row of four seats. ; pet: cat, dog, eel | Ada sits next to Ben. => refused at next to Ben
    Three friends live on floors 2 to 4. ; pet: cat, dog, eel | Ada lives on the third floor. => refused at third
    Three friends sit in a row after a race. ; pet: cat, dog, eel | Ada finished ahead of Ben. => refused at ahead of Ben
    Three friends live on different floors. ; position: 1, 2, 3 | Ada lives above Ben. => refused at above Ben
    metal: gold, silver, bronze | Ada finished ahead of Ben in the race. => refused at ahead of Ben in the race
    rent: $400, $500, $600 | Ada earns more than Ben. => refused at earns
    rent: $400, $500, $600 | Ada pays more than Ben. => Ben is less than Ada (rent)
    Three friends arrived at a party. ; pet: cat, dog, eel | Ada left last. => refused at last`);

  test.each([
    ["sit around the dining room table", 4n],
    ["sit at an oval table", 4n],
    ["sit in a big circle", 4n],
    ["sit around a large, wooden table for the third year in a row", 4n],
    ["are in a knitting circle live side by side", 12n],
  ])("four who %s", async (story, solutions) => {
    const text = `Four friends ${story}.\nname: ${NAMES.join(", ")}\n\n1. Ada is next to Ben.`;
    expect(await count({ text, file: "p.txt" })).toBe(solutions);
  });
});

describe("a row that is counted backwards", () => {
  checkBoards(`
    The rooms are lettered C to A from left to right. ; room: A, B, C | Ada is on the far left. => Ada goes with C
    The houses are numbered from left to right as 3, 2 and 1. ; house: 1, 2, 3 | Ada is on the far left. => Ada goes with 3
    From left to right, the houses are numbered 3, 2, 1. ; house: 1, 2, 3 | Ada lives left of Ben. => refused at From left to right, the houses are numbered 3, 2, 1.
    The lockers are labeled B, A and C from left to right. ; locker: A, B, C | Ada is left of Ben. => refused at The lockers are labeled B, A and C from left to right.
    The houses run right to left. ; house: 1, 2, 3 | Ada lives left of Ben. => refused at The houses run right to left.
    The house numbers decrease from left to right. ; house: 1, 2, 3 | Ada lives left of Ben. => refused at The house numbers decrease from left to right.
    The 3 houses stand from left to right, numbered 1 to 3. ; house: 1, 2, 3 | Ada is on the far left. => Ada goes with 1
    The houses are numbered from left to right, so house 3 is far from house 1. ; house: 1, 2, 3 | Ada is on the far left. => Ada goes with 1
    House 1 is the one on the right. ; house: 1, 2, 3 | Ada is on the far left. => Ada goes with 3
    score (lowest wins): 70, 72, 74 | Ada won. => refused at score (lowest wins)
    room (right to left): A, B, C | Ada is left of Ben. => refused at room (right to left)
    floor (top to bottom): 3, 2, 1 | Ada lives on the top floor. => Ada goes with 3
    day (in order): Monday, Tuesday, Friday | Ada came first. => Ada goes with Monday
    shelf (top to bottom): 1, 2, 3 | Ada has the top shelf. => refused at shelf (top to bottom)
    house (left to right): 3, 2, 1 | Ada lives left of Ben. => refused at house (left to right)
    house (left to right): 1, 2, 3 | Ada lives left of Ben. => Ada is less than Ben (house (left to right))
    color (from the left): red, tan, blue | Ada is red. => refused at color (from the left)`);
});

describe("lists in the story", () => {
  const CLUES = "\n\n1. Ada is not Ben.\n2. Cy is not Ada.";

  test.each([
    ["They found coins from 1300 BC, 1200 BC and 1100 BC.", "1300 BC, 1200 BC, 1100 BC"],
    ["They live on floors 2 to 4.", "2, 3, 4"],
    ["Each is from a different town: Ely, Stoke on Trent and York.", "Ely, Stoke on Trent, York"],
  ])("%s", (story, items) => {
    expect(categories(`Ada, Ben and Cy are friends. ${story}${CLUES}`)[1]).toContain(`: ${items}`);
  });

  test("the first item keeps all its words", () => {
    const text =
      "Ada, Ben and Cy ordered ice cream, cake and pie.\n\nBen had cake. Cy had pie. Ben had no ice cream.";
    expect(categories(text)[1]).toContain(": ice cream, cake, pie");
  });

  test("the last sum is not the only one in millions", () => {
    const text =
      "Ada, Ben and Cy earn $1, $2 and $3 million.\n\n1. Ada earns less than $1.5 million.";
    expect(readings(text)).toEqual(["Ada goes with $1 million"]);
  });

  test("a day that is only a bound is not gathered as an item", () => {
    const story = "Ada, Ben and Cy each came on a different day.\n\n1. Ada came on Monday.\n";
    const bounds = "2. Ben came before Friday.\n3. Cy came after Wednesday.";
    expect(problemsOf(story + bounds)).not.toEqual([]);
  });

  test("a name in capitals is no trouble", () => {
    const story = `Three friends attend ${"SPRINGFIELD ".repeat(6)}together, and Ada, Ben and Cy agree.`;
    expect(problemsOf(`${story}\npet: cat, dog, eel${CLUES}`)).toEqual([]);
  });
});

describe("nothing that may be a clue is lost", () => {
  const PETS = "name: Ada, Ben, Cy\npet: cat, dog, eel\nage: 7, 9, 11\n\n";

  test.each([
    "Wrong guesses\n\n1. Ada owns the cat.",
    "## False statements\n\n1. Ada owns the cat.",
    "1. Ada owns the cat.\n2. Ben came last ______",
    "1. Ada owns the cat.\n\nWhich statement is correct?\n☐ Ben is 11.\n☐ Cy has the eel.",
    "The two boys were born two years apart.\n\n1. Ada owns the cat.",
    "### Clue 1: Ada owns the cat.",
    "1. Ada owns the cat.\n2. Cy owns the eel\n\nif Ben is 7.",
    "1. Ada owns the cat.\n\nMore facts:\n- Ada is 7\n- Ben is 9\n- Cy is 11",
    "1. Ada owns the cat.\n\nWho owns the eel?\n(a) Ben owns the dog.\n(b) Ben is 7.",
    "1. Ben has not surprisingly chosen the dog.",
    "Each refuses to keep a different pet.\n\n1. Ada won't touch the cat.",
  ])("%j", async (text) => {
    await expect(solve({ text: PETS + text, file: "p.txt" })).rejects.toThrow("p.txt:");
  });
});

describe("what is no clue is not taken for one", () => {
  const SOLVED =
    "name: Ada, Ben, Cy\npet: cat, dog, eel\n\n1. Ada owns the cat.\n2. Ben owns the dog.\n\n";
  const solved = (tail) => solve({ text: SOLVED + tail, file: "p.txt" });
  const OPTIONS = "\n(a) Ada owns the dog.\n(b) Ben owns the dog.";

  test.each([
    "Which of the following could be true?\n1. Ada owns the dog.\n2. Ben owns the dog.",
    "Questions\n1. Ada owns the dog.",
    "## True or false?\n1. Ada owns the dog.",
    "Q1. Ada owns the dog.",
    "Ada owns the dog. Do you agree?",
    "Sample answer\nAda owns the dog.",
    "## Puzzle 2\n1. Ada owns the dog.",
    "Who owns the eel?\n- Ada owns the eel.\n- Ben owns the eel.",
    `Each of the following is true EXCEPT:\nOptions:${OPTIONS}`,
    `### Which of the following is false?${OPTIONS}`,
    "They then swap. Who owns the cat?",
  ])("%j is refused", async (tail) => {
    await expect(solved(tail)).rejects.toThrow("p.txt:");
  });

  test.each(["is **NOT** true", "isn't true", 'is "false"', "is  not  true"])(
    "the option that %s",
    async (words) => {
      const { answers } = await solved(`Which of the following ${words}?${OPTIONS}`);
      expect(answers).toMatchObject([{ answer: "a" }]);
    },
  );

  test.each(["Who came first?", "Tags: logic, puzzles, kids"])(
    "%s adds no order or category",
    async (tail) => {
      expect(await solved(tail)).toMatchObject({ status: "unique", categories: ["name", "pet"] });
    },
  );
});

describe("a question that the puzzle does not answer", () => {
  test.each([
    [
      "lane: 1, 2\nplace: first, second",
      "Ada ran in lane 2 and finished first.",
      "What was Ada's rank?",
      "first",
    ],
    ["shirt: red, tan", "Ada wore red.", "What was Ada's shirt number?", null],
    ["day: Monday, Friday", "Ada came on Monday.", "When was Ada born?", null],
    [
      "dog: Rex, Spot\nbreed: pug, collie",
      "Ada owns Rex. Rex is the pug.",
      "Who is the pug?",
      null,
    ],
    [
      "dog: Rex, Spot\nbreed: pug, collie",
      "Ada owns Rex. Rex is the pug.",
      "Who owns the pug?",
      "Ada",
    ],
    ["", "Ada is taller than Ben.", "What is Ada's rank?", null],
  ])("%j, %s %s", async (lists, clue, question, answer) => {
    const text = `name: Ada, Ben\n${lists}\n\n1. ${clue}\n\n${question}`;
    expect((await solve({ text, file: "p.txt" })).answers).toMatchObject([{ answer }]);
  });
});

describe("a harmless word or label changes nothing", () => {
  checkBoards(`
    They took a quiz, putting their wits to the test. ; score: 10, 20, 30 | Ada beat Ben. => Ben is less than Ada (score)
    time: 1 am, 2 am, midnight | Ada arrived first. => Ada goes with midnight
    time: 10:00 pm, 11:00, 12:00 | Ada arrived last. => Ada goes with 12:00
    time: 11:00 pm, 12:00, 1:00 | Ada arrived first. => Ada goes with 11:00 pm
    time: 11:00, 12:00, 1:00 am | Ada arrived first. => Ada goes with 11:00
    time: 11:00, 12:00, 1:00 pm | Ada arrived first. => Ada goes with 11:00
    time: 11:00 am, 12:00, 1:00 | Ada arrived last. => Ada goes with 1:00
    length: 1:45, 10:30, 12:15 | Ada is the longest. => refused at longest
    time: 1:00 pm, 10:00, 11:00 | Ada arrived first. => Ada goes with 10:00
    time: 1:50, 10:30, 12:15 | Ada finished first. => Ada goes with 1:50
    Three friends ran errands. ; time: 9:00, 9:30, 10:00 | Ada arrived an hour after Ben. => Ben is 60 minutes before Ada (time)
    Three houses are surrounded by trees. Each has 4 rooms. ; house: 1, 2, 3 | Ada is on the far left. => Ada goes with 1
    floor (1 = bottom and 3 = top): 1, 2, 3 | Ada lives above Ben. => Ben is less than Ada (floor (1 = bottom and 3 = top))
    colors (not in order): red, tan, blue | Ada is red. => Ada goes with red
    seat: 4, 5, 6 (left to right) | Ada sits on the far left. => Ada goes with 4
    time: 1 pm, 2 pm, 3 pm | Ada played the first game. => Ada goes with 1 pm
    child's age: 2, 3, 4 | Ada is the oldest. => Ada goes with 4
    Case 1 ; pet: cat, dog, eel | Ada owns the cat. => Ada goes with cat`);

  test.each(["Ada Has a Cat", "ADA HAS THE CAT"])("the title %s is no clue", async (title) => {
    const text = `${title}\n\nname: Ada, Ben, Cy\npet: cat, dog, eel\n\n1. Ben has the dog.\n`;
    await expect(solve({ text, file: "p.txt" })).rejects.toThrow(/1:1: .*looks like a title/);
    const { rows } = await solve({ text: `${text}2. Ada has the eel.`, file: "p.txt" });
    expect(rows[0]).toEqual(["Ada", "eel"]);
  });

  test("pets with capitals have no names", async () => {
    const text =
      "Name: Ada, Ben\nPet: Cat, Dog\nAge: 7, 9\n\n1. Ada is 9.\n\nYour move. Who is the oldest?";
    expect((await solve({ text, file: "p.txt" })).answers).toMatchObject([{ answer: "Ada" }]);
  });

  test("a name with a small word in it stays in its list", () => {
    const text =
      "The painters are Ada, Ben van Dyke, Cy and Di.\n\n1. Ada is left of Cy.\n2. Di is left of Ada.";
    expect(categories(text)).toEqual(["painters: Ada, Ben van Dyke, Cy, Di"]);
  });
});
