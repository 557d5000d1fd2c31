import { describe, expect, test } from "vitest";
import { count, solve } from "../../../src/index.ts";
import { categories, checkBoards, checkClues, problemsOf, readings } from "./support.ts";

const solved = (text) => solve({ text, file: "p.txt" });
const counted = async (text) => Number(await count({ text, file: "p.txt" }));
const clues = (...some) => `\n\n${some.map((clue, at) => `${at + 1}. ${clue}`).join("\n")}`;
const PETS = "Ada, Ben and Cy each have a different pet: cat, dog, eel.";
const SETTLED = clues("Ada has the cat.", "Ben does not have the dog.");

describe("two lists with the same items", () => {
  test("are two categories, where the story calls each by its own noun", () => {
    const story =
      "Ada, Ben and Cy each wear a different shirt (red, blue, tan) and a different hat (red, blue, tan).";
    expect(readings(story + clues("Ada wears the red shirt.", "Ben wears the red hat."))).toEqual([
      "Ada goes with shirt.red",
      "Ben goes with hat.red",
    ]);
  });

  test("are two where one counts what the other numbers", async () => {
    const story = "Ada, Ben and Cy live in houses 1, 2 and 3. They have 1, 2 and 3 pets.";
    expect(await counted(story + clues("Ada has 2 pets.", "Ben lives in house 1."))).toBe(4);
  });

  test("are two where a category line stands apart", () => {
    const text = "name: Ada, Ben, Cy\nage: 7, 8, 9\n\nThey played football.\ngoals: 5, 6, 7";
    expect(readings(text + clues("Ada scored 7 goals."))).toEqual(["Ada goes with goals.7"]);
  });

  test("are one where the story retells a category line", () => {
    const text =
      "Each gave one of the talks (owls, bats, eels).\nname: Ada, Ben, Cy\ntopic: owls, bats, eels";
    expect(categories(text + clues("Ada is owls."))).toHaveLength(2);
  });
});

describe("a list in the story", () => {
  test.each([
    ["They play golf, rugby and table tennis.", "golf", "golf, rugby, table tennis"],
    ["They ordered pie, cake and ice cream.", "pie", "pie, cake, ice cream"],
    ["They have a sea horse, a dog and a cat.", "dog", "sea horse, dog, cat"],
    ["They ordered fish and chips, pie and soup.", "pie", "fish and chips, pie, soup"],
    ["The dishes were pie, fish and chips, and soup.", "pie", "pie, fish and chips, soup"],
    ["The dishes were pie, soup, and fish and chips.", "pie", "pie, soup, fish and chips"],
    ["The pets were, in alphabetical order, cat, dog and eel.", "cat", "cat, dog, eel"],
    ["They hiked 1/2, 2 and 3 miles.", "3 miles", "1/2 miles, 2 miles, 3 miles"],
    ["They won $2, $5 and $9 million.", "$9 million", "$2 million, $5 million, $9 million"],
  ])("has its items whole: %s", (story, item, expected) => {
    const other = expected.split(", ").findLast((one) => one !== item && !one.includes(" "));
    const text = `Ada, Ben and Cy met. ${story}${clues(`Ada is ${item}.`, `Ben is not ${other ?? item}.`)}`;
    expect(categories(text)[1].replace(/^.*?: /, "")).toBe(expected);
  });

  test("that may be parted in two ways is none", () => {
    const story = "Ada, Ben and Cy each ordered a different dish: pie, fish and chips and soup.";
    expect(problemsOf(story + clues("Ada ordered the pie."))).not.toEqual([]);
  });

  test.each([
    "They play chess together every Monday, Wednesday and Friday.",
    "They were tired, hungry and thirsty.",
    "The judges were Tom, Sam and Joe.",
  ])("that no clue uses decides no verdict: %s", async (story) => {
    await expect(solved(`${PETS} ${story}${SETTLED}`)).rejects.toThrow(/no clue uses/);
  });

  test.each([
    [
      "Three goats named Pickle, Quince and Radish weigh 30, 40 and 50 kg.",
      "Pickle weighs 50 kg.",
      2,
    ],
    [
      "Vince, Wanda and Yosef are a baker, a judge and a sailor, in some order.",
      "Vince is the judge.",
      2,
    ],
    ["Jarl, Kira and Lenn finished first, second and third in a sled race.", "Jarl didn't win.", 4],
  ])("needs few clues to name it: %s", async (story, clue, expected) => {
    expect(await counted(story + clues(clue))).toBe(expected);
  });

  test.each([
    [
      "Ada, Ben and Cy stand in a queue. From front to back, their hats are red, blue and tan.",
      "Cy has the red hat.",
    ],
    ["Ada, Ben and Cy arrived in the order named, at 1 pm, 2 pm and 3 pm.", "Ben arrived at 2 pm."],
    [
      "Ada, Ben and Cy each ordered a size: small, medium, large. Small, medium and large cost $2, $3 and $4.",
      "Cy ordered the large.",
    ],
    [
      "Ada, Ben and Cy finished 1st, 2nd and 3rd, with times of 50, 55 and 60 seconds.",
      "Ada finished 1st.",
    ],
  ])("may hold a clue: %s", async (story, clue) => {
    await expect(solved(story + clues(clue))).rejects.toThrow(/may be a clue/);
  });
});

