import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("a second clause that leans on the first", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    drink: tea, milk, cola, rum
    age: 10, 20, 30, 40`,
    `
    It was Ada, not Ben, who drank tea. => Ada goes with tea; Ben does not go with tea
    Either Ada drinks tea or Ben does. => tea goes with Ada or Ben
    Either Ada doesn't drink tea or Ben does. => refused at Ada doesn't drink tea or Ben
    Ada drinks either tea or milk, and Ben drinks the other. => Ada goes with tea or milk; Ben goes with tea or milk
    Neither Ada nor Ben drinks tea, nor does Cy. => Ada does not go with tea; Ben does not go with tea; Cy does not go with tea
    Neither Ada nor Ben drinks tea, but both are older than Cy. => Ada does not go with tea; Ben does not go with tea; Cy is younger than Ada (age); Cy is younger than Ben (age)
    Neither Ada nor Ben drinks tea, but both are older than the one who does. => Ada does not go with tea; Ben does not go with tea; tea is younger than Ada (age); tea is younger than Ben (age)
    Ada doesn't drink tea, but she is older than the one who does. => Ada does not go with tea; tea is younger than Ada (age)
    Ada drinks tea, but she is older than the one who does. => refused at Ada drinks tea, but she is older than the one who does
    Ada and Ben are older than Cy, and both drink rum. => refused at Ada and Ben are older than Cy, and both drink rum
    Ada is older than Ben, and Ben is older than Cy. => Ben is between Cy and Ada, in that order (age)
    Ada is older than the tea drinker, who isn't Cy, but younger than Ben. => tea does not go with Cy; tea is younger than Ada (age); Ada is younger than Ben (age)
    Ada is older than the one who drinks tea, but somewhat younger than Ben. => Ada is between tea and Ben, in that order (age)
    The tea drinker is 20; this is not Ada. => tea goes with 20; tea does not go with Ada
    Ada chose tea rather than the milk, which went to Ben. => milk goes with Ben; Ada goes with tea; Ada does not go with milk
    1. Ada drinks none of the following: tea, milk, cola. => Ada does not go with tea; Ada does not go with milk; Ada does not go with cola
    1. Ada drinks one of the following: tea, milk, cola. => Ada goes with tea, milk or cola
    The four children are represented by: Ada, the tea drinker, the 10-year-old, and Ben. => Ada does not go with tea; Ada does not go with 10; tea does not go with 10; tea does not go with Ben; 10 does not go with Ben
    `,
  );
});

describe("one against all the rest", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    age: 10, 20, 30, 40`,
    `
    Everyone except Di is younger than Cy. => Di goes with 40; Cy goes with 30
    Of Ada and Ben, the older one is 30. => (30 goes with Ada; Ben is younger than Ada (age)), or (30 goes with Ben; Ada is younger than Ben (age))
    Ada is ten years Ben's junior. => Ada is 10 years younger than Ben (age)
    Ada is not yet 30. => Ada goes with 10 or 20
    Compared with Ada, Ben is 10 years older. => Ada is 10 years younger than Ben (age)
    Compared with Ada, Ben is 20. => refused at Compared
    `,
  );
});

describe("sums of money", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    price: $20, $40, $60, $80`,
    `
    Ada paid twice what Ben paid. => Ada is 2 times Ben (price)
    Ada paid twice what Ben earned. => refused at Ada paid twice what Ben earned
    Ada paid twice as much as Ben did. => Ada is 2 times Ben (price)
    Ada's bill did not exceed $60. => Ada does not go with $80
    Ada's vase is worth $20 more than Ben's. => Ben is $20 less than Ada (price)
    `,
  );
});

describe("heights in feet and inches", () => {
  checkClues(
    `name: Ada, Ben, Cy
    height: 5'8", 5'10", 6'0"`,
    `
    Ada is 2 inches taller than Ben. => Ben is 2 inches less than Ada (height)
    Ada is 5 feet 10 inches tall. => Ada goes with 5'10"
    Ada is 6'0". => Ada goes with 6'0"
    Ada is taller than 5'8". => Ada goes with 5'10" or 6'0"
    `,
  );
});

describe("a timetable with full stops", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    time: 8.00, 8.30, 8.50, 9.00`,
    `
    Ada left half an hour after Ben. => Ben is 30 less than Ada (time)
    Ada left at 8.50, 20 minutes after Ben. => Ada goes with 8.50; Ben is 20 less than Ada (time)
    By the time Ada arrived, Ben was already there. => Ben is shorter than Ada (time)
    By the time Ada left, Ben was already there. => refused at By the time Ada left, Ben was already there
    `,
  );
});

