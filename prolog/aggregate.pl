:- module(aggregate, [aggregate_all/3, aggregate_all/4, aggregate/3, aggregate/4, foreach/2]).

:- meta_predicate
    aggregate_all(?, 0, -), aggregate_all(?, ?, 0, -),
    aggregate(?, ^, -), aggregate(?, ?, ^, -), foreach(0, 0).

%!  aggregate_all(+Operation, :Goal, -Result)
%   Sums up all the answers of Goal by count, sum(X), max(X), min(X), max(X, Witness),
%   min(X, Witness), bag(X), set(X), or a compound of several, such as r(count, sum(X)).
%   ?- aggregate_all(max(Age, Name), member(Name-Age, [ann-31,bob-45]), Oldest).
aggregate_all(Operation, Goal, Result) :-
    (   running_total(Operation, Step)
    ->  Total = total(0),
        forall(Goal, add_to(Total, Step)),
        Total = total(Result)
    ;   template(Operation, Template),
        findall(Template, Goal, Answers),
        summary(Operation, Answers, Result)
    ).

% These need no list, so they take no memory however many answers there are.
running_total(Operation, 1) :- Operation == count.
running_total(Operation, Step) :- nonvar(Operation), Operation = sum(Step).

add_to(Total, Step) :-
    Total = total(Before),
    After is Before + Step,
    nb_setarg(1, Total, After).

%!  aggregate_all(+Operation, ?Key, :Goal, -Result)
%   As aggregate_all/3, over the answers that differ in Key.
%   ?- aggregate_all(count, X, member(X, [a,b,a]), Count).
aggregate_all(Operation, Key, Goal, Result) :-
    template(Operation, Template),
    findall(Key-Template, Goal, Found),
    sort(Found, Pairs),
    pairs_values(Pairs, Answers),
    summary(Operation, Answers, Result).

%!  aggregate(+Operation, :Goal, -Result)
%   As aggregate_all/3, once for each value of Goal's other variables, as bagof/3 is.
%   ?- aggregate(sum(N), member(Key-N, [a-1,b-2,a-3]), Sum).
aggregate(Operation, Goal, Result) :-
    template(Operation, Template),
    bagof(Template, Goal, Answers),
    summary(Operation, Answers, Result).

%!  aggregate(+Operation, ?Key, :Goal, -Result)
%   As aggregate/3, over the answers that differ in Key.
%   ?- aggregate(count, X, member(X, [a,b,a]), Count).
aggregate(Operation, Key, Goal, Result) :-
    template(Operation, Template),
    setof(Key-Template, Goal, Pairs),
    pairs_values(Pairs, Answers),
    summary(Operation, Answers, Result).

% What must be kept of each answer.
template(Operation, Template) :-
    must_be(callable, Operation),
    (   simple(Operation, Kept)
    ->  Template = Kept
    ;   Operation =.. [_|Parts],
        Parts \== [],
        maplist(nonvar, Parts),
        maplist(simple, Parts, Kept)
    ->  Template = Kept
    ;   domain_error(aggregate_template, Operation)
    ).

simple(count, 1).
simple(sum(X), X).
simple(max(X), X).
simple(min(X), X).
simple(max(X, Witness), X-Witness).
simple(min(X, Witness), X-Witness).
simple(bag(X), X).
simple(set(X), X).

summary(count, Answers, Count) :- !, length(Answers, Count).
summary(sum(_), Answers, Sum) :- !, sum_list(Answers, Sum).
summary(bag(_), Answers, Bag) :- !, Bag = Answers.
summary(set(_), Answers, Set) :- !, sort(Answers, Set).
summary(max(_), Answers, Max) :- !,
    Answers = [First|Rest],
    Start is First,
    max_list([Start|Rest], Max).
summary(min(_), Answers, Min) :- !,
    Answers = [First|Rest],
    Start is First,
    min_list([Start|Rest], Min).
summary(max(_, _), Pairs, Best) :- !,
    max_member(key_at_most, Key-Witness, Pairs),
    Max is Key,
    Best = max(Max, Witness).
summary(min(_, _), Pairs, Best) :- !,
    min_member(key_at_most, Key-Witness, Pairs),
    Min is Key,
    Best = min(Min, Witness).
summary(Operation, Rows, Result) :-
    Operation =.. [Name|Parts],
    foldl(column_summary, Parts, Results, Rows, _),
    Result =.. [Name|Results].

column_summary(Operation, Result, Rows, Rests) :-
    maplist(first_and_rest, Rows, Column, Rests),
    summary(Operation, Column, Result).

first_and_rest([First|Rest], First, Rest).

key_at_most(A-_, B-_) :- A =< B.

%!  foreach(:Generator, :Goal)
%   Goal holds for every answer of Generator. Unlike forall/2 it keeps bindings and constraints.
%   ?- foreach(member(X, [1,2]), dif(X, Y)), Y = 3.
foreach(Generator, Goal) :-
    term_variables(Generator, Own),
    term_variables(Own-Goal, All),
    append(Own, Shared, All),
    copy_term_nat(Own-Shared-Goal, Pattern),
    findall(Own, Generator, Answers),
    maplist(instance_holds(Pattern, Shared), Answers).

instance_holds(Pattern, Shared, Answer) :-
    copy_term_nat(Pattern, Answer-Shared-Goal),
    call(Goal).
