// Times that are given by what happened at them.

import {
  alreadyThere,
  atWhich,
  beforeDeed,
  beforeEvent,
  doneByThem,
  doneThere,
  event,
  eventAfterTime,
  notUntilAfter,
  restated,
} from "../actions/events.ts";
import { doneByOutsider, listed } from "../actions/sentences.ts";
import { linkTo } from "../actions/ties.ts";
import { rule, wording } from "../phrases.ts";

// Ben arrived; Ben spoke about comets
rule("Event", "Owner Helpers? Verb Links?", event);
// Ben gave his talk
rule("Event", "Owner Helpers? Verb his|her|their Plain", (owner, helpers, verb, noun, here) =>
  listed(event(owner, helpers, verb, undefined, here)).map((one) => ({ ...one, noun })),
);
// (the day) on which Ben did the laundry
rule("Modifier", "<at-which> Event", atWhich);
// (the room) where Ben was
rule("Modifier", "where Owner have|has|had? <be>", (owner, here) => {
  const link = owner.about.length > 0 && linkTo("", owner, here);
  return link ? { ...link, meets: [] } : undefined;
});
// two days after Ben arrived
rule("Relation", "Comparison Event", beforeEvent);
// Two days before Ben, Ada visited the dentist.
rule("Clause", "Complements ,? Event", eventAfterTime);
// (didn't come) until after Ben
rule("Link", "until|till Relation", notUntilAfter);
rule("Link", "until|till Range", (range, here) => {
  const link = linkTo("at", range, here);
  return link && notUntilAfter(link, here);
});
// By the time Ben came, Ada was already there.
rule("Clause", "by the time Event ,? Owner <there-already>", alreadyThere);
wording("there-already", "<be> already there|present / had already? arrived|come");
// (the store) she visited after buying the hat
rule("Modifier", "<gap>? he|she Verb Complements", doneByThem);
// at 11:00, an hour after Ben's
rule("Complements", "Links , Relation", restated);
// In the green house, coffee is drunk.
rule("Clause", "Complements ,? Owner <be> Verb", doneThere);

// Where one person of the story does it all: (Harriet bought the hat before) she went to Ely
rule(
  "Relation",
  "Comparison he|she Helpers? Verb Links",
  (comparison, helpers, verb, links, here) =>
    helpers?.isDenied ? undefined : beforeDeed(comparison, verb, links, here),
);
// (after) buying the hat
rule("Relation", "Comparison Verb Links", (comparison, verb, links, here) =>
  verb.token.word.endsWith("ing") ? beforeDeed(comparison, verb, links, here) : undefined,
);
// Two stops after Ely, Harriet bought the hat.
rule(
  "Clause",
  "Relation , Outsider Helpers? Verb Owner",
  (when, outsider, helpers, verb, owner, here) =>
    doneByOutsider(outsider, helpers, verb, owner, when, here),
);
