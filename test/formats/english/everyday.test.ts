import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("further everyday wordings", () => {
  checkClues(
    "name: Ada, Ben, Cy, Di\nage: 7, 8, 9, 10\nday: Monday, Tuesday, Wednesday, Thursday\nchore: dishes, laundry, ironing, mopping",
    `Ada is older than either Ben or Cy. => Ben is younger than Ada (age); Cy is younger than Ada (age)
    Ada is older than Di, but she isn't the oldest. => Di is younger than Ada (age); Ada does not go with 10
    Ada is younger than Di, but she isn't the oldest. => Ada is younger than Di (age); Di does not go with 10
    Ada sees the dentist a day before Ben. => Ada is 1 day before Ben (day)
    Ada's check-up is on Monday. => Ada goes with Monday
    It is Ada's job to do the dishes. => Ada goes with dishes
    Ada alone did the laundry. => Ada goes with laundry
    If Ada had 2 more years, she would be 9. => refused at be`,
  );
  checkClues(
    "name: Ada, Ben, Cy, Di\ncarriage: 1, 2, 3, 4\ndrink: tea, milk, cola, cocoa\ncake: scone, bun, tart, pie",
    `Ada is in one of the two end carriages. => Ada goes with 1 or 4
    The tea and the scone were ordered by the same person. => tea goes with scone
    There is no tea in carriage 2. => tea does not go with 2
    After drinking the tea, Ada ate the bun. => Ada goes with tea; Ada goes with bun
    Whichever cake Ada ate, it wasn't the pie. => Ada does not go with pie`,
  );
  checkClues(
    "name: Ada, Ben, Cy, Di\narrival: first, second, third, fourth\nparcels: 10, 20, 30, 40",
    `Ada was one of the last two to reach the top. => refused at top
    Ada carried 10 parcels for most of the day. => refused at most`,
  );
});

describe("wordings of shops and elections", () => {
  checkClues(
    "name: Ada, Ben, Cy\nbill: $15, $30, $45\nvotes: 10, 20, 30\njob: nurse, cook, navigator\ntown: Ely, Rye, Ayr\nitem: hat, rug, urn",
    `Ada's bill came to $15 more than Ben's. => Ben is $15 less than Ada (bill)
    More people voted for Ada than for Ben. => Ben is less than Ada (votes)
    Ada earns her living as a nurse. => Ada goes with nurse
    Ada is the ship's navigator. => Ada goes with navigator
    It was in Ely that Ada bought the hat. => Ada goes with Ely; Ada goes with hat
    Nobody had a higher bill than Ada. => Ada goes with $45`,
  );
});

describe("the rest, and the other one", () => {
  checkClues(
    "name: Ada, Di, Ben, Cy\nage: 7, 8, 9, 10\ntime: 1 pm, 2 pm, 3 pm, 4 pm\nsoup: leek, pea, miso, onion\nfee: $5, $10, $15, $20\nwomen = Ada, Di",
    `Ada is older than the other girl. => Di is younger than Ada (age)
    Ada is older than any other child. => Ada goes with 10
    Ada had the first lesson of the day. => Ada goes with 1 pm
    Ada had the last word of the day. => refused at Ada had the last word of the day
    Ada skipped the leek soup. => Ada does not go with leek
    There is a gap of $5 between Ada and Ben. => Ada is $5 away from Ben (fee)
    Whoever the 7-year-old is, it isn't Ben. => Ben does not go with 7`,
  );
  checkClues(
    "Each skipped a different course.\nname: Ada, Ben, Cy\ncourse: soup, fish, pudding",
    "Ada skipped the soup. => Ada goes with soup",
  );
  checkClues(
    "Four friends sit round a table.\nname: Ada, Ben, Cy, Di\nsoup: leek, pea, miso, onion",
    "Ada and Ben face each other. => Ada goes with house 1; Ada is 2 houses away from Ben",
  );
});
