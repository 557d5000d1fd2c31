import { describe, expect, test } from "vitest";
import { checkClues, problemsOf, read } from "./support.ts";

const RACE = `runner: Eve, Finn, Gus
place: first, second, third
age: 20, 25, 30
job: lawyer, nurse, pilot
drink: tea, milk, cola`;

const LEAGUE = `team: Hawks, Otters, Rams
wins: 5, 7, 9
losses: 2, 4, 6
coach: Ebert, Frye, Gould`;

describe("a verb between two owners", () => {
  checkClues(
    RACE,
    `Eve babysits the 25 year old. => in part: Eve does not go with 25
    Eve waved to the 25-year-old. => in part: Eve does not go with 25
    Eve endorsed the lawyer. => refused at endorsed
    Eve trains with the runner who drinks tea. => refused at Eve trains with the runner who drinks tea
    Eve is the 25 year old. => Eve goes with 25
    The tea was ordered for the 25-year-old. => tea goes with 25
    Eve's meeting is with the lawyer. => Eve goes with lawyer
    Eve hired the lawyer. => refused at hired`,
  );
  checkClues(
    LEAGUE,
    `The Rams played the team with 7 wins. => refused at The Rams played the team with 7 wins
    The Rams upset Gould's team. => refused at The Rams upset Gould's team
    The Rams are Gould's team. => Rams goes with Gould
    Gould coaches the team with 7 wins. => Gould goes with 7`,
  );
});

describe("a verb that compares", () => {
  checkClues(
    RACE,
    `Eve beat Finn. => Eve is before Finn (place)
    Eve beat Finn by 2 places. => Eve is 2 places before Finn (place)
    Eve lost to the tea drinker. => tea is before Eve (place)
    Eve was beaten by Gus. => Gus is before Eve (place)
    Eve beat the cola. => Eve is before cola (place)
    Eve outpaced the nurse. => refused at outpaced
    Eve isn't as old as Gus. => Eve is younger than Gus (age)
    Eve is not younger than Gus. => Eve is at least as old as Gus (age)
    Eve is 25 or older. => Eve goes with 25 or 30
    Eve is 25 or younger. => Eve goes with 20 or 25
    The winner drinks tea. => first goes with tea
    Gus is the oldest of the three. => Gus goes with 30`,
  );
  checkClues(
    LEAGUE,
    `The Rams beat the Hawks. => Hawks is less than Rams (wins) | Rams is less than Hawks (losses)
    The Hawks lost 4 fewer games than the Rams. => Hawks is 4 less than Rams (losses)`,
  );
});

describe("a verb that denies", () => {
  checkClues(
    RACE,
    `Eve gave up tea. => refused at up
    Eve turned down the cola. => refused at down
    Eve decided against milk. => refused at against
    Eve is sick of milk. => refused at sick`,
  );

  test.each([
    ["Eve gags on tea.", "gags"],
    ["Eve doesn't mind tea.", "mind"],
    ["Eve hired the lawyer.", "hired"],
    ["The one who spurns tea is Gus.", "spurns"],
  ])("%s is refused, with the line that declares its verb", (clue, verb) => {
    const line = `${verb} = goes with`;
    expect(problemsOf(`${RACE}\n\n${clue}`)[0].message).toContain(`"${line}"`);
    expect(read(`${RACE}\n${line}\n\n${clue}`).puzzle.clues).toHaveLength(1);
  });
});

describe("amounts that are easy to miss", () => {
  checkClues(
    "name: Ada, Ben, Cy\ncost: $5, $10, $15\nday: June 3, June 4, June 17\nwing: east, west, north",
    `Ada's cost 5 dollars more than Ben's. => Ben is $5 less than Ada (cost)
    Ada paid a dime more than Ben. => refused at dime
    Ada left a fortnight before Ben. => Ada is 14 days before Ben (day)
    Ada and Ben left on consecutive days. => Ada is 1 day away from Ben (day)
    Ada eats in the west wing. => Ada goes with west
    Ada paid more than Ben, who is in the east wing. => Ben goes with east; Ben is less than Ada (cost)`,
  );
});

describe("several houses at once", () => {
  checkClues(
    "There are 4 houses.\n\nname: Ada, Ben, Cy, Di\ncolor: red, blue, green, white",
    `Ada lives in an odd-numbered house. => Ada goes with house 1 or house 3
    Ada is not in an even house. => Ada does not go with house 2; Ada does not go with house 4
    Ada lives in one of the two middle houses. => Ada goes with house 2 or house 3
    Ada lives in one of the last two houses. => Ada goes with house 3 or house 4
    The house to the right of the red one is blue. => red is directly left of blue | red is somewhere left of blue`,
  );
});

test("a clue past the limit is refused", () => {
  const [{ message }] = problemsOf(`${RACE}\n\nEve has tea${" and Eve has tea".repeat(13_000)}`);
  expect(message).toContain("over 200000 characters");
});

describe("wording of puzzle sites", () => {
  checkClues(
    "orders: 100, 125, 150\nbuyer: Capt. Ames, Capt. Cho, Dr. Diaz\ntown: Ely, Rye, Wick\nitem: vase, rug, urn",
    `Dr. Diaz ordered 25 fewer boxes than the buyer from Rye. => Dr. Diaz is 25 less than Rye (orders)
    The rug was bought by Captain Cho. => rug goes with Capt. Cho
    Doctor Diaz walked away with the urn. => Dr. Diaz goes with urn
    The vase isn't from Ely, and it wasn't sold to Dr. Diaz. => vase does not go with Ely; vase does not go with Dr. Diaz
    The vase isn't the Ely item, and it wasn't sold to Dr. Diaz. => vase does not go with Ely; vase does not go with Dr. Diaz`,
  );
});
