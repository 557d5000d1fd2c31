import { describe } from "vitest";
import { checkClues } from "./support.ts";

describe("times that are told by events", () => {
  checkClues(
    `name: Ada, Ben, Cy
    time: 7:45, 8:15, 8:30
    topic: comets, moons, tides`,
    `
    Ada spoke at quarter to eight. => Ada goes with 7:45
    Ada spoke at half past 8. => Ada goes with 8:30
    Ada arrived after Ben arrived. => Ben is before Ada (time)
    Ada spoke before Ben spoke about comets. => Ben goes with comets; Ada is before Ben (time)
    Ada arrived before Ben left. => refused at left
    Ada didn't speak until after Ben. => Ben is before Ada (time)
    Ada spoke at 8:30, 15 minutes after Ben. => Ada goes with 8:30; Ben is 15 minutes before Ada (time)
    `,
  );
});

describe("dozens", () => {
  checkClues(
    `name: Ada, Ben, Cy
    eggs: 6, 12, 24`,
    `
    Ada bought a dozen eggs. => Ada goes with 12
    Ada bought half a dozen eggs. => Ada goes with 6
    Ada bought two dozen eggs. => Ada goes with 24
    `,
  );
});

describe("couples", () => {
  checkClues(
    `husband: Abe, Bob, Carl
    wife: Di, Eve, Fay
    town: Ely, Rye, Wells`,
    `
    Abe is married to Eve. => Abe goes with Eve
    Fay's husband is from Ely. => Fay goes with Ely
    Bob isn't Di's husband. => Bob does not go with Di
    Abe and his wife Di live in Rye. => Abe goes with Di; Abe goes with Rye
    `,
  );
});

describe("clues about several people", () => {
  checkClues(
    `name: Alice, Brian, Carol
    age: 7, 8, 9
    pet: cat, dog, eel`,
    `
    Alice is older than Brian. He owns the cat. => Brian is younger than Alice (age); Brian goes with cat
    Alice is older than Brian. She owns the cat. => Brian is younger than Alice (age); Alice goes with cat
    Alice is older than Carol. She owns the cat. => Carol is younger than Alice (age); Alice goes with cat | Carol goes with cat
    Alice is older than Carol. The latter owns the cat. => Carol is younger than Alice (age); Carol goes with cat
    Alice and Brian are not both older than Carol. => not (Carol is younger than Alice (age); Carol is younger than Brian (age))
    Alice owns the cat, and someone else is 7. => Alice goes with cat; Alice does not go with 7
    Alice owns the cat and Brian the dog, or vice versa. => Alice goes with cat or dog; Brian goes with cat or dog
    From oldest to youngest, they are Alice, the cat owner and Carol. => cat is between Carol and Alice, in that order (age)
    Only Alice is older than Brian. => Alice goes with 9; Brian goes with 8
    The child without the cat is 7. => 7 does not go with cat
    `,
  );
});

describe("names that are spelled alike", () => {
  checkClues(
    `first name: Bea, Cy, Mo
    surname: Baker, Cook, Mason
    job: baker, cook, mason
    pet: cat, bat, eel`,
    `
    Nobody's job matches his or her surname. => baker does not go with Baker; cook does not go with Cook; mason does not go with Mason
    No one has a job that is the same as their surname. => baker does not go with Baker; cook does not go with Cook; mason does not go with Mason
    Nobody has the same first and last initial. => Bea does not go with Baker; Cy does not go with Cook; Mo does not go with Mason
    Each person's pet starts with a different letter from their first name. => cat does not go with Cy; bat does not go with Bea
    No pet starts with the same letter as its owner's first name. => cat does not go with Cy; bat does not go with Bea
    Cy's pet begins with the same letter as his surname. => (Cy goes with cat; Cy goes with Cook), or (Cy goes with bat; Cy goes with Baker)
    Mo's job doesn't match her surname. => not ((Mo goes with baker; Mo goes with Baker), or (Mo goes with cook; Mo goes with Cook), or (Mo goes with mason; Mo goes with Mason))
    1. Nobody's pet matches their surname. => refused at Nobody's pet matches their surname
    `,
  );
});

