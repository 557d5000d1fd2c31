import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("floors tell where, and not when", () => {
  checkClues(
    `name: Ada, Ben, Cy
    floor: 1, 2, 3
    pet: cat, dog, eel`,
    `
    Ada was the last to move in. => refused at last
    Ada moved in first. => refused at first
    Ada woke up last. => refused at last
    Ada got her mail first. => refused at first
    Ada lives on the first floor. => Ada goes with 1
    Ada chose the last floor. => Ada goes with 3
    Ada was the first person to move in. => refused at first
    Ada keeps the cat in the attic. => refused at attic
    Ada keeps the cat in the kitchen. => Ada goes with cat
    `,
  );
});

describe("nor do houses", () => {
  checkClues(
    `Three friends live in a row of houses.
    name: Ada, Ben, Cy
    pet: cat, dog, eel`,
    `
    Ada arrived before Ben. => refused at before Ben
    Ada was the last to arrive. => refused at last
    Ada comes before Ben. => Ada is somewhere left of Ben
    Ada comes home before Ben. => refused at before Ben
    Ada cooks before Ben. => refused at before Ben
    Ada arrived between Ben and Cy. => refused at between Ben and Cy
    Ada was the last one to arrive. => refused at the last one
    Ada closed the show. => refused at Ada closed the show
    The cat is found directly after the dog. => dog is directly left of cat
    Ada lives before Ben. => Ada is somewhere left of Ben
    The second friend from the left owns the cat. => cat goes with house 2
    The cat owner is left of Ben but next to him. => cat is somewhere left of Ben; cat is next to Ben
    The cat owner is left of Ada but next to him. => refused at The cat owner is left of Ada but next to him
    `,
  );
});

describe("a queue tells both", () => {
  checkClues(
    `Three friends wait in a queue.
    name: Ada, Ben, Cy
    pet: cat, dog, eel`,
    `
    Ada arrived before Ben. => Ada is somewhere left of Ben
    Ada leads the queue. => Ada goes with house 1
    `,
  );
});

describe("a row of cabins is theirs, wherever it stands", () => {
  checkClues(
    `The three cabins at Loon Lake stand in a row.
    name: Ada, Ben, Cy
    cabin: 1, 2, 3`,
    `
    Ada's cabin is at one end of the row. => Ada goes with 1 or 3
    `,
  );
});

describe("one word is too little to show an order", () => {
  checkClues(
    `guest: Ada, Ben, Cy
    mask: owl, fox, swan
    filling: caramel, mint, nut`,
    `
    Behind the owl mask was Ben. => refused at Behind the owl mask was Ben.
    Ada went after the swan. => refused at Ada went after the swan.
    Ada's neighbor has the fox mask. => in part: fox does not go with Ada
    Ada has a caramel center. => refused at center
    Ada is left of Ben. => Ada is somewhere left of Ben
    Ada arrived before Ben, who arrived before Cy. => Ben is between Ada and Cy, in that order
    Ada finished before Ben. => refused at Ada finished before Ben.
    `,
  );
});

describe("places in a race", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    place: 1st, 2nd, 3rd, 4th
    shirt: red, tan, blue, green`,
    `
    The victorious Ada wore red. => refused at The victorious Ada wore red
    Ada and Ben did not finish next to each other. => Ada is not 1 place away from Ben (place)
    Ada finished next to last. => Ada goes with 3rd
    Ada closed the show. => refused at Ada closed the show
    `,
  );
});

describe("turns on a stage", () => {
  checkClues(
    `name: Ada, Ben, Cy
    order: first, second, third`,
    `
    Ada did not open the show. => Ada does not go with first
    Ada closed the show. => Ada goes with third
    `,
  );
});

describe("a row belongs to those who stand in it", () => {
  checkClues(
    `Three friends with tickets at the gate stood in a row.
    name: Ada, Ben, Cy
    ticket: 1, 2, 3`,
    `
    Ada is left of Ben. => Ada is somewhere left of Ben
    `,
  );
});

describe("a line-up for a race", () => {
  checkClues(
    `Three runners lined up for a race.
    name: Ada, Ben, Cy
    shirt: red, tan, blue`,
    `
    Ada finished before Ben. => Ada is somewhere left of Ben
    `,
  );
});

describe("a ring has no ends", () => {
  checkClues(
    `Four dancers form a ring.
    name: Ada, Ben, Cy, Di
    spot: 1, 2, 3, 4`,
    `
    Ada is next to Ben. => Ada is 1 away from Ben (spot), or Ada is 3 away from Ben (spot)
    `,
  );
});

describe("a house that is left out may stand between", () => {
  checkClues(
    `name: Ada, Ben, Cy
    house: 1, 2, 4`,
    `
    Ada lives next to Ben. => (Ada goes with 1; Ben goes with 2), or (Ada goes with 2; Ben goes with 1 or 4), or (Ada goes with 4; Ben goes with 2) | Ada is 1 away from Ben (house)
    `,
  );
});

describe("shelves from the ceiling", () => {
  checkClues(
    `The shelves are counted from the ceiling.
    thing: atlas, globe, radio
    shelf: 1, 2, 3`,
    `
    The atlas is above the radio. => atlas is less than radio (shelf)
    `,
  );
});

describe("a count that is not understood", () => {
  checkClues(
    `The shelves are counted from the hatch.
    thing: atlas, globe, radio
    shelf: 1, 2, 3`,
    `
    The atlas is above the radio. => refused at The shelves are counted from the hatch.
    `,
  );
});

describe("a bus that goes back", () => {
  checkClues(
    `It was the return trip.
    name: Ada, Ben, Cy
    stop: 1, 2, 3`,
    `
    Ada got on before Ben. => refused at It was the return trip.
    `,
  );
});

describe("hours that may be of one night or of one day", () => {
  checkClues(
    `name: Ada, Ben, Cy
    start: 1 am, 9 pm, 11 pm`,
    `
    Ada starts earlier than Ben. => refused at earlier than Ben
    Ada starts at 9 pm. => Ada goes with 9 pm
    `,
  );
});

describe("horses with the names of places", () => {
  checkClues(
    `place: 1, 2, 3
    horse: First, Second, Third`,
    `
    Third came one place after First. => First is 1 place before 3 (place) | First is 1 place before Third (place)
    `,
  );
});
