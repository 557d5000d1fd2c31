import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readClue, readPuzzle, writeCondition } from "../../src/formats/index.ts";
import { PuzzleError } from "../../src/puzzle/index.ts";
import { errorsIn, meaning, read, warningsIn } from "./support.ts";

const DOMAINS = "color: blue, red, black\npet: cat, dog, eel\n";
const CLEAN = `${DOMAINS}\ndog = red + 1\ncat = blue\neel = 2\n`;
const clue = (text, domains = DOMAINS) => meaning(`${domains}\n${text}`).clues.join("; ");

test("a clue keeps its text and place", () => {
  const [{ text, place }] = read(`${DOMAINS}\n  3. cat  = 1 % why`).puzzle.clues;
  expect({ text, place }).toEqual({ text: "cat  = 1", place: { line: 4, column: 6, length: 8 } });
});

describe("a file as people save it reads as the clean one", () => {
  test.each(
    Object.entries({
      crlf: CLEAN.replaceAll("\n", "\r\n"),
      cr: CLEAN.replaceAll("\n", "\r"),
      "byte order mark": `\uFEFF${CLEAN}`,
      "no final newline": CLEAN.trimEnd(),
      "no blank line": CLEAN.replace("\n\n", "\n"),
      "blank lines everywhere": CLEAN.replaceAll("\n", "\n \n\n"),
      "no spaces": CLEAN.replaceAll(" ", ""),
      tabs: CLEAN.replaceAll(" ", "\t"),
      "no-break spaces": CLEAN.replaceAll(" ", "\u00A0"),
      title: `Pets\n====\n\n${CLEAN}`,
      headings: `Categories:\n${CLEAN.replace("\n\n", "\n\nClues:\n")}`,
      comments: `# top: a, b\n${CLEAN.replaceAll("\n", " % x = y, z: 'w\n")}`,
      "trailing commas": CLEAN.replace(/(.)\n/g, "$1,\n"),
      "full stops": CLEAN.replace(/(.)\n/g, "$1.\n"),
      "a wrapped list": CLEAN.replace("red, ", "red,\n   ").replace("pet: ", "pet:\n  "),
      "numbered clues": CLEAN.replace("dog =", "1. dog =").replace("eel =", "3) eel ="),
      bullets: CLEAN.replace(/^(?=\w+ =)/gm, "- "),
      "other case in clues": CLEAN.replace("dog = red", "Dog = RED"),
      quotes: CLEAN.replaceAll("red", "'red'").replaceAll("cat", '"cat"'),
      "curly quotes": CLEAN.replaceAll("red", "‘red’").replaceAll("cat", "“cat”"),
      "==": CLEAN.replaceAll("=", "=="),
      "a domain after the clues": `${CLEAN.replace("pet: cat, dog, eel\n", "")}pet: cat, dog, eel`,
    }),
  )("%s", (_, text) => {
    expect(meaning(text)).toEqual(meaning(CLEAN));
    expect(warningsIn(text)).toEqual([]);
  });
});

describe("constraints", () => {
  test.each([
    ["cat = 3 or black - 2 = abs(red - blue)", "cat = 3 or black - 2 = abs(red - blue)"],
    ["|cat - red| = 1", "abs(cat - red) = 1"],
    ["||cat - red| - |dog - 1|| = 1", "abs(abs(cat - red) - abs(dog - 1)) = 1"],
    ["cat \\= red OR cat =< 2 Or cat ≥ dog", "cat != red or cat <= 2 or cat >= dog"],
    ["cat < red < dog", "cat < red and red < dog"],
    ["cat = 1 or dog = 1 and red = 2", "cat = 1 or (dog = 1 and red = 2)"],
    ["cat = 1 xor dog = 1 xor red = 1 or eel = 1", "(cat = 1 xor dog = 1 xor red = 1) or eel = 1"],
    ["not cat = 1 and dog = 1 xor red = 1", "(not (cat = 1) and dog = 1) xor red = 1"],
    ["(cat + 1) - (red - 2) = -1", "cat + 1 - (red - 2) = -1"],
    ["red-1=pet.cat", "red - 1 = cat"],
  ])("%s", (text, expected) => expect(clue(text)).toBe(expected));
});