describe("a comparison that leaves out its object", () => {
  checkClues(
    `name: Ada, Ben, Cy
    day: Monday, Tuesday, Wednesday
    price: $5, $10, $15
    gift: hat, mug, pen`,
    `
    Ada shopped on Monday, and the hat was bought two days later. => Ada goes with Monday; Ada is 2 days before hat (day)
    Ada bought the hat. Ben spent $5 more. => Ada goes with hat; Ada is $5 less than Ben (price)
    Ada bought the hat, and the mug was bought the following day. => Ada goes with hat; Ada is 1 day before mug (day)
    Ada bought the hat, and she paid $5 more. => refused at Ada bought the hat, and she paid $5 more
    Ada shopped on Monday, and Ben two days later. => Ada goes with Monday; Ada is 2 days before Ben (day)
    Ben paid $5 more. => refused at Ben paid $5 more
    Ada bought the hat on the same day as the $5 purchase. => hat goes with $5; Ada goes with hat
    Ada paid more than both Ben and the hat buyer. => Ben does not go with hat; Ben is less than Ada (price); hat is less than Ada (price)
    Both Ada and the hat buyer paid more than Cy. => Cy is less than Ada (price); Cy is less than hat (price); Ada does not go with hat
    Ada didn't buy the hat, and neither did the Monday shopper. => Ada does not go with hat; Monday does not go with hat; Ada does not go with Monday
    Ada didn't buy the hat. Nor did she shop on Monday. => Ada does not go with hat; Ada does not go with Monday
    Ada didn't buy the hat. She didn't pay $5, either. => Ada does not go with hat; Ada does not go with $5
    As for Ada, she bought the hat. => Ada goes with hat
    Ada had only $10 to spend. => refused at Ada had only $10 to spend
    `,
  );
});

describe("cousins whose sexes the story gives", () => {
  checkClues(
    `Four cousins have a toy each. Ada and Di are girls; Ben and Cy are boys.
    name: Ada, Ben, Cy, Di
    age: 6, 7, 8, 9
    toy: kite, drum, top, yoyo`,
    `
    The oldest cousin has the kite. => 9 goes with kite
    A girl has the drum. => drum goes with Ada or Di
    Ada's cousin has the kite. => refused at cousin
    The cousin of Ada has the kite. => refused at cousin
    `,
  );
});

describe("a table whose seats are said to have no numbers", () => {
  checkClues(
    `Four friends sit at a round table. The seats are not numbered.
    name: Ada, Ben, Cy, Di`,
    `
    Ada sits opposite Ben. => Ada goes with house 1; Ada is 2 houses away from Ben
    `,
  );
});

describe("clothes of the same colors", () => {
  checkClues(
    `name: Ada, Ben
    hat: red, tan
    scarf: tan, red`,
    `
    Nobody's hat and scarf are the same color. => hat.red does not go with scarf.red; hat.tan does not go with scarf.tan
    No one wore a matching hat and scarf. => hat.red does not go with scarf.red; hat.tan does not go with scarf.tan
    `,
  );
});

describe("what is said of a thing again", () => {
  checkClues(
    `name: Ada, Ben, Cy
    gift: hat, mug, pen
    day: Monday, Tuesday, Wednesday`,
    `
    The hat wasn't bought on Monday, and Ben didn't buy it. => hat does not go with Monday; Ben does not go with hat
    Ada didn't buy the hat, and Ben didn't buy it. => Ada does not go with hat; Ben does not go with hat
    The hat (which Ada didn't buy) was bought on Monday. => hat does not go with Ada; hat goes with Monday
    The hat was bought not by Ada but by Ben. => hat goes with Ben; hat does not go with Ada
    Nobody bought the hat on Monday. => hat does not go with Monday
    Ada shopped before Ben. Neither of them bought the hat. => Ada is before Ben (day); Ada does not go with hat; Ben does not go with hat
    Ada shopped after the one who bought the hat but before Ben. => Ada is between hat and Ben, in that order (day)
    Ada shopped on the day immediately preceding Ben's. => Ada is 1 day before Ben (day)
    Ada shopped the day before her best friend, Ben. => Ada is 1 day before Ben (day)
    Ada didn't buy the hat nor the mug. => Ada does not go with hat; Ada does not go with mug
    Ada brought up the rear. => Ada goes with Wednesday
    One person bought the hat on Monday. => hat goes with Monday
    `,
  );
});