describe("a dislike, where each has a favorite", () => {
  checkClues(
    `name: Ada, Ben, Cy
    favorite flower: iris, rose, tulip
    pet: cat, dog, eel`,
    `
    Ada hates roses. => Ada does not go with rose
    Ada hates roses and tulips. => Ada does not go with rose; Ada does not go with tulip
    Ada can't stand tulips. => Ada does not go with tulip
    Ada hates roses or tulips. => refused at Ada hates roses or tulips
    Ada doesn't hate roses. => refused at hate
    Ada hates the cat. => refused at Ada hates the cat
    Ada hates the rose lover. => refused at Ada hates the rose lover
    `,
  );
});

describe("a dislike that each has", () => {
  checkClues(
    `Each hates a different vegetable, and loves to say so.
    name: Ada, Ben, Cy
    vegetable: kale, leeks, okra`,
    `
    Ada hates kale. => Ada goes with kale
    `,
  );
});

describe("the noun of a longer name", () => {
  checkClues(
    `name: Ada, Ben, Cy
    complaint: leaky tap, broken lock, noisy pipe
    mishap: lost wig, missed cue, dropped sword
    game: table tennis, ice hockey, water polo`,
    `
    Ada complained about the tap. => Ada goes with leaky tap
    Ben missed his cue. => Ben goes with missed cue
    Cy did not complain about a lock or a pipe. => Cy does not go with broken lock; Cy does not go with noisy pipe
    Ada plays tennis. => refused at tennis
    `,
  );
});

describe("words that cannot be news of an item", () => {
  checkClues(
    `Each child has a different imaginary friend and wears a different tie.
    name: Ada, Ben, Cy
    animal: moose, seal, yak
    pattern: cupids, stars, whales`,
    `
    Ada's imaginary friend is the seal. => Ada goes with seal
    Ada's tie has the yellow stars. => Ada goes with stars
    Ben's tie has the grinning whales. => Ben goes with whales
    Ada's fake tie has the stars. => refused at fake
    `,
  );
});

describe("places that only the story numbers", () => {
  checkClues(
    `Four boats are tied up at moorings numbered 1 to 4 from left to right.
    owner: Ada, Ben, Cy, Di
    former job: baker, nurse, pilot, vet`,
    `
    Ada has mooring 4. => Ada goes with house 4
    Ada is at one end, and the ex-nurse is at the other. => Ada goes with house 1 or house 4; nurse goes with house 1 or house 4; Ada does not go with nurse
    Ada is neither directly left of nor directly right of Ben. => Ada is not directly left of Ben; Ben is not directly left of Ada
    Ada has Ben as her neighbor on the left. => Ben is directly left of Ada
    Ada was not among the first two. => Ada does not go with house 1; Ada does not go with house 2
    `,
  );
});

describe("one person's round of the shops", () => {
  checkClues(
    `Hana bought four things at four shops, one after another.
    item: hat, mug, pen, rug
    shop: Ames, Birch, Cole, Drew`,
    `
    The shop she visited just after buying the hat was not Ames. => (hat = hat + 1; hat does not go with Ames), or (hat is directly left of mug; mug does not go with Ames), or (hat is directly left of pen; pen does not go with Ames), or (hat is directly left of rug; rug does not go with Ames)
    `,
  );
});

describe("dates of service", () => {
  checkClues(
    `name: Ada, Ben, Cy
    year hired: 2005, 2010, 2015`,
    `
    Ada has worked here longer than Ben. => Ada is before Ben (year hired)
    `,
  );
});