describe("the owners", () => {
  test.each([
    "Ada and her three sisters ran a race.",
    "Ada and three friends ran a race.",
    "Ada and her friends, Bea, Di and Eve, ran a race.",
  ])("include the one who is named apart: %s", async (story) => {
    const text =
      story + clues("Bea finished before Di.", "Eve finished after Di.", "Bea did not win.");
    expect((await solved(text)).rows.flat()).toEqual(["Ada", "Bea", "Di", "Eve"]);
  });

  test("are not all of a row that has somebody else", () => {
    const story = "Three children, Ada, Ben and Cy, stand in a line with their teacher.";
    expect(problemsOf(story + clues("Ada is not first."))[0].message).toMatch(/may change/);
  });
});

test("a table of only some categories may pair their items", async () => {
  const table =
    "Name | Age\n--- | ---\nAda | 7\nBen | 8\nCy | 9\n\nEach has a different pet: cat, dog, eel.";
  await expect(
    solved(table + clues("The oldest has the cat.", "The youngest has the dog.")),
  ).rejects.toThrow(/rows are not read as clues/);
});

describe("what the clues give", () => {
  test("is no category, where its nouns have little in common", () => {
    const text =
      PETS +
      clues(
        "Ada has the cat, which sleeps in a basket.",
        "Ben has the eel, which swims in a bowl.",
        "The dog loves bones.",
      );
    expect(problemsOf(text)).not.toEqual([]);
  });

  test("has no pet's name for a surname", () => {
    const story = "Ann, Ben and Cy each have a different last name and a different pet.";
    const text =
      story + clues("Ann Smith has the cat.", "Ben Jones has the dog.", "Rex is the fish.");
    expect(problemsOf(text)).not.toEqual([]);
  });

  test("is borne out only by a single solution", async () => {
    const story = "Three friends, Ada, Ben and Cy, each have a different pet.";
    const text =
      story + clues("Ada has the cat.", "Ben doesn't have the dog.", "Ben doesn't have the eel.");
    await expect(solved(text)).rejects.toThrow(/categories are guessed/);
  });
});

describe("months in a story", () => {
  const order = async (story) =>
    (
      await solved(
        `Ada, Ben and Cy ${story}${clues("Ada's is before Ben's.", "Ben's is before Cy's.")}`,
      )
    ).rows.map(([, month]) => month);

  test("of a season run on past New Year", async () => {
    expect(await order("gave talks this season, in October, January and April.")).toEqual([
      "October",
      "January",
      "April",
    ]);
  });

  test("of one year follow the calendar", async () => {
    expect(await order("took trips in 2020, in October, January and April.")).toEqual([
      "January",
      "April",
      "October",
    ]);
  });

  test("round New Year, in no order, have none", async () => {
    await expect(
      order("took trips one winter, in December, February and November."),
    ).rejects.toThrow(/known order/);
  });
});