describe("allergies and pets", () => {
  checkClues(
    `name: Ada, Ben, Cy
    allergy: dust, eggs, nuts
    pet: cat, dog, eel
    month: May, June, July`,
    `
    Ada is allergic to nuts. => Ada goes with nuts
    Ada is neither allergic to eggs nor to nuts. => Ada does not go with eggs; Ada does not go with nuts
    Ada is allergic to the cat. => refused at Ada is allergic to the cat
    Ada looks after the cat. => Ada goes with cat
    `,
  );
});

describe("grades at school", () => {
  checkClues(
    `name: Ada, Ben, Cy
    grade: 3rd, 4th, 5th`,
    `
    Ada is one grade above Ben. => Ben is 1 less than Ada (grade)
    `,
  );
});

describe("floors that are numbered, and no row beside them", () => {
  checkClues(
    `The lowest floor is numbered 1.
    name: Baker, Cooper, Miller
    floor: 1, 2, 3`,
    `
    Only one person lives between Baker and Cooper. => Baker is 2 away from Cooper (floor)
    Baker does not live on either the top or the bottom floor. => Baker does not go with 3; Baker does not go with 1
    Miller lives on a higher floor than does Cooper. => Cooper is less than Miller (floor)
    Baker lives on one of the floors above Cooper. => Cooper is less than Baker (floor)
    `,
  );
});

describe("husbands and wives", () => {
  checkClues(
    `husband: Abe, Bob, Carl
    wife: Di, Eve, Fay
    surname: Hill, Ross, Vane
    car: Fiat, Kia, Saab`,
    `
    Di and her husband drive a Fiat. => Di goes with Fiat
    Abe Hill and his wife Di drive a Kia. => Abe goes with Hill; Abe goes with Di; Abe goes with Kia
    Mr and Mrs Ross drive a Saab. => Ross goes with Saab
    `,
  );
});

describe("a clue that leans on the one before", () => {
  checkClues(
    `name: Ada, Ben, Cy
    snack: figs, nuts, dates
    page: 1, 2, 3`,
    `
    1. Ada doesn't sell figs. Ben doesn't either. => Ada does not go with figs; Ben does not go with figs
    1. Ada doesn't sell figs. Nor does Ben. => Ada does not go with figs; Ben does not go with figs
    Ada didn't pick the figs, nor did Ben or Cy. => Ada does not go with figs; Ben does not go with figs; Cy does not go with figs
    Ada is on page 1, and Ben is on a later page. => Ada goes with 1; Ada is less than Ben (page)
    Ada sold figs. => refused at sold
    The writer in clue 1 isn't on page 2. => refused at The writer in clue 1 isn't on page 2.
    Ada is not on page 1 but on page 2. => Ada goes with 2; Ada does not go with 1
    `,
  );
});

describe("sizes, dates and running times", () => {
  checkClues(
    `name: Ada, Ben, Cy
    size: small, medium, large
    date: June 3, June 10, June 17
    length: 60 minutes, 120 minutes, 180 minutes`,
    `
    Ada ordered a larger smoothie than Ben. => Ben is less than Ada (size)
    Ada has a longer title than Ben. => refused at a longer title than Ben
    Ada marries on the 10th. => Ada goes with June 10
    Ada's film runs exactly two hours. => Ada goes with 120 minutes
    Ada's film is three times Ben's length. => Ada is 3 times Ben (length)
    `,
  );
});

describe("cabins round a wheel", () => {
  checkClues(
    `Four cabins are numbered 1 to 4 around the wheel.
    name: Ada, Ben, Cy, Di
    cabin: 1, 2, 3, 4`,
    `
    Ada's cabin is next to Ben's. => Ada is 1 away from Ben (cabin), or Ada is 3 away from Ben (cabin)
    `,
  );
});