describe("two comparisons round a description", () => {
  checkClues(
    `name: Ada, Ben, Cy
    day: Monday, Tuesday, Wednesday
    sight: kite, moon, star`,
    `
    Ada came earlier than the one who saw the kite, but at some point later than Ben. => Ada is between Ben and kite, in that order (day)
    Before Ada came, Ben had already come. => Ben is before Ada (day)
    Ada has already come on Monday. => refused at come
    `,
  );
});

describe("the age of a thing, and sums in another currency", () => {
  checkClues(
    `name: Ada, Ben, Cy
    model year: 1990, 1995, 2000
    price: $500, $600, $700`,
    `
    Ada's car is older than Ben's. => Ada is before Ben (model year)
    Ada is older than Ben. => refused at older than Ben
    Ada is 5 years older than Ben. => refused at 5 years older than Ben
    Ada paid €100 more than Ben. => refused at €100
    Ada paid 500 euros. => refused at 500 euros
    Ada paid 100 dollars more than Ben. => Ben is $100 less than Ada (price)
    `,
  );
});

describe("prices in two currencies", () => {
  checkClues(
    `name: Ada, Ben, Cy
    price: $5, €6, £7`,
    `
    Ada paid more than Ben. => refused at more than Ben
    Ada paid €6. => Ada goes with €6
    `,
  );
});

describe("what somebody does to another is not what they are", () => {
  checkClues(
    `player: Abe, Bea, Col
    position: goalie, winger, striker
    dish: squid, tofu, lamb`,
    `
    Col tackled the winger. => refused at tackled
    Col plays winger. => Col goes with winger
    Abe passed on the squid. => refused at passed
    `,
  );
});

describe("a dog among dogs", () => {
  checkClues(
    `dog: Rex, Spot, Tiny
    breed: poodle, beagle, husky`,
    `
    Rex chased the poodle. => refused at chased
    Rex is the poodle. => Rex goes with poodle
    `,
  );
});

describe("verbs that reach an amount, and verbs that pass it", () => {
  checkClues(
    `name: Ike, Jas, Ket
    age: 38, 40, 55
    bid: $200, $300, $400
    day: Monday, Tuesday, Wednesday`,
    `
    Ike is pushing 40. => refused at pushing
    Jas's bid topped $300. => refused at topped
    Jas bid $300. => Jas goes with $300
    Ike is 40 or over. => Ike goes with 40 or 55
    Ike is over 39. => Ike goes with 40 or 55
    Ike is at least 300. => Ike goes with $300 or $400
    Ike bid over 40. => Ike goes with $200, $300 or $400
    Ike bid half as much as Jas. => Jas is 2 times Ike (bid)
    Ket was still on the road when Tuesday ended. => refused at Ket was still on the road when Tuesday ended
    Ike and Jas married on consecutive days. => Ike is 1 day away from Jas (day)
    `,
  );
});

describe("rates, eras and clipped sums", () => {
  checkClues(
    `printer: Apex, Brio, Core
    speed: 10 pages per minute, 20 pages per minute, 30 pages per minute
    funding: $500K, $1.2M, $2M
    minted: 100 BC, 100 AD, 300 AD`,
    `
    The Apex is faster than the Brio. => Brio is less than Apex (speed)
    The Apex has more funding than the Brio. => Brio is less than Apex (funding)
    The Apex has $1,200,000. => Apex goes with $1.2M
    The Core was minted in 100 BC. => Core goes with 100 BC
    `,
  );
});

describe("cents, and a sign after the sum", () => {
  checkClues(
    `sweet: gum, mint, chew
    price: 50¢, 75¢, $1`,
    `
    The gum costs 25¢ less than the mint. => gum is 25 cents less than mint (price)
    The gum costs 1$. => gum goes with $1
    `,
  );
});

describe("one name in two lists of people", () => {
  checkClues(
    `sender: Abe, Bea, Cy
    recipient: Abe, Bea, Cy`,
    `
    Abe got a card from Bea. => sender.Abe goes with recipient.Bea | recipient.Abe goes with sender.Bea
    `,
  );
});