describe("words that only look like a comparison or an item", () => {
  checkBoards(`
    bib: 11, 22, 33 | Ada finished ahead of Ben. => refused at ahead of Ben
    ticket: 5, 10, 15 | Ada is ahead of Ben. => refused at ahead of Ben
    votes: 5, 10, 15 | Ada is ahead of Ben. => Ben is less than Ada (votes)
    They finished the course. ; time: 9:58, 10:05, 12:30 | Ada was faster than Ben. => refused at faster than Ben
    birthday: December, January, March | Ada's birthday is earlier in the year than Ben's. => refused at earlier in the year than Ben's
    doctor: Orr, Voss, Kemp ; age: 20, 30, 40 | Ada is under Dr. Orr. => refused at under Dr. Orr
    age: 20, 30, 40 | Ada is under the age of 30. => Ada is younger than 30 (age)
    sergeant: Hale, Irons, Judd ; bunk: 1, 2, 3 | Ada serves under Irons. => refused at under
    prank: glue, soap, ink ; day: Monday, Tuesday, Wednesday | Ada was behind the glue prank. => refused at behind the glue prank
    wine: merlot, syrah, rioja ; vintage: 1995, 1996, 1997 | The merlot was tasted before the syrah. => refused at before the syrah
    wine: merlot, syrah, rioja ; vintage: 1995, 1996, 1997 | The merlot was bottled before the syrah. => merlot is before syrah (vintage)
    wedding year: 2001, 2005, 2009 | Ada, who was born four years before Ben, didn't marry in 2009. => refused at four years before Ben
    dish: pie, stew, curry ; table: 1, 2, 3 | Ada tried curry for the first time. => refused at first
    gift: clock, quilt, tray ; day: Monday, Tuesday, Wednesday | Ada bought the quilt for a party on Monday. => refused at Ada bought the quilt for a party on Monday
    house: 1, 2, 3 | Ada has 2 pets. => refused at 2
    age: 7, 8, 9 | Ada has 7 candles. => refused at 7`);
});

describe("several contests", () => {
  checkClues(
    "name: Ada, Ben, Cy\nsprint place: 1st, 2nd, 3rd\nhurdles place: 1st, 2nd, 3rd",
    `Ada beat Ben in the sprint. => Ada is before Ben (sprint place)
    Ada beat Ben. => Ada is before Ben (sprint place) | Ada is before Ben (hurdles place)
    Ada won the hurdles. => Ada goes with hurdles place.1st
    Ada came last in the hurdles. => Ada goes with hurdles place.3rd
    In the hurdles, Ada came second. => Ada goes with hurdles place.2nd
    The sprint winner came third in the hurdles. => sprint place.1st goes with hurdles place.3rd
    Ada came first in the relay. => refused at first
    Ada finished ahead of Ben in the relay. => refused at ahead of Ben in the relay`,
  );
});

describe("further denials and pronouns", () => {
  checkBoards(`
    lighthouse: Ely, Rye, Deal | Ada is not the keeper of Ely or Rye. => Ada does not go with Ely; Ada does not go with Rye
    dish: soup, pie, salad | Ada has yet to get her soup. => refused at yet
    pet: cat, dog, eel, hen | Not one of Ada, Ben and Cy has the cat. => Ada does not go with cat; Ben does not go with cat; Cy does not go with cat
    score: 10, 20, 30 | Ada scored more than Ben, but Cy scored more than she did. => Ada is between Ben and Cy, in that order (score)`);
});

describe("a second list of the same words", () => {
  const WORN =
    "Ada, Ben and Cy each wear a hat and a scarf. The hats are red, tan and blue. The scarves are also red, tan and blue.";

  test("is a category if the text uses its noun", async () => {
    expect(await counted(WORN + clues("Ada wears the red hat.", "Ben wears the red scarf."))).toBe(
      4,
    );
  });

  test("is none if it only retells the first", async () => {
    const story =
      "Ada, Ben and Cy each drive a different car (Ford, Audi, Kia). The makes are Ford, Audi and Kia.";
    expect(await counted(story + clues("Ada drives the Ford."))).toBe(2);
  });

  test("shares the verb of the first", () => {
    const story =
      "Ada, Ben and Cy each flew from a different origin (Ely, Rye, Deal) to a different destination (Ely, Rye, Deal).";
    expect(readings(story + clues("Ada flew to Ely."))).toEqual(["Ada goes with destination.Ely"]);
  });

  test("is named by its verb, where the noun is taken", () => {
    const story =
      "Ada, Ben and Cy each live in a different town (Ely, Rye, Deal) and were born in a different town (Ely, Rye, Deal).";
    expect(readings(story + clues("Ben lives in Rye.", "Ada was born in Ely."))).toEqual([
      expect.stringMatching(/^Ben goes with town.Rye/),
      "Ada goes with born town.Ely",
    ]);
  });
});

