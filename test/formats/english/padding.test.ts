import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("items that are things to do, or of several words", () => {
  checkClues(
    `name: Ada, Ben, Cy
    chore: wash windows, mow the lawn, walk dogs
    food: beef stew, apple pie, carrot cake
    pet: cat, dog, eel
    age: 7, 8, 9`,
    `
    Ada washed the windows. => Ada goes with wash windows
    Ada isn't mowing the lawn. => Ada does not go with mow the lawn
    The window-washing job is Ben's. => wash windows goes with Ben
    Ada walks the dog. => Ada goes with dog
    Ada didn't eat the beef. => refused at beef
    Ada made the pie. => refused at pie
    The cat owner with the pie is older than Ben. => refused at pie
    `,
  );
});

describe("words on how, and the teller's own remarks", () => {
  checkClues(
    `name: Ada, Ben, Cy
    pet: cat, dog, eel
    sport: golf, polo, chess
    stamps: 10, 20, 30`,
    `
    Ada, of course, owns the cat. => Ada goes with cat
    Sadly, Ada doesn't own the cat. => Ada does not go with cat
    Ada owns the cat, alas, and Ben owns the dog. => Ada goes with cat; Ben goes with dog
    Ada owns neither the cat nor, for that matter, the dog. => Ada does not go with cat; Ada does not go with dog
    Ada, in theory, owns the cat. => refused at theory
    Ada plays golf beautifully. => Ada goes with golf
    Ada doesn't play golf beautifully. => refused at Ada doesn't play golf beautifully
    Ada gladly plays golf. => Ada goes with golf
    Ada plays golf in secret. => refused at secret
    Ada plays golf beautifully, unlike Ben. => refused at ,
    Ada, the golfer, of course, owns the cat. => Ada goes with golf; Ada goes with cat
    Ada owns the cat, of course! => Ada goes with cat
    Ada, to the golfer's surprise, owns the cat. => refused at Ada, to the golfer's surprise,
    Ada keeps a furry pet and plays golf. => refused at Ada keeps a furry pet and plays golf
    Ada was in the audience for the chess. => refused at audience
    Playing golf, Ada has 10 stamps. => Ada goes with golf; Ada goes with 10
    Ada managed to play golf. => Ada goes with golf
    Ada owns either the cat or the dog, but Ben owns neither. => Ada goes with cat or dog; Ben does not go with cat; Ben does not go with dog
    Ada owns neither the cat nor the dog, but Ben owns one of those two. => Ada does not go with cat; Ada does not go with dog; Ben goes with cat or dog
    Ada has the most stamps, and Ben the fewest. => Ada goes with 30; Ben goes with 10
    Two of the friends are Ada and the cat owner. => Ada does not go with cat
    There is a 10-stamp gap between Ada and Ben. => Ada is 10 away from Ben (stamps)
    Somebody has the cat and plays golf. That wasn't Ada. => cat goes with golf; cat does not go with Ada
    `,
  );
});

describe("one person who does it all", () => {
  checkClues(
    `Hana went out each day.
    day: Monday, Tuesday, Wednesday
    toy: kite, ball, drum
    town: Ely, Rye, York`,
    `
    On Monday Hana played with the kite. => Monday goes with kite
    On either Monday or Tuesday Hana played with the kite. => kite goes with Monday or Tuesday
    On Monday, Hana did not play with the kite. => Monday does not go with kite
    Hana didn't go to Ely or Rye on Monday. => Monday does not go with Ely; Monday does not go with Rye
    Hana went to Ely before Rye. => Ely is before Rye (day)
    Hana bought the kite and went to Ely. => refused at Hana bought the kite and went to Ely
    Hana went from Ely to Rye. => refused at Hana went from Ely to Rye
    On Monday or Tuesday Hana didn't play with the kite. => refused at On Monday or Tuesday Hana didn't play with the kite
    On Monday Hana booked a trip to Ely. => refused at On Monday Hana booked a trip to Ely
    `,
  );
});

describe("a post is somebody", () => {
  checkClues(
    `name: Ada, Ben, Cy
    post: chair, treasurer, secretary`,
    `
    Ada is the treasurer. => Ada goes with treasurer
    Ada has a word with the treasurer. => refused at Ada has a word with the treasurer
    `,
  );
});

describe("words that only look like padding", () => {
  checkClues(
    `name: Ada, Ben, Cy
    drink: tea, milk, cola
    lodging: tent, inn, barn
    mishap: dropped hat, missed the bus, lost keys
    prop: hat, cane, fan`,
    `
    The inn is not Ada's cup of tea. => refused at The inn is not Ada's cup of tea
    Finding the inn full, Ada drank tea. => refused at full
    The winless Ada drinks tea. => refused at The winless Ada drinks tea
    Ada caught the bus. => refused at bus
    Ada dropped her hat. => Ada goes with dropped hat
    Ada didn't lose her keys. => Ada does not go with lost keys
    `,
  );
});

describe("plans, past states and bystanders", () => {
  checkClues(
    `name: Ada, Ben, Cy
    department: sales, legal, payroll
    animal: otters, lemurs, rhinos
    price: $1, $2, $3
    cap: pink, lime, navy
    sash: pink, lime, navy`,
    `
    Ada is going to work in sales. => Ada goes with sales
    Ada was going to work in sales. => refused at going
    Ada had planned to work in sales. => refused at planned
    Ada transferred from sales. => refused at transferred
    Ada is on the waiting list for legal. => refused at Ada is on the waiting list for legal
    Ada is a regular customer at the sales desk. => refused at customer
    Ada's zebras are in sales. => refused at zebras
    $3 will cover the otters. => refused at cover
    Ada is all in pink. => refused at all
    `,
  );
});

describe("who gets a thing did not make it", () => {
  checkClues(
    `Each knitted one garment.
    name: Ada, Ben, Cy
    garment: scarf, mittens, jumper`,
    `
    Ada got the mittens. => refused at got
    Ada knitted the mittens. => Ada goes with mittens
    `,
  );
});
