import { expect, test } from "vitest";
import { prolog } from "../../support/prolog.ts";

const { answers, consult } = prolog(`
  solve(true) :- !.
  solve((A, B)) :- !, solve(A), solve(B).
  solve(Goal) :- predicate_property(Goal, built_in), !, call(Goal).
  solve(Goal) :- clause(Goal, Body), solve(Body).

  double(X, Y) :- Y is 2 * X.
  size(small).
  size(N) :- integer(N).`);
consult(":- module(pets, [pet/1]). pet(cat). own(dog).", "pets.pl");

test.each([
  ["solve(maplist(double, [1,2], L))", ["L = [2,4]"]],
  ["solve(foldl(plus, [1,2], 0, Sum))", ["Sum = 3"]],
  ["solve(member(X, [a,b]))", ["X = a", "X = b"]],
  ["solve(reverse([a,b], L))", ["L = [b,a]"]],
  ["solve(last([a,b], X))", ["X = b"]],
  ["predicate_property(size(_), number_of_rules(N))", ["N = 1"]],
  ["predicate_property(size(_), interpreted)", ["true"]],
  [
    "predicate_property(pets:pet(_), exported), \\+ predicate_property(pets:own(_), exported)",
    ["true"],
  ],
  ["current_predicate(M:own/N)", ["M = pets, N = 1"]],
  ["current_predicate(Name, M:own(_))", ["Name = own, M = pets"]],
])("%s", (goal, expected) => {
  expect(answers(goal)).toEqual(expected);
});