describe("neighbors, and those ahead", () => {
  checkClues(
    `Four people stand in a row.
    name: Ada, Ben, Cy, Di
    toy: top, kite, drum, ball
    chore: mow, paint, sweep, dust`,
    `
    Ada is next to Ben but not to Cy. => Ada is next to Ben; Ada is not next to Cy
    Ada has Ben as her right-hand neighbour. => Ada is directly left of Ben
    Ada has two people ahead of her. => Ada goes with house 3
    Ada is left of the kite owner, Ben. => kite goes with Ben; Ada is somewhere left of kite
    Ada is left of the kite Ben bought. => kite goes with Ben; Ada is somewhere left of kite
    Either Ada or the one who will mow has the kite, but not both. => kite goes with Ada or mow, but not both
    Between them, Ada and Ben have the kite and the drum. => Ada goes with kite or drum; Ben goes with kite or drum
    Ada will not sweep. => Ada does not go with sweep
    Of Ada and Ben, one of them has the kite and the other one has the drum. => Ada goes with kite or drum; Ben goes with kite or drum
    `,
  );
});

describe("places that the story says each is in", () => {
  checkClues(
    `Four swimmers race side by side, each in a different lane.
    name: Ada, Ben, Cy, Di`,
    `
    Ada is not in lane 2. => Ada does not go with house 2
    Ada is not in room 2. => refused at 2
    `,
  );
});

describe("runners who are named by letters", () => {
  checkClues(
    `athlete: A, B, C`,
    `
    Athlete C placed third, and athlete B finished ahead of athlete A. => C goes with house 3; B is somewhere left of A
    `,
  );
});

describe("more than a multiple", () => {
  checkClues(
    `name: Ada, Ben, Cy
    tips: $10, $20, $50`,
    `
    Ada earned more than twice as much as Ben. => Ada = '$50' and (Ben = '$10' or Ben = '$20')
    Ada earned a fifth as much as Ben. => Ben is 5 times Ada (tips)
    `,
  );
});

describe("a least favorite", () => {
  checkClues(
    `name: Ada, Ben
    least favorite vegetable: peas, kale`,
    `
    Ada hates peas. => refused at hates
    `,
  );
});

describe("words that point back", () => {
  checkClues(
    `name: Ada, Ben, Cy
    pet: cat, dog, eel
    age: 7, 9, 11
    drink: tea, milk, cola`,
    `
    Neither Ada nor Ben is 7, and neither is the cat owner. => refused at Neither Ada nor Ben is 7, and neither is the cat owner
    Ada is 7, and another child owns the cat. => Ada goes with 7; Ada does not go with cat
    Ada's pet is not the cat, and that pet is 7. => refused at is
    Ada doesn't own the cat, but Ben doesn't drink tea, and Cy is older than the one who does. => Ada does not go with cat; Ben does not go with tea; tea is younger than Cy (age)
    Ada is older than Ben, but only by 2 years. => Ben is 2 years younger than Ada (age)
    Ada has a pet other than the cat or the dog. => Ada does not go with cat; Ada does not go with dog
    `,
  );
});

describe("chores as verbs", () => {
  checkClues(
    `name: Ada, Ben, Cy
    chore: wash, dust, cook
    day: Monday, Tuesday, Wednesday`,
    `
    Ada will cook on Monday. => Ada goes with cook; Ada goes with Monday
    Ada cooks on Monday. => Ada goes with cook; Ada goes with Monday
    Ben will not dust on Tuesday. => not (Ben goes with dust; Ben goes with Tuesday) | Ben goes with dust; Ben does not go with Tuesday | Ben does not go with dust; Ben goes with Tuesday
    Ada didn't come until after Monday. => Ada goes with Tuesday or Wednesday
    Ada didn't stay until after Monday. => refused at after
    Ada followed Ben at some point. => Ben is before Ada (day)
    `,
  );
});

describe("a span of days that leaves one out", () => {
  checkClues(
    `It rained from Wednesday to Friday.
    name: Ada, Ben, Cy
    day: Monday, Wednesday, Friday`,
    `
    Ada came first. => Ada goes with Monday
    `,
  );
});

describe("minutes and seconds, which are no feet and inches", () => {
  checkClues(
    `name: Ada, Ben, Cy
    length: 3'10", 3'50", 4'05"`,
    `
    1. Ada's song is the longest. => refused at longest
    `,
  );
});