describe("one person who does it all", () => {
  checkClues(
    `Tyler did one job a day.
    day: Friday, Saturday, Sunday
    chore: mowing, painting, raking
    street: Elm, Oak, Vine`,
    `
    Tyler did the mowing the day before he worked on Elm. => mowing is 1 day before Elm (day)
    Tyler did the raking after working on Oak. => Oak is before raking (day)
    Two days after working on Oak, Tyler did the mowing. => Oak is 2 days before mowing (day)
    Tyler did the mowing before he avoided Elm. => refused at before
    `,
  );
});

describe("numbered places that the lexicon lacks", () => {
  checkClues(
    `Four compartments are numbered 1 to 4 from left to right.
    name: Ada, Ben, Cy, Di
    compartment: 1, 2, 3, 4
    drink: tea, milk, cola, rum`,
    `
    There are two compartments between Ada and Ben. => Ada is 3 away from Ben (compartment)
    In compartment 2, tea is drunk. => tea goes with 2
    Ada likes tea best. => Ada goes with tea
    `,
  );
});

describe("sons and daughters", () => {
  checkClues(
    `There are two girls (Ava and Isla) and two boys (Eli and Noah).
    baby: Ava, Eli, Isla, Noah
    mother: Carla, Di, Eve, Fay
    blanket: red, tan, blue, green`,
    `
    Carla's son has the red blanket. => Carla goes with Eli or Noah; Carla goes with red
    `,
  );
});

describe("men and women on lines of their own", () => {
  checkClues(
    `Men: Brad, Sam
    Women: Jo, Tiffany
    Last names: Cooper, Lane, Reyes, Wood
    Gifts: candle, card, mug, scarf`,
    `
    Ms. Reyes got the mug. => Reyes goes with Jo or Tiffany; Reyes goes with mug
    `,
  );
});

describe("a title that is a verb too", () => {
  checkClues(
    `Four ships lie at anchor in a line.
    captain: Anne, Jack, Morgan
    flag: red, tan, blue`,
    `
    Captain Jack is not anchored next to Captain Anne. => Jack is not next to Anne
    Jack is not anchored next to Anne. => Jack is not next to Anne
    Captain Jack is next to Captain Anne. => Jack is next to Anne
    `,
  );
});

describe("items that are deeds", () => {
  checkClues(
    `name: Ada, Ben, Cy
    mishap: tripped, dropped the mic, forgot the words
    song: jazz, punk, soul`,
    `
    Ada forgot the words. => Ada goes with forgot the words
    The one who tripped sang jazz. => tripped goes with jazz
    Ada wasn't the one who dropped the mic. => Ada does not go with dropped the mic
    `,
  );
});

describe("a noun that points back, and a name that is said once", () => {
  checkClues(
    `name: Ada, Ben, Cy
    class: boxing, judo, yoga
    city: Turin, Ely, Oslo
    age: 20, 25, 30
    height: 160 cm, 170 cm, 180 cm`,
    `
    Boxing is taken by Cy, and Ada isn't in that class. => boxing goes with Cy; Ada does not go with boxing
    Boxing and judo are not taken by Cy, and Ada isn't in that class. => refused at Boxing and judo are not taken by Cy, and Ada isn't in that class
    The Turin-based student is Ada. => Turin goes with Ada
    Ada doesn't ever take judo. => Ada does not go with judo
    Ada is older than Ben but shorter than him. => Ben is younger than Ada (age); Ada is less than Ben (height)
    Ada is either 5 years older or 5 years younger than Ben. => Ada is 5 years away from Ben (age)
    Of Ada and Ben, Ada is the older. => Ben is younger than Ada (age)
    `,
  );
});

describe("an item that is called right", () => {
  checkClues(
    `Three skiers stand in a row.
    name: Ada, Ben, Cy
    answer: right, wrong, blank`,
    `
    Ada is to the right of Ben. => Ben is somewhere left of Ada
    `,
  );
});

describe("the legs of a relay, and days on which things are ready", () => {
  checkClues(
    `name: Ada, Ben, Cy
    leg: 1, 2, 3
    day: Monday, Tuesday, Wednesday
    cake: fig, plum, rum`,
    `
    Ada ran the leg just before Ben. => Ada is 1 before Ben (leg)
    The fig cake will be ready on Monday. => fig goes with Monday
    The fig cake is ready for Monday. => refused at for
    `,
  );
});
