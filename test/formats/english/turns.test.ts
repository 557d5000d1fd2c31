import { describe, expect, test } from "vitest";
import { checkBoards, read, readings } from "./support.ts";

describe("turns of phrase that tie an item to its owner", () => {
  checkBoards(`
    pet: cat, dog, eel | Ada was the only one to adopt the eel. => Ada goes with eel
    pet: cat, dog, eel | Ada has the cat, and Ben, however, has no dog. => Ada goes with cat; Ben does not go with dog
    pet: cat, dog, eel | The eel was bought by Ada or else by Ben. => eel goes with Ada or Ben
    pet: cat, dog, eel | Ada has no cat, and the same goes for Ben. => Ada does not go with cat; Ben does not go with cat
    pet: cat, dog, eel | Either Ada bought the cat and Ben the dog, or the other way round. => Ada goes with cat or dog; Ben goes with cat or dog
    hat: cap, fez, beret ; pet: cat, dog, eel | The child with the cat, Ada, doesn't wear the fez. => cat goes with Ada; cat does not go with fez
    hat: cap, fez, beret ; pet: cat, dog, eel | One child has the cat, and another wears the fez. => cat does not go with fez
    cloth: silk, wool, felt ; hat: cap, fez, beret | The felt was used for the fez, which Ada sewed. => fez goes with Ada; felt goes with fez
    wand: yew, ash, oak | Ada's wand isn't made of oak. => Ada does not go with oak
    house: 1, 2, 3 ; pet: cat, dog, eel | No cat lives in house 2. => cat does not go with 2
    house: 1, 2, 3 ; pet: cat, dog, eel | There is no cat in house 1 or house 2. => cat does not go with 1; cat does not go with 2
    town: Ely, Rye, Deal ; car: Ford, Kia, Audi | The Kia isn't driven by anyone from Rye. => Kia does not go with Rye
    door: red, tan, blue | Ada's front door is red. => Ada goes with red
    car: red van, tan van, blue coupe | Ada doesn't drive a van. => Ada does not go with red van; Ada does not go with tan van
    main: pie, stew, curry ; dessert: tart, jelly, cake | Ada followed her pie with the jelly. => Ada goes with pie; Ada goes with jelly
    main: pie, stew, curry ; drink: tea, milk, cola | Ada had the pie along with her tea. => pie goes with tea; Ada goes with pie
    main: pie, stew, curry ; drink: tea, milk, cola | Whoever had the pie did not go on to order tea. => pie does not go with tea
    goods: jam, eggs, honey ; awning: striped, plain, checked | Ada sells jam under the striped awning. => Ada goes with jam; Ada goes with striped
    crop: leeks, beans, peas ; award: cup, ribbon, medal | Ada's leeks earned her the cup. => Ada goes with leeks; Ada goes with cup
    box: oak, tin, glass ; gift: ring, pen, key | Inside the tin box was either the ring or the key. => tin goes with ring or key
    code name: Moth, Wasp, Gnat | Ada does not go by Moth. => Ada does not go with Moth
    mentor: Hill, Cole, Shaw ; team: legal, sales, design | Hill mentors the intern in sales. => Hill goes with sales
    role: king, jester, queen | The jester was played by Ada. => jester goes with Ada
    boat: yawl, skiff, punt ; lake: Bala, Garda, Como | Ada sails the yawl. She keeps it on Garda. => Ada goes with yawl; Ada goes with Garda
    boat: yawl, skiff, punt | Ada doesn't sail the yawl. She keeps it there. => refused at She keeps it there`);
});