describe("a noun that covers more than one item", () => {
  checkClues(
    `name: Ada, Ben, Cy
    drink: sparkling wine, merlot, beer`,
    `
    Ada does not drink wine. => refused at wine
    `,
  );
});

describe("the most of a few", () => {
  checkClues(
    `name: Ada, Ben, Cy
    price: $10, $20, $30`,
    `
    Of Ada, Ben and Cy, Ben paid the most. => Ada is less than Ben (price); Cy is less than Ben (price)
    Of Ada, Ben and Cy, Ben saved the most. => refused at most
    `,
  );
});

describe("a dream job beside a job", () => {
  checkClues(
    `Each of three friends has a job and a dream job.
    name: Ada, Ben, Cy
    job: teacher, nurse, pilot`,
    `
    Ada's dream job is pilot. => refused at dream
    `,
  );
});

describe("drivers and their cars", () => {
  checkClues(
    `name: Ada, Ben, Cy
    car: Ford, Audi, Fiat
    model year: 2001, 2002, 2005`,
    `
    Ada is the youngest driver. => refused at youngest
    Ada is the oldest. => refused at oldest
    Ada was born before Ben. => refused at before Ben
    Ada, who drives the Ford, is older than Ben. => refused at older than Ben
    Ada drives the oldest car. => Ada goes with 2001
    The Ford is older than the Audi. => Ford is before Audi (model year)
    `,
  );
});

describe("a bare bound that may be an age", () => {
  checkClues(
    `name: Ada, Ben, Cy
    score: 30, 40, 50
    age: 20, 25, 31`,
    `
    Ada is under 35. => Ada goes with 30 | Ada goes with 20, 25 or 31
    Ada scored under 35. => Ada goes with 30
    `,
  );
});

describe("an item that is called top", () => {
  checkClues(
    `name: Ada, Ben, Cy
    garment: top, skirt, hat
    place: 1st, 2nd, 3rd`,
    `
    Ada wore the top. => Ada goes with top
    Ada finished at the top. => Ada goes with top | Ada goes with 1st
    `,
  );
});

describe("idioms that are made of everyday words", () => {
  checkClues(
    `name: Ada, Ben, Cy
    resort: Nice, Capri, Corfu`,
    `
    Ada drew the line at Corfu. => refused at drew
    Ada was shown the door at Nice. => refused at shown
    Ada bought the ticket to Nice. => Ada goes with Nice
    Ada takes after Ben. => refused at takes
    `,
  );
});