test("a host is no owner where the other lists are shorter", () => {
  const story =
    "Mary and her three sisters, Bea, Di and Eve, went out. Each sister bought a different item: hat, bag, scarf.";
  expect(categories(story + clues("Bea bought the hat."))[0]).toBe("sisters: Bea, Di, Eve");
});

describe("what stands after the clues", () => {
  const BOARD = `name: Ada, Ben, Cy\npet: cat, dog, eel\nage: 7, 8, 9${SETTLED}\n\n`;

  test.each([
    ["## Solution\n\nBen has the eel.", /would be misread/],
    ["Comments\n\nBen has the cat.", /would be misread/],
    ["Ada has the eel. Yes or no?", /would be misread/],
    ["Ada has the eel. T/F", /would be misread/],
    ["Edit: #2 is wrong.", /may change/],
    ["Only two are true.", /may change/],
    ["What pet does Cy, the youngest, have?", /may hold a clue/],
    ["What pet does 7-year-old Cy have?", /may hold a clue/],
  ])("is not dropped, nor taken for a clue: %j", (text, message) => {
    expect(problemsOf(BOARD + text)[0].message).toMatch(message);
  });

  test("asks for the oldest woman, and not the oldest", async () => {
    const text = `name: Ada, Tom, Di\nage: 20, 30, 40${clues("Tom is 40.", "Di is 30.")}\n\nWhich woman is the oldest?`;
    expect((await solved(text)).answers[0].answer).toBeNull();
  });
});

describe("an order that the file does not give", () => {
  checkBoards(`
    They ran a race. ; siblings: 1, 2, 3 | Ada finished ahead of Ben. => refused at ahead of Ben
    They went fishing. ; fish: 2, 4, 6 | Ada beat Ben by 2 fish. => Ben is 2 less than Ada (fish)
    They ran a race. ; hat: cap, fez, beret | Ada had the lowest time. => refused at lowest
    They sit at a table. ; hat: cap, fez, beret, busby | Ada sits immediately to the left of Ben. => refused at immediately to the left of Ben
    They live in a three-story building, one to a floor. ; pet: cat, dog, eel | Ada lives on the ground floor. Ben lives on the second floor. => Ada goes with house 1; Ben goes with house 3 | Ada goes with house 1; Ben goes with house 2
    race place: 1st, 2nd, 3rd ; quiz score: 10, 20, 30 | Ada came first in the quiz. => refused at first
    swim place: 1st, 2nd, 3rd ; cycling place: 1st, 2nd, 3rd | Ada beat the swim winner in the cycling. => Ada is before swim place.1st (cycling place)
    swim place: 1st, 2nd, 3rd ; cycling place: 1st, 2nd, 3rd | In cycling Ada beat Ben, and in the swim Ben beat Cy. => Ada is before Ben (cycling place); Ben is before Cy (swim place) | Ben is between Ada and Cy, in that order (cycling place)
    arrival: 1 pm, 2 pm, 3 pm | Ada arrived by 2 pm. => Ada goes with 1 pm or 2 pm
    duration: 2 hours, 3 hours, 4 hours | Ada outlasted Ben by an hour. => Ben is 1 hour shorter than Ada (duration)`);
});

