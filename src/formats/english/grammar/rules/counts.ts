// Places that are given by counting the others, and amounts that are added up.

import { reversed, verbal } from "../actions/comparisons.ts";
import {
  beyondSome,
  headCount,
  onlyOne,
  otherCount,
  someBeyond,
  summed,
} from "../actions/counts.ts";
import { rule, wording } from "../phrases.ts";

// exactly two people; at least one other child; nobody; someone
rule("Others", "exactly|only|just? Number <of-them>? Common", (count, noun, here) =>
  headCount("=", count, noun, here),
);
rule("Others", "Bound Number <of-them>? Common", ({ op }, count, noun, here) =>
  headCount(op, count, noun, here),
);
// two others
rule("Others", "exactly|only|just? Number <others>", otherCount);
rule("Others", "Bound Number <others>", ({ op }, { value }) => ({ op, value }));
wording("of-them", "other / of the other?");
wording("others", "other|others / of the others");
rule("Others", "<nobody> else?", () => ({ op: "=" as const, value: 0 }));
rule("Others", "no other? Common", (noun, here) =>
  headCount("=", { ...here.sentence.tokens[here.start], value: 0 }, noun, here),
);
rule("Others", "someone|somebody else?", () => ({ op: ">" as const, value: 0 }));

// Two runners finished ahead of Ada.
rule("Clause", "there? <be>? Others Helpers? Verb? <on-a>? Direction Owner <in-line>?", someBeyond);
wording("in-line", "<of-row> / in line");
wording("on-a", "in|on|at? a|an");
// Only one pumpkin outweighed Jumbo.
rule("Clause", "Others Contest Owner", (others, comparison, owner, here) =>
  someBeyond(others, undefined, undefined, comparison, owner, here),
);
// Only Ada is older than Ben.
rule("Clause", "<alone> Owner Helpers? Verb? Direction Owner", onlyOne);
rule("Clause", "<save> Owner , <nobody> else? Helpers? Verb? Direction Owner", onlyOne);
// Nobody lives above Ben except Ada.
rule(
  "Clause",
  "<nobody> Helpers? Verb? Direction Owner ,? <save> Owner",
  (helpers, verb, comparison, other, one, here) =>
    onlyOne(one, helpers, verb, comparison, other, here),
);
// Everyone except Ada is younger than Ben.
rule(
  "Clause",
  "everyone|everybody <all-but> Item Helpers? Verb? Direction Owner",
  (one, helpers, verb, comparison, other, here) =>
    onlyOne(one, helpers, verb, reversed(comparison), other, here),
);
wording("all-but", "but / <save>");
wording("save", "apart|aside from / except for? / other than / besides");
// older than exactly two people; beat two runners
rule("Link", "Direction Others", beyondSome);
rule("Act", "Contest Others", (comparison, others, here) =>
  verbal(beyondSome(comparison, others, here), here),
);

// has two people ahead of her
rule("Act", "has|have|had Others Direction him|her|them|it <of-row>?", (others, comparison, here) =>
  verbal(beyondSome(reversed(comparison), others, here), here),
);

// Ada and Ben spent $40 in total.
rule("Clause", "Owners Verb Amount <in-total>", (list, verb, amount, here) =>
  summed(list, [verb.token], amount, here),
);
rule("Clause", "Owners together Verb Amount", (list, verb, amount, here) =>
  summed(list, [verb.token], amount, here),
);
rule("Clause", "Owners Verb a total of Amount", (list, verb, amount, here) =>
  summed(list, [verb.token], amount, here),
);
// The ages of Ada and Ben add up to 50.
rule("Clause", "the Plain of Owners <add-up> Amount", (noun, list, amount, here) =>
  summed(list, [noun], amount, here),
);
rule("Clause", "the sum|total of the Plain of Owners is|was Amount", (noun, list, amount, here) =>
  summed(list, [noun], amount, here),
);
wording("in-total", "in total|all / together|altogether|combined / between them");
wording("add-up", "add|added up to / sum|summed to / total|totaled|totalled");