describe("one of those just named", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    pet: cat, dog, eel, rat
    age: 7, 9, 11, 13`,
    `
    1. Neither Ada nor Ben owns the cat, but one of them is 7. => refused at Neither Ada nor Ben owns the cat, but one of them is 7
    1. Ada is older than Ben. One of them owns the cat. => refused at One
    1. Ada and Ben are younger than Cy. The youngest of the three owns the cat. => refused at three
    1. The youngest of the four owns the cat. => 7 goes with cat
    1. Of Ada, Ben and Cy, one owns the cat, and the youngest owns the dog. => refused at the
    1. Of the four, only Ada owns a cat. => Ada goes with cat
    Ada is older than Ben but not 11. => Ben is younger than Ada (age); Ada does not go with 11
    Ada is older than Ben and not the cat owner. => Ben is younger than Ada (age); cat is at least as old as Ada (age) | Ben is younger than Ada (age); Ada does not go with cat
    Ada is older than Ben but not Cy. => Ben is younger than Ada (age); Cy is at least as old as Ada (age)
    If Ada doesn't own the cat, then Ben does. => cat goes with Ada or Ben
    The cat is owned by someone other than Ada or Ben. => cat does not go with Ada; cat does not go with Ben
    No child is older than Ada. => Ada goes with 13
    `,
  );
});

describe("which of several orders is meant", () => {
  checkClues(
    `name: Ada, Ben, Cy
    floor: 1, 2, 3
    age: 30, 35, 40
    car: Ford, Kia, Audi
    wedding year: 2001, 2006, 2011`,
    `
    Ada is in the middle in age. => Ada goes with 35
    Ada is the middle child. => Ada goes with 35
    Ada was born before Ben. => Ben is younger than Ada (age)
    Ada is the newest resident. => refused at newest
    The Ford is 5 years newer than the Kia. => Ford is 5 years younger than Kia (age) | Kia is 5 years before Ford (wedding year)
    `,
  );
});

describe("a start that is no finish", () => {
  checkClues(
    `name: Ada, Ben, Cy
    start: 9:00, 9:30, 10:00
    time: 40 minutes, 50 minutes, 90 minutes`,
    `
    Ada finished before Ben. => refused at before Ben
    Ada started before Ben. => Ada is before Ben (start)
    Ada started between 9:10 and 9:50. => Ada goes with 9:30
    `,
  );
});

describe("two events of one owner", () => {
  checkClues(
    `name: Ada, Ben, Cy
    arrival: 1pm, 2pm, 3pm
    departure: 4pm, 5pm, 6pm`,
    `
    Ada left before Ben arrived. => refused at Ada left before Ben arrived
    `,
  );
});

describe("grades, discounts and numbers that match", () => {
  checkClues(
    `name: Ada, Ben, Cy
    grade: 3rd, 4th, 5th
    discount: $5, $10, $15
    table: 1, 2, 3
    room: 1, 2, 3`,
    `
    Ada is a grade above Ben. => Ben is 1 less than Ada (grade)
    Ada paid less than Ben. => refused at less than Ben
    Ada's table number is the same as Ada's room number. => refused at room
    `,
  );
});

describe("amounts that are told apart by their words", () => {
  checkClues(
    `cake: fig, nut, rum
    width: 2 ft, 3 ft, 4 ft
    length: 4 ft, 5 ft, 6 ft
    calories: 150, 200, 250`,
    `
    The fig cake is 4 ft wide. => fig goes with width.4 ft
    There are 50 more calories in the fig cake than in the rum cake. => rum is 50 less than fig (calories)
    The nut cake has 200 or more calories. => nut goes with 200 or 250
    `,
  );
});

describe("a word that shares its stem with a category's name", () => {
  checkClues(
    `name: Ada, Ben, Cy
    outing: cruise, safari, vineyard`,
    `
    Ada backed out of the cruise. => refused at Ada backed out of the cruise
    Ada's outing is the cruise. => Ada goes with cruise
    `,
  );
});

describe("the first of a group is not the first of all", () => {
  checkClues(
    `name: Ada, Ben, Cy, Di
    place: 1st, 2nd, 3rd, 4th
    men = Ben, Cy`,
    `
    Ben was the first man to finish. => refused at Ben was the first man to finish
    Ben was the first person to finish. => Ben goes with 1st
    `,
  );
});

describe("counting the others, and remarks on one", () => {
  checkClues(
    `pumpkin: Atlas, Jumbo, Titan
    weight: 40 lb, 50 lb, 60 lb
    seats: 30, 40, 50
    distance from coast: 5 km, 10 km, 15 km
    color: gold, red, tan`,
    `
    Only one pumpkin outweighed Jumbo. => Jumbo goes with 50 lb
    Exactly two of the pumpkins are heavier than Jumbo. => Jumbo goes with 40 lb
    Atlas is heavier than Jumbo, the one that is red. => Jumbo goes with red; Jumbo is lighter than Atlas (weight)
    Atlas is 5 km nearer the coast than Jumbo. => Atlas is 5 km less than Jumbo (distance from coast)
    Atlas has 10 more seats than Jumbo. => Jumbo is 10 less than Atlas (seats)
    Atlas weighs more than Jumbo, and Jumbo more than Titan. => Jumbo is between Titan and Atlas, in that order (weight)
    Atlas is either gold or else red. => Atlas goes with gold or red
    `,
  );
});

describe("a queue, and what was done before", () => {
  checkClues(
    `name: Ada, Ben, Cy
    place in line: 1st, 2nd, 3rd
    city: Ely, Rye, York`,
    `
    Only one person is behind Ada in line. => Ada goes with 2nd
    Having visited Ely, Ada was 2nd. => Ada goes with Ely; Ada goes with 2nd
    Ada, Ben and Cy came in that order, though not necessarily consecutively. => Ben is between Ada and Cy, in that order (place in line)
    `,
  );
});
