import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("ages that a word can turn round", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    age: 7, 8, 9, 10
    pet: cat, dog, eel, fox`,
    `
    No 7-year-old owns a cat. => 7 does not go with cat
    The oldest child without a cat is Ada. => refused at The oldest child without a cat is Ada
    The oldest child under 10 is Ada. => refused at The oldest child under 10 is Ada
    Ada only owns the cat if Ben is 7. => refused at if
    Ada is older than Ben, unlike Cy. => Ben is younger than Ada (age); Ben is at least as old as Cy (age)
    If neither Ada nor the cat owner is 7, then Ben is 8. => Ada does not go with cat; (not (Ada does not go with 7; cat does not go with 7), or Ben goes with 8)
    Whoever owns a cat or a dog is older than Ada. => refused at is
    Ada is not 7 or owns the cat. => refused at Ada is not 7 or owns the cat
    Ada is not the only one who owns the cat. => refused at Ada is not the only one who owns the cat
    Ada and Ben are more than 15 years old in total. => refused at old
    `,
  );
});

describe("lanes and times", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    lane: 1, 2, 3, 4
    time: 50 seconds, 52 seconds, 54 seconds, 56 seconds`,
    `
    Ada finished first. => Ada goes with 50 seconds
    Ada finished last. => Ada goes with 56 seconds
    Ada swam in the first lane. => Ada goes with 1
    Ada finished higher than Ben. => Ada is shorter than Ben (time)
    `,
  );
});

describe("platforms and times", () => {
  checkClues(
    `train: Arrow, Bolt, Comet
    platform: 1, 2, 3
    time: 9:00, 9:30, 10:00`,
    `
    The Arrow left first. => Arrow goes with 9:00
    The Arrow was the first to leave. => Arrow goes with 9:00
    The Arrow left from the first platform. => Arrow goes with 1
    `,
  );
});

describe("places in a race", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    place: 1st, 2nd, 3rd, 4th
    hat: red, tan, blue, green`,
    `
    Ada finished behind the top two. => refused at top
    Ada finished behind one of the top two. => 1st is before Ada (place), or 2nd is before Ada (place)
    Ada was the first to finish after Ben. => refused at after
    Ada started behind Ben. => refused at started
    Ada was expected to beat Ben. => refused at beat
    Ada had the lowest time. => refused at lowest
    The runner after Ada wore red. => Ada is 1 place before red (place) | Ada is before red (place)
    `,
  );
});

describe("dates in two months", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    birthday: March 3, March 10, April 3, April 10`,
    `
    Ada was born on the 3rd. => refused at 3rd
    Ada was born on an odd day. => refused at odd
    Ada's birthday is later in the month than Ben's. => refused at later in the month than Ben's
    Ada and Ben were born in different months. => refused at different
    `,
  );
});

describe("floors with gaps", () => {
  checkClues(
    `name: Ada, Ben, Cy
    floor: 2, 3, 5`,
    `
    Nobody lives between Ada and Ben. => refused at Nobody lives between Ada and Ben
    Ada doesn't live on the ground floor. => refused at ground
    `,
  );
});

describe("words that stand beside a comparison", () => {
  checkClues(
    `name: Ada, Ben, Cy
    gift: $500, $1,000, $1,500
    floor: 1, 2, 3
    pets: 0, 1, 2`,
    `
    Ada gave a grand more than Ben. => refused at Ada gave a grand more than Ben
    Ada's ceiling is Ben's floor. => refused at Ada's ceiling is Ben's floor
    Ada lives on a lower floor than Ben, but not the lowest. => refused at Ada lives on a lower floor than Ben, but not the lowest
    Ada and the one with 2 pets do not live on consecutive floors. => Ada is not 1 away from pets.2 (floor); Ada does not go with pets.2
    Ada has no pets. => Ada goes with 0
    `,
  );
});

describe("a possessive before a noun that could be a verb", () => {
  checkClues(
    `grower: Ada, Ben, Cy
    crop: beans, kale, squash
    plot: 1, 2, 3`,
    "Ada's plot borders the one where kale is grown. => Ada is 1 away from kale (plot)",
  );
});