describe("names", () => {
  test.each([
    [
      "x: Pall Mall, t-rex, $5",
      "pall  mall + 1 = T-Rex or $5 = 1",
      "'Pall Mall' + 1 = 't-rex' or '$5' = 1",
    ],
    [
      "x: or, not, abs",
      "or = not or not not = abs(abs)",
      "'or' = 'not' or not ('not' = abs('abs'))",
    ],
    ["x: constructor, __proto__, toString", "__proto__ < constructor", "__proto__ < constructor"],
    ["x: café, 红, Straße", "cafe\u0301 < 红 or STRASSE = 1", "café < 红 or Straße = 1"],
    [
      "x: o'neil, 'a, b', 'it''s 5%'",
      "O’Neil < 'a, b' or 'it''s 5%' = 1",
      "'o''neil' < 'a, b' or 'it''s 5%' = 1",
    ],
    ["x: Red, red, '30_anos'", "Red < red or 30_anos = 1", "Red < red or '30_anos' = 1"],
    [
      "my car: red, 2\nhat: red, 20",
      "my car.red = hat.red or hat.20 = '2'",
      "'my car'.red = hat.red or '20' = '2'",
    ],
    [
      "x: 9:30, $1,000, 2,500\ny: 100,200,300",
      "9:30 < $1,000 or 2,500 = '200'",
      "'9:30' < '$1,000' or '2,500' = '200'",
    ],
    ["颜色：红，绿，蓝", "红 = 1", "红 = 1"],
  ])("%s", (domains, text, expected) => expect(clue(text, domains)).toBe(expected));

  test("a bare integer is a number, with a warning where it is also an item", () => {
    expect(clue("2 = a", "x: a, b\nage: 2, 30")).toBe("2 = a");
    expect(warningsIn("x: a, b\nage: 2, 30\n\n2 = a")).toEqual([
      "4:1: 2 is read as a number; for the item, write '2'",
    ]);
  });

  test("a name that could also be a subtraction is the item, with a warning", () => {
    expect(warningsIn("x: a, b, a-b\n\na-b = 1")).toEqual([expect.stringContaining("one item")]);
    expect(clue("a - b = 1", "x: a, b, a-b")).toBe("a - b = 1");
  });
});

