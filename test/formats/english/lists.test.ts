import { describe, expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { categories, problemsOf, read } from "./support.ts";

const NAMES = "name: Ada, Ben, Cy";
const CLUE = "\n\n1. Ada is not Ben.";
const told = (story, clue = CLUE) => `Ada, Ben and Cy are friends. ${story}${clue}`;
const listedIn = (story, clue) => categories(told(story, clue)).slice(1);
const rowsOf = async (text) => (await solve({ file: "p.txt", text })).rows;

describe("a range", () => {
  test.each([
    ["They have rooms 201 to 203.", "room: 201, 202, 203"],
    ["They park in spaces A to C.", "space: A, B, C"],
    ["They paid from $5 to $15, in steps of $5.", "price: $5, $10, $15"],
    [
      "They came at different times, every half hour from 9:00 to 10:00.",
      "time: 9:00, 9:30, 10:00",
    ],
    [
      "They left at different times, every 4 hours from 06:00 to 14:00.",
      "time: 06:00, 10:00, 14:00",
    ],
    ["They are of different ages, and live on floors 2 to 4.", "floor: 2, 3, 4"],
    ["They were seen on the hour from 11:00 to 1:00.", "time: 11:00, 12:00, 1:00"],
  ])("gives the items of %j", (story, category) => {
    expect(listedIn(story)).toEqual([category]);
  });

  test.each([
    "They have rooms 201 to 209.",
    "They each have between 1 and 3 sisters.",
    "They finished with 5, 10 and 15 minutes remaining.",
    "The shop is open Monday through Wednesday.",
  ])("that may hold other items gives none: %j", (story) => {
    expect(listedIn(story)).toEqual([]);
  });

  test.each([
    ["They paid from $5 to $7.", "Ada paid $5."],
    ["They were seen from 9:00 to 11:00.", "Ada was seen at 9:00."],
  ])("with no step is an error: %j", (story, clue) => {
    expect(problemsOf(told(story, `\n\n1. ${clue}`))).not.toEqual([]);
  });

  test("gives the places, and nothing else, beside category lines", () => {
    const board = `\n\n${NAMES}\npet: cat, dog, eel${CLUE}`;
    expect(categories(`They have rooms 201 to 203.${board}\n2. Cy is in room 202.`)).toContain(
      "room: 201, 202, 203",
    );
    expect(categories(`They came from rooms 4-6.${board}`)).toHaveLength(2);
    expect(categories(`They are aged 7 to 9.${board}`)).toHaveLength(2);
  });
});

describe("a list in the story", () => {
  test.each([
    "Each has a different drink (tea/milk/cola).",
    "Each has a different drink {tea, milk, cola}.",
    "Each has a different drink: tea; milk; cola.",
    "Each has a different drink, namely tea, milk and cola.",
    "Each has a different drink, viz. tea, milk and cola.",
    "Someone drinks tea, another drinks milk and a third drinks cola.",
  ])("is found in %j", (story) => {
    expect(listedIn(story, "\n\n1. Ada drinks tea.\n2. Ben drinks milk.")).toEqual([
      "drink: tea, milk, cola",
    ]);
  });

  test("may be of quoted titles that hold any word", () => {
    expect(
      listedIn(
        'Each sang a song: "Come and Go," "Not Now," and "Up or Down."',
        '\n\n1. Ada sang "Not Now."',
      ),
    ).toEqual(["song: Come and Go, Not Now, Up or Down"]);
  });

  test("may count a thing that only its first part names", () => {
    expect(
      listedIn(
        "One has found 2 shells, one has found 3 and one has found 4.",
        "\n\n1. Ada found 2 shells.",
      ),
    ).toEqual(["shells: 2, 3, 4"]);
  });

  test("is none where it lists the categories", () => {
    const request = "Can you find out the pet, drink and job of each?";
    expect(listedIn(request)).toEqual([]);
    const lists =
      "Each has a different pet (cat, dog, eel) and a different drink (tea, milk, cola).";
    const clues = "\n\n1. Ada's pet is the cat.\n2. Ben's drink is tea.";
    expect(listedIn(`${request} ${lists}`, clues)).toEqual([
      "pet: cat, dog, eel",
      "drink: tea, milk, cola",
    ]);
  });
});

test.each([
  ["a table set with spaces", "name    pet\nAda     cat\nBen     dog\nCy      eel"],
  ["one that is underlined", "name    pet\n----    ---\nAda     cat\nBen     dog\nCy      eel"],
  [
    "category lines, and not in a table for the answer",
    `${NAMES}\npet: cat, dog, eel\n\nname    pet\nAda     ___\nBen     ___\nCy      ___`,
  ],
  ["lines under headings", "Names\nAda, Ben, Cy\n\nPets\ncat, dog, eel"],
  ["columns under ornaments", "~ name ~\nAda\nBen\nCy\n~ pet ~\ncat\ndog\neel"],
])("items are found in %s", (_, top) => {
  const found = read(top + CLUE).puzzle.categories.map(({ items }) => items.join(", "));
  expect(found.sort()).toEqual(["Ada, Ben, Cy", "cat, dog, eel"]);
});

describe("an item that no clue names", () => {
  const CLUES = "\n\n1. Ben owns the cat.\n2. Cy owns the dog.\n3. Ben does not own the eel.";
  const ROWS = [
    ["Ben", "cat"],
    ["Cy", "dog"],
    ["Ada", "eel"],
  ];

  test.each([
    "Ada and two of her friends each own a different pet.",
    "Three friends, including Ada, each own a different pet.",
    "Three friends (one is Ada) each own a different pet.",
  ])("is taken from %j", async (story) => {
    expect((await rowsOf(story + CLUES)).sort()).toEqual([...ROWS].sort());
  });

  test.each([
    "One day Peter saw three friends, each with a different pet.",
    "Three friends each own a different pet. One of the judges was Peter.",
    "Three friends each own a different pet. Peter is one of the best vets in town.",
    "Peter and three of his players went out. The players each own a different pet.",
    "Three friends each own a different pet. Peter and two of his colleagues judged the show.",
    "Three friends each own a different pet. One of the pets is named Max.",
    "Three friends each own a different pet. Everyone came to see them, including Peter.",
    "Three friends each own a different pet. One of the pets is a present from Peter.",
  ])("is no bystander: %j", (story) => {
    expect(categories(story + CLUES)).toContain("name: Ben, Cy, the other");
  });

  test("is not taken from what only ends in a question mark", () => {
    const text = `Three friends each own a different pet.\n\n1. Ada owns the cat.\n2. Ben owns the dog.\n3. Cy does not own the cat.\n\nYour query ?- owns(X, Y). should print them.`;
    expect(categories(text)).toContain("pet: cat, dog, the other");
  });
});

test("a clue is read in part beside gathered categories, but not if the rest may be an item", () => {
  const top =
    "Three friends each own a different pet.\n\n2. Ben owns the dog.\n3. Cy does not own the eel.\n4. Ada does not own the dog.\n5. Ben does not own the cat.\n";
  expect(
    read(`${top}6. Ada, who is always yawning, does not own the cat.`).puzzle.unread,
  ).toHaveLength(1);
  expect(problemsOf(`${top}6. Ada, who gags on the dog, does not own the cat.`)).toHaveLength(1);
});

test("a name that is only in words left unread is no owner", () => {
  const text =
    "Three friends each have a different pet.\n\n1. Ada has the cat and phoned Grandma.\n2. Ben does not have the dog.\n3. Ada does not have the eel.";
  expect(problemsOf(text)).toMatchObject([{ line: 3 }]);
});

test.each([
  'Mark each box "Yes", "No" or "Maybe".',
  "It was set in May (12/05/2020).",
  "Choose a different level (easy/medium/hard) to play again.",
])("%j lists no category", async (aside) => {
  const text = `Ada, Ben and Cy each have a different pet (cat/dog/eel). ${aside}\n\n1. Ada has the cat.\n2. Ben does not have the dog.`;
  expect((await rowsOf(text))[1]).toEqual(["Ben", "eel"]);
});

describe("beside the lists of a story", () => {
  const top = "Ada, Ben and Cy each have a different pet (cat, dog, eel).\n\n";

  test.each([
    [
      "an empty grid",
      "1. Ada has the cat.\n2. Ben has the dog.\n\n      C    D    E\nAda\nBen\nCy",
    ],
    [
      "remarks",
      "1. Ada, who wears glasses, has the cat.\n2. Ben, who has freckles, has the dog.\n3. Cy, who likes puzzles, has the eel.",
    ],
  ])("no category is made of %s", (_, clues) => {
    expect(categories(top + clues)).toEqual([NAMES, "pet: cat, dog, eel"]);
  });
});

test("a range adds no owner to those that the story counts", async () => {
  const text =
    "Three friends were born in different years between 1990 and 1993.\n\n1. Ada was born in 1990.\n2. Ben was born in 1991.\n3. Cy was born in 1993.";
  expect(await rowsOf(text)).toHaveLength(3);
});

test("a range that owners may share is not said to leave no solution", async () => {
  const text = "Ada, Ben and Cy are all aged between 7 and 9.\n\n1. Ada is 7.\n2. Ben is 7.";
  await expect(rowsOf(text)).rejects.toThrow(/categories are guessed/);
});

test.each([
  ["They shop at Aldi and Lidl.", "1. Ada bought the cat at Aldi.\n2. Ben bought the dog at Lidl."],
  [
    "The show was held every year from 2019 to 2021.",
    "1. Ada finished before Ben.\n2. Cy finished first.",
  ],
  ["Each has a different hobby, snack and toy.", "1. Ada has the cat."],
])("%j adds no category", (aside, clues) => {
  const text = `Ada, Ben and Cy each bought a different pet (cat, dog, eel). ${aside}\n\n${clues}\n3. Cy does not have the cat.`;
  expect(categories(text)).toEqual([NAMES, "pet: cat, dog, eel"]);
});