describe("an ordinary story", () => {
  test.each([
    [
      "Last spring, Anouk, Bashir and Cormac took trips to Peru, Nepal and Ghana.",
      "Anouk didn't go to Ghana.",
      4,
    ],
    [
      "Lockers 11, 12 and 13 stand side by side. They belong to Ada, Ben and Cy.",
      "Ada's locker is not next to Ben's.",
      2,
    ],
    ["A sedan, a pickup and a van belong to Ada, Ben and Cy.", "Ada doesn't own the van.", 4],
    ["Ada, Ben and Cy each used a different metal, either tin, zinc or iron.", "Ada used tin.", 2],
    [
      "Ada, Ben and Cy live on different floors (first, second and third) of a block of flats.",
      "Ada lives above Ben.",
      3,
    ],
    [
      "Ada, Ben and Cy each picked a film (a comedy, a thriller or a musical). Nobody picked the same film as anyone else.",
      "Ada picked the comedy.",
      2,
    ],
    [
      "Ada, Ben and Cy each read some books. The totals were 3, 6 and 9.",
      "Ada read more than Ben.",
      3,
    ],
    [
      "Ada, Ben and Cy met. One of them is Irish, one Kenyan and one Chilean.",
      "Ada isn't Irish.",
      4,
    ],
    [
      "Three ferries leave at 7 a.m., 8 a.m. and 9 a.m. Each serves a different island: Arran, Bute or Islay.",
      "The ferry to Bute leaves before the ferry to Arran.",
      3,
    ],
  ])("is read: %s", async (story, clue, expected) => {
    expect(await counted(story + clues(clue))).toBe(expected);
  });
});

describe("words round a list", () => {
  test.each([
    ["It was a sunny day and three friends ran a race.", "Ada, Ben, Cy"],
    ["It was Saturday and my three friends, Ada, Ben and Cy, ran a race.", "Ada, Ben, Cy"],
    ["It was June and three friends ran a race.", "Ada, Ben, Cy"],
    [
      "Tom and his three friends, Ada, Ben and Cy, met. The three friends ran a race.",
      "Ada, Ben, Cy",
    ],
    ["Coach Tom and his three runners, Ada, Ben and Cy, went to a race.", "Ada, Ben, Cy"],
  ])("add no owner: %s", async (story, expected) => {
    const { rows } = await solved(
      story + clues("Ada was first.", "Ben was second.", "Cy was last."),
    );
    expect(rows.join(", ")).toBe(expected);
  });

  test.each([
    `Fur, Fins and Fun\n\n${PETS}${SETTLED}`,
    `${PETS} Can you match each child to a different pet (cat, dog, eel)?${SETTLED}`,
    `name: Ada, Ben, Cy\npet: cat, dog, eel${SETTLED}\n\nWord bank: cat, dog, eel`,
    `Fur, Fins and Feathers at the Fair\n\n${PETS}${SETTLED}`,
    `For Ada, Ben and Cy, the pets are a cat, a dog and an eel.${SETTLED}`,
    `The three kids, Ada, Ben and Cy, have a cat, a dog and an eel.${SETTLED}`,
    `${PETS} Each has a house, a garden and a pet.${SETTLED}`,
    `${PETS} Match each child to a different animal (cat, dog, eel).${SETTLED}`,
    `After a long, hot and tiring day, Ada, Ben and Cy bought, in no particular order, a cat, a dog and an eel.${SETTLED}`,
    `Ada, Ben and Cy walked a new cat, a dog and an eel downtown.${SETTLED}`,
  ])("add no category, and nothing to an item: %j", async (text) => {
    expect((await solved(text)).rows.join("; ")).toBe("Ada,cat; Ben,eel; Cy,dog");
  });

  checkBoards(`
    place: 1st, 2nd, 3rd ; race number: 7, 8, 9 | Ada was second in the race. => Ada goes with 2nd
    raffle order: 1st, 2nd, 3rd | Ada won the raffle. => refused at Ada won the raffle
    floor: 1, 2, 3 | Ada works underneath Ben. => Ada is less than Ben (floor)
    vintage: 1990, 1991, 1992 | Ada tasted an older wine than Ben. => Ada is before Ben (vintage)
    They ran in the race for mayor. ; votes received: 100, 200, 300 | Ada beat Ben. => Ben is less than Ada (votes received)
    slot: 1st, 2nd, 3rd | Ada has the first time slot. => Ada goes with 1st
    year: 2001, 2002, 2003 ; pet: cat, dog, eel | The person who chose 2001 owns the cat. => 2001 goes with cat`);
});