describe("turns of phrase that place or compare", () => {
  checkBoards(`
    floor: 1, 2, 3 | No one lives on a higher floor than Ada. => Ada goes with 3
    floor: 2, 4, 7 | Ada rents the lowest of the three floors. => Ada goes with 2
    stop: 1, 2, 3 | The next stop after Ada is Ben. => Ada is 1 before Ben (stop)
    house: 1, 2, 3 | Ada is the next woman after Ben. => refused at after
    place: 1st, 2nd, 3rd | Ada followed directly behind Ben. => Ben is 1 place before Ada (place)
    place: 1st, 2nd, 3rd | Ada came in just ahead of Ben, with nobody in between. => Ada is 1 place before Ben (place)
    place: 1st, 2nd, 3rd | Ada is not first, and not last either. => Ada does not go with 1st; Ada does not go with 3rd
    place: 1st, 2nd, 3rd, 4th | Ada finished in the bottom half. => Ada goes with 3rd or 4th
    place: 1st, 2nd, 3rd | Ada finished in the top half. => Ada goes with 1st | Ada goes with 1st or 2nd
    month: March, April, May | Ada came in the first half. => refused at half
    rank: 1, 2, 3 | Ada is one of the two highest-ranked players. => Ada goes with 1 or 2
    lane: 1, 2, 3, 4 | Ada had one of the two outside lanes. => Ada goes with 1 or 4
    slot: 1, 2, 3, 4 | Two other acts come between Ada and Ben. => Ada is 3 away from Ben (slot)
    seat: 1, 2, 3 | Ada has Ben on her immediate left and Cy on her immediate right. => Ben is 1 less than Ada (seat); Ada is 1 less than Cy (seat)
    month: March, April, May | Ada had finished by the end of April. => Ada goes with March or April
    length: 30 minutes, 60 minutes, 90 minutes | Ada's lasts an hour or less. => Ada goes with 30 minutes or 60 minutes
    boxes: 15, 30, 45 | Ada sold more than 30 boxes of cookies. => Ada goes with 45
    pages: 100, 200, 300 | Of Ada and Ben, Ben read more. => Ada is less than Ben (pages)
    rainfall: 10 mm, 20 mm, 30 mm | Ada had 20 mm more rain than Ben. => Ben is 20 mm less than Ada (rainfall)
    depth: 10 m, 20 m, 30 m | Ada stopped at 20 m. => Ada goes with 20 m
    depth: 10 m, 20 m, 30 m | Ada is 20 m down. => Ada goes with 20 m
    time: 1 pm, 2 pm, 3 pm | Ada stopped at 2 pm. => refused at Ada stopped at 2 pm
    departure: 1 pm, 2 pm, 3 pm | Ada was the last to leave the harbor. => Ada goes with 3 pm
    toy: kites, drums, dolls ; number: 1, 2, 3 | There were more kites than drums. => drums is less than kites (number)
    time: 5 minutes, 6 minutes, 7 minutes | Ada took longer to finish the course than Ben. => Ben is shorter than Ada (time)
    time: 5 minutes, 6 minutes, 7 minutes | Ada took 6 minutes to reach the start. => refused at Ada took 6 minutes to reach the start
    Each took a trip. ; month: March, April, May ; town: Ely, Rye, Deal | Ada went to Ely a month after Ben took his trip. => Ada goes with Ely; Ben is 1 month before Ada (month)
    arrival: 1 pm, 2 pm, 3 pm | Ada arrived an hour after Ben had his lunch. => refused at Ada arrived an hour after Ben had his lunch`);

  const BOARD = "name: Ada, Ben, Cy\njob: vet, cook, pilot\nplace: 1st, 2nd, 3rd\n\n";

  test("her is the one person of the clue before", () => {
    const text = `${BOARD}1. Ada isn't first.\n2. Ben finished ahead of her.`;
    expect(readings(text)[1]).toBe("Ben is before Ada (place)");
  });

  test.each(["Ada beat the vet", "The winner was not Ada"])("her is refused after %s", (clue) => {
    expect(() => readings(`${BOARD}1. ${clue}.\n2. Ben finished ahead of her.`)).toThrow(
      /whom "her" means/,
    );
  });
});

describe("places and amounts in other words", () => {
  checkBoards(`
    house: 1, 2, 3 | Ada's neighbors are Ben and Cy. => (Ben is 1 less than Ada (house); Ada is 1 less than Cy (house)), or (Cy is 1 less than Ada (house); Ada is 1 less than Ben (house))
    pet: cat, dog, eel ; age: 7, 8, 9 | Ada's neighbors are Ben and Cy. => refused at Ada's neighbors are Ben and Cy
    floor: 1, 2, 3 | Ada lives further up the tower than Ben. => Ben is less than Ada (floor)
    floor: 1, 2, 3 | Ada lives further up the road than Ben. => refused at Ben
    room: 1, 2, 3 | Ada and Ben have adjoining rooms. => Ada is 1 away from Ben (room)
    town: Ely, Rye, Deal ; hat: cap, fez, beret | Ada went to Ely, where she bought the fez. => Ada goes with Ely; Ada goes with fez
    town: Ely, Rye, Deal ; hat: cap, fez, beret | Ada did not go to Ely, where she bought the fez. => refused at Ada did not go to Ely, where she bought the fez
    film: Undertow, Rain, Dusk ; length: 80 minutes, 90 minutes, 100 minutes | Ada directed the shortest film, Undertow. => Undertow goes with 80 minutes; Ada goes with Undertow
    age: 7, 8, 9 ; women = Ada, Cy ; pet: cat, dog, eel | Ben is older than either of the women. => Ada is younger than Ben (age); Cy is younger than Ben (age)
    distance: 5 km, 10 km, 20 km | Ada ran twice the distance that Ben did. => Ada is 2 times Ben (distance)
    discount: 10%, 20%, 30% | Ada got 20% off. => Ada goes with 20%
    height: 10 in, 20 in, 30 in | Ada is 10 inches taller than Ben. => Ben is 10 inches less than Ada (height)
    duration: 3 days, 5 days, 7 days | Ada was away for 5 days. => Ada goes with 5 days
    day: Monday, Tuesday, Wednesday | Ada was away on Monday. => refused at away
    Each played outside a different building. ; building: gym, bank, inn | Ada played outside the gym. => Ada goes with gym
    building: gym, bank, inn | Ada played outside the gym. => refused at outside
    pet: cat, dog, eel, fox ; age: 6, 7, 8, 9 | Three of the four are Ada, the cat owner and the 7-year-old. => Ada does not go with cat; Ada does not go with 7; cat does not go with 7
    The portraits hang in a row. ; position: 1, 2, 3, 4 | Ada is two portraits from the end. => refused at two portraits from the end
    tool: scissors, glue, tape | Ada borrowed scissors from Ben. => refused at borrowed`);
});