describe("errors", () => {
  test.each([
    ["dog = rde + 1", '4:7: unknown item "rde"; did you mean "red"?'],
    ["pet = 1", '4:1: "pet" is a category'],
    ["pet.red = 1", '4:1: unknown item "red" in "pet"'],
    ["dog =", "4:6: expected an item or a number, but the line ends"],
    ["dog", "4:4: expected =, < or >, but the line ends"],
    ["dog = 1 or 2", '4:12: each side of "or" needs its own comparison'],
    ["dog = 1 or or cat = 2", '4:12: expected an item or a number before "or"'],
    ["abs(dog - 1 = 2", '4:4: this "(" is never closed'],
    ["dog = 1)", '4:8: this ")" closes nothing'],
    ["'dog = 1", "4:1: this quote is never closed"],
    ["dog => 1", '4:5: unknown comparison "=>"'],
    ["dog #= 1", '"#" starts a comment'],
    ["dog * 2 = 2", "only +, - and abs()"],
    ["dog = 1.5", "numbers are whole"],
    ["dog = 1, cat = 2", "one constraint a line"],
    ["dog != cat != red", "can be read two ways"],
    ["dog = (cat = 1)", "a whole constraint"],
    [`dog = ${"9".repeat(400)}`, "4:7: this number is too large"],
    [`${"(".repeat(100_000)}dog`, "4:201: nested too deeply"],
    [`${"not ".repeat(100_000)}dog = 1`, "nested too deeply"],
    [`dog = ${"-".repeat(100_000)}1`, "nested too deeply"],
    ["x: pall_mall, b, c\nmall = 1", 'did you mean "pall_mall"?'],
    ["- dog = 1", "4:1: is this a bullet or a minus sign?"],
    ["The dog is red.", "4:1: this is no constraint; for clues in English"],
    ["x: a, b, 'c", "4:10: this quote is never closed"],
    ["x: a, b, 5%, 6%", "quote the item, as '5%'"],
    ["x: a, b", '4:1: "x" has 2 items, but "color" has 3'],
    ["x: a, b, a", '4:10: the item "a" is declared twice in "x"'],
    ["x: a, , b, c", "4:7: an item is missing here"],
    ["pet: a, b, c", '4:1: the category "pet" is declared twice; the first is on line 2'],
    ["x a, b, c", "4:1: a category needs a name and a colon"],
    ["x: a, b, x.red\nred = 1", '5:1: "red" could be more than one item; write color.red or x.red'],
  ])("case %#", (text, expected) => {
    expect(errorsIn(`${DOMAINS}\n${text}`)).toEqual([expect.stringContaining(expected)]);
  });

  test("all come at once, in order, and past 100 are counted", () => {
    const places = errorsIn(`${DOMAINS}\ncow = hen\ndog =\nx: a`).map((one) => one.slice(0, 3));
    expect(places).toEqual(["4:1", "4:7", "5:6", "6:1"]);
    const many = errorsIn(`${DOMAINS}\n${"cow = 1\n".repeat(250)}`);
    expect([many.length, many[100]]).toEqual([101, "104:1: 150 more errors from here on"]);
  });

  test("columns count characters", () => {
    expect(errorsIn("x: 🐈, 🐕\n🐈 = cow")).toEqual([expect.stringMatching(/^2:5: /)]);
  });

  test.each([
    "color blue, red, black",
    "color = blue, red, black",
    "color; blue, red, black",
    "color: blue red black",
    "color: blue; red; black",
    "color blue red black",
    "color: blue",
    "color blue, red",
    "blue, red, black",
  ])("the broken first line %s is never silently a title", (first) => {
    const text = `${first}\npet: cat, dog, eel\n\ncat = 1`;
    const said = errorsIn(text).length > 0 ? errorsIn(text) : warningsIn(text);
    expect(said[0]).toMatch(/^1:1: /);
  });

  test("a title with a colon or a comma gets a warning, and lists without commas an error", () => {
    const text = `Puzzle 3: The pets\nBy Ada, 2020\n\n${CLEAN}`;
    expect(meaning(text)).toEqual(meaning(CLEAN));
    expect(warningsIn(text)).toHaveLength(2);
    expect(errorsIn("x: a b c\ny: d; e; f")).toHaveLength(2);
  });

  test("the limits are met, and refused just past", () => {
    const domains = (count, size) =>
      Array.from(
        { length: count },
        (_, c) => `c${c}: ${Array.from({ length: size }, (_, i) => `i${c}_${i}`)}\n`,
      ).join("");
    expect(errorsIn(domains(100, 100))).toEqual([]);
    expect(errorsIn(domains(101, 2))).toEqual(["101:1: too many categories; the limit is 100"]);
    expect(errorsIn(domains(1, 101))[0]).toContain("too many items; the limit is 100");
    expect(errorsIn(DOMAINS + "cat<dog\n".repeat(100_000))).toEqual([]);
    expect(errorsIn(DOMAINS + "cat<dog\n".repeat(100_001))[0]).toContain(
      "100003:1: too many clues",
    );
    expect(errorsIn(`${DOMAINS}${"(".repeat(200)}cat = 1${")".repeat(200)}`)).toEqual([]);
  });

  test("a file under 16 MB is refused if it has too many lines or terms", () => {
    expect(errorsIn(`${DOMAINS}${"\r\n".repeat(1_000_000)}cat = 1`)).toEqual([
      "1:1: the file has too many lines; the limit is 1000000",
    ]);
    expect(errorsIn(`${DOMAINS}cat = 1${"+0".repeat(2_000_000)}`)).toEqual([
      expect.stringMatching(/^3:\d+: the clues are too long; the limit is 2000000 terms/),
    ]);
  });

  test("any text gives a puzzle or a PuzzleError", () => {
    const pieces = [
      ..."()|'\"=<!+-.,:;%# \n12🐈’",
      " or ",
      "not ",
      "abs",
      "cat",
      "pet",
      "t",
      "nil",
    ];
    const text = fc
      .array(fc.constantFrom(...pieces), { size: "medium" })
      .map((all) => all.join(""));
    const start = fc.constantFrom("", DOMAINS, "x: ", "((cat dog) (pet eel)) (");
    fc.assert(
      fc.property(start, text, fc.constantFrom("p.prob", "p.grid"), (head, tail, file) => {
        try {
          expect(readPuzzle({ file, text: head + tail }).puzzle.size).toBeGreaterThan(0);
        } catch (error) {
          if (!(error instanceof PuzzleError)) throw error;
        }
      }),
      { numRuns: 3000 },
    );
  });
});

test("one clue is read against a puzzle, and placed after its last", () => {
  const { puzzle } = read(CLEAN);
  const { clue } = readClue(puzzle, " RED = 2 ");
  expect([writeCondition(puzzle, clue.condition, "prob"), clue.place.line]).toEqual(["red = 2", 7]);
  expect(() => readClue(puzzle, "rde = 2")).toThrow('clue:7:1: unknown item "rde"');
  expect(() => readClue(puzzle, "")).toThrow("expected an item or a number");
  expect(() => readClue(puzzle, "red = 2\ncat = 1")).toThrow("a clue is one line");
});

describe("a name in two categories", () => {
  const categoriesOf = (text) =>
    readPuzzle({ file: "p.prob", text }).puzzle.categories.map(({ items }) => items);

  test("is an error at its second declaration", () => {
    expect(() => categoriesOf("color: red, blue\npet: dog, red\n\nblue = 1")).toThrow(
      'p.prob:2:11: the item "red" is declared twice, first in "color" on line 1',
    );
  });

  test.each(["pet: dog, red\n\npet.red = 1", "pet: dog, pet.red"])("is meant in %j", (rest) => {
    expect(categoriesOf(`color: red, blue\n${rest}`)).toEqual([
      ["red", "blue"],
      ["dog", "red"],
    ]);
  });
});
