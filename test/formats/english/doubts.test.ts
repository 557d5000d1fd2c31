import { describe, expect, test } from "vitest";
import { count, solve } from "../../../src/index.ts";
import { categories, checkBoards } from "./support.ts";

const solved = (text) => solve({ text, file: "p.txt" });
const BOARD = "name: Ada, Ben, Cy\npet: cat, dog, eel\n\n";
const CLUES = "1. Ada has the cat.\n2. Ben has the dog.\n";

describe("an order that may run either way", () => {
  checkBoards(`
    They wait in a queue. Position 1 is at the back. ; position: 1, 2, 3 | Ada is first in the queue. => refused at first
    They wait in a queue. Position 1 is at the back. ; position: 1, 2, 3 | Ada is served before Ben. => refused at before Ben
    They wait in a queue. Position 1 is at the back. ; position: 1, 2, 3 | Ada is in the first position. => Ada goes with 1
    They wait in a queue. Position 1 is at the back. ; position: 1, 2, 3 | Ada is at the front. => Ada goes with 3
    They held a plank contest. ; time: 40 seconds, 50 seconds, 60 seconds | Ada beat Ben. => refused at beat Ben
    They held a plank contest. ; time: 40 seconds, 50 seconds, 60 seconds | Ada had a better time than Ben. => refused at a better time than Ben
    hang time: 40 seconds, 50 seconds, 60 seconds | Ada came first. => refused at first
    They held a swimming contest. ; time: 40 seconds, 50 seconds, 60 seconds | Ada beat Ben. => Ada is shorter than Ben (time)
    time: 40 seconds, 50 seconds, 60 seconds | Ada had a better time than Ben. => Ada is shorter than Ben (time)
    size: XS, M, XL | Ada is two sizes larger than Ben. => Ada goes with XL; Ben goes with XS | Ben is 2 less than Ada (size)
    size: tiny, small, medium | Ada is one size larger than Ben. => Ben is 1 less than Ada (size)
    birth month: March, April, May ; age: 20, 30, 40 | Ada was born before Ben. => Ada is before Ben (birth month) | Ben is younger than Ada (age)
    birth month: March, April, May ; age: 20, 30, 40 | Ada was born earlier in the year than Ben. => Ada is before Ben (birth month)
    height: 5 ft 1, 5 ft 2, 5 ft 3 ; seat: 1, 2, 5 | Ada is taller than Ben. => Ben is less than Ada (height)`);
});

describe("words that are of somebody or something else", () => {
  checkBoards(`
    pet: cat, dog, eel | Ada called the one with the cat. => refused at Ada called the one with the cat
    pet: cat, dog, eel | Ada wrote to the one with the cat. => in part: Ada does not go with cat
    town: Ely, Rye, Deal | Ada phoned the one from Ely. => in part: Ada does not go with Ely
    town: Ely, Rye, Deal | Ada phoned from Ely. => Ada goes with Ely
    box: Alpha, Bravo, Kilo ; postage: $3, $5, $9 | The gift inside Kilo cost $9. => refused at The gift inside Kilo cost $9
    house: 1, 2, 3 ; topping: fudge, nuts, jam | Ada had fudge on top. => Ada goes with fudge
    floor: 1, 2, 3 | Ada lives on top. => Ada goes with 3
    town: Ely, Rye, Deal ; car: red van, tan van, blue coupe | Ada took a van to Ely. => Ely goes with red van or tan van; Ada goes with Ely`);

  test("a dog's age is not its owner's", async () => {
    const text = "name: Ada, Ben\ndog: Rex, Fido\nage: 2, 3\n\n1. Ada owns Rex.\n2. Rex is 2.\n\n";
    const answerTo = async (question) => (await solved(text + question)).answers[0].answer;
    expect(await answerTo("How old is Rex's owner?")).toBeNull();
    expect(await answerTo("How old is Ada?")).toBeNull();
    expect(await answerTo("How old is Fido?")).toBe("3");
  });
});

describe("a list that may be no category", () => {
  test.each([
    [
      `Grades: 3, 4, 5\nSkills: logic, reading, deduction\n\n${BOARD}${CLUES}`,
      /no clue uses "Grades"/,
    ],
    [
      `The club won in 1990, 1995 and 2001. Ada, Ben and Cy each have a different pet: a cat, a dog and an eel.\n\n${CLUES}`,
      /no clue uses "year"/,
    ],
    [
      `Three friends, Ada, Ben and Cy, each have a different pet.\n\n${CLUES}3. Cy doesn't have the flu.`,
      /categories are guessed/,
    ],
  ])("decides no verdict: %s", async (text, message) => {
    await expect(solved(text)).rejects.toThrow(message);
  });

  test("is one where it stands with the others", async () => {
    const text = `grades: 3, 4, 5\n${BOARD}${CLUES}`;
    expect(Number(await count({ text, file: "p.txt" }))).toBe(6);
  });

  test("leaves a noun that all its items share", () => {
    const text =
      "Ada, Ben and Cy each drive a car (red, blue and green cars).\n\n1. Ada drives the red car.\n2. Ben drives the green one.";
    expect(categories(text)[1]).toMatch(/: red, blue, green$/);
  });
});

test("clues that are numbered afresh under a rule are not merged", async () => {
  await expect(
    solved(`${BOARD}1. Ada has the cat.\n\n---\n\n1. Ben has the dog.\n`),
  ).rejects.toThrow(/6:1: /);
  const { status } = await solved(`${BOARD}1. Ada has the cat.\n\n---\n\n2. Ben has the dog.\n`);
  expect(status).toBe("unique");
});

describe("one clue of a row that the story does not have", () => {
  const text = `The friends brought their pets to school.\n${BOARD}1. Ada sat next to the dog owner.\n2. Ben has the eel.\n`;

  test("says that its owners are two", async () => {
    const { status, rows, ambiguous } = await solved(text);
    expect([status, rows[0]]).toEqual(["unique", ["Ada", "cat"]]);
    expect(ambiguous).toMatchObject([{ line: 5 }]);
  });

  test("is an error where that settles nothing", async () => {
    await expect(solved(text.replace("2. Ben has the eel.", ""))).rejects.toThrow(
      /3 houses in a row/,
    );
  });
});