describe("wordings that only look like those", () => {
  checkBoards(`
    Over a weekend, each sat a different exam. ; grade: C < B < A | Ada scored over a C. => refused at over
    They met outside a cafe. Each lives in a different town. ; town: Ely, Rye, Deal | Ada lives outside Ely. => refused at outside
    They sit round a table. ; floor: first, second, third | The one from the second floor sits adjacent to Ben. => refused at adjacent to Ben
    floor: first, second, third | Ada's floor is adjacent to Ben's. => Ada is 1 away from Ben (floor)
    age: 20, 30, 40 | Ben is at least 10 years older than either Ada or Cy. => Ada is at least 10 years younger than Ben (age); Cy is at least 10 years younger than Ben (age)
    house: 1, 2, 3 ; age: 20, 30, 40 | There are three houses numbered 1 to 3 in order of age. => refused at numbered
    house: 1, 2, 3 ; pet: cat, dog, eel | The two mammals live in different houses numbered 2 to 3. => refused at different
    vintage: 1995, 1996, 1997 | Ada is two wines away from Ben. => refused at two wines away from Ben
    house: 1, 2, 3, 4 ; pet: cat, dog, eel, fox | Ada is between Ben and Cy, who do not own the dog. => refused at Ada is between Ben and Cy, who do not own the dog
    discount: 10%, 20%, 30% | Ada got up to 20% off. => refused at off
    Three stalls stand in a row. ; pet: cat, dog, eel | Ada arrived two stalls before Ben. => refused at two stalls before Ben
    job: mowing, weeding, raking | Ada watched the mowing. => refused at watched
    time: 7:00, 11:00, 3:00 | Ada leaves before Ben. => refused at before Ben`);
});

describe("two things said at once", () => {
  checkBoards(`
    pet: cat, dog, eel ; hat: cap, fez, beret | Ada not only owns the cat but also wears the fez. => Ada goes with cat; Ada goes with fez
    pet: cat, dog, eel ; hat: cap, fez, beret | Besides owning the cat, Ada wears the fez. => Ada goes with cat; Ada goes with fez
    pet: cat, dog, eel ; hat: cap, fez, beret | Ada owns the cat as well as wearing the fez. => Ada goes with cat; Ada goes with fez
    pet: cat, dog, eel ; hat: cap, fez, beret | Ada doesn't own the cat as well as wearing the fez. => refused at Ada doesn't own the cat as well as wearing the fez
    pet: cat, dog, eel ; hat: cap, fez, beret | If Ada owns the cat as well as wearing the fez, Ben wears the cap. => refused at If Ada owns the cat as well as wearing the fez, Ben wears the cap
    house: 1, 2, 3 ; pet: cat, dog, eel ; hat: cap, fez, beret | Ada is next to the one who owns the cat as well as wearing the fez. => refused at Ada is next to the one who owns the cat as well as wearing the fez
    house: 1, 2, 3 | Ada is next to Ben, with no house between them. => Ada is 1 away from Ben (house)
    house: 1, 2, 3 | Ada is left of Ben, with no woman between them. => refused at between
    site: lake, ridge, meadow | Ada camped by the lake. => Ada goes with lake
    They stand in a row. ; site: lake, ridge, meadow | Ada camped by the lake. => refused at by`);

  test("a story may speak of a category by its name", () => {
    const text =
      "The cars are in a row.\ncar: Fiat, Audi, Saab\nbay: 1, 2, 3\n\n1. The Saab is left of the Fiat.";
    expect(read(text).puzzle.unread).toBeUndefined();
  });
});
