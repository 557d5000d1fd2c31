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
    The club ran a plank contest. ; time: 40 seconds, 50 seconds, 60 seconds | Ada beat Ben. => refused at beat Ben
    The school held its sports day. ; time: 40 seconds, 50 seconds, 60 seconds | Ada beat Ben. => Ada is shorter than Ben (time)
    birthday: 3rd, 10th, 17th | Ada's birthday is a week after Ben's. => Ben is 7 days before Ada (birthday)
    position: A, B, C | Ada is left of Ben. => Ada is less than Ben (position)
    position (1 = best): 1, 2, 3 | Ada has beaten Ben. => Ada is before Ben (position (1 = best))
    hang time: 40 seconds, 50 seconds, 60 seconds | Ada came first. => refused at first
    They held a swimming contest. ; time: 40 seconds, 50 seconds, 60 seconds | Ada beat Ben. => Ada is shorter than Ben (time)
    size: XS, M, XL | Ada is two sizes larger than Ben. => Ada goes with XL; Ben goes with XS | Ben is 2 less than Ada (size)
    size: tiny, small, medium | Ada is one size larger than Ben. => Ben is 1 less than Ada (size)
    birth month: March, April, May ; age: 20, 30, 40 | Ada was born before Ben. => Ada is before Ben (birth month) | Ben is younger than Ada (age)
    birth month: March, April, May ; age: 20, 30, 40 | Ada was born earlier in the year than Ben. => Ada is before Ben (birth month)
    height: 5 ft 1, 5 ft 2, 5 ft 3 ; seat: 1, 2, 5 | Ada is taller than Ben. => Ben is less than Ada (height)`);
});

describe("words that are of somebody or something else", () => {
  checkBoards(`
    pet: cat, dog, eel | Ada called the one with the cat. => refused at with
    pet: cat, dog, eel | Ada wrote to the one with the cat. => refused at with
    town: Ely, Rye, Deal | Ada phoned the one from Ely. => refused at from
    Each went to a museum. ; town: Ely, Rye, Deal | Ada visited the one in Ely. => Ada goes with Ely
    place: 1st, 2nd, 3rd ; pet: cat, dog, eel | Ada beat the one with the cat. => Ada is before cat (place)
    main: pie, stew, curry ; drink: tea, milk, cola | Ada didn't order the pie, and the same goes for the tea. => refused at Ada didn't order the pie, and the same goes for the tea
    pet: clown fish, angel fish, goldfish | Ada doesn't have a fish. => refused at Ada doesn't have a fish
    wedding: March, April, May | Ada was the first to book the venue. => refused at Ada was the first to book the venue
    toy: kites, drums, dolls ; price: $1, $2, $3 | There were more kites than drums. => refused at There were more kites than drums
    place: 1st, 2nd, 3rd | Ada played in the first half. => refused at half
    pet: cat, dog, eel ; hat: cap, fez, beret | Ben has the cat. Ada won him the fez. => refused at Ada won him the fez
    time: 1 pm, 2 pm, 3 pm, 4 pm | Two people came between Ada and Ben. => refused at Two people came between Ada and Ben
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

  test("says nothing of a pet that one sits next to", async () => {
    const clues = "3. Cy has no eel.\n4. Ben has no cat.";
    await expect(solved(text.replace("dog owner", "dog") + clues)).rejects.toThrow(
      /an order that no/,
    );
  });

  test("is an error where that settles nothing", async () => {
    await expect(solved(text.replace("2. Ben has the eel.", ""))).rejects.toThrow(
      /3 houses in a row/,
    );
  });
});

describe("numbers that may be places", () => {
  checkBoards(`
    result: 1, 2, 3 | Ada beat Ben. => refused at beat Ben
    result: 1, 2, 3 | Ada won. => refused at Ada won
    result: 10, 20, 30 | Ada beat Ben. => Ben is less than Ada (result)`);

  test("are those of a ring that the story numbers", async () => {
    const text =
      "They sit in a circle. The places are numbered clockwise.\nname: Ada, Ben, Cy, Di\nplace: 1, 2, 3, 4\n\n1. Ada sits next to Ben.";
    expect(Number(await count({ text, file: "p.txt" }))).toBe(16);
  });
});
