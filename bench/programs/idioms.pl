% Uses of library(clpfd) in which labeling does little or none of the work.

:- use_module(library(clpfd)).

% A relation whose result is constrained before it is known.
factorials(Times) :-
    forall(between(1, Times, _), once(factorial(40, _))),
    once(factorial(40, Factorial)),
    print(Factorial).

factorial(0, 1).
factorial(N, Factorial) :-
    N #> 0,
    Before #= N - 1,
    Factorial #= N * Smaller,
    factorial(Before, Smaller).

% Constraints in the place of is/2 and =:=/2.
collatz(Last) :-
    aggregate_all(max(Steps), ( between(1, Last, N), steps(N, 0, Steps) ), Most),
    print(Most).

steps(1, Steps, Steps) :- !.
steps(N, Taken, Steps) :-
    More #= Taken + 1,
    ( N mod 2 #= 0 -> Next #= N // 2 ; Next #= 3*N + 1 ),
    steps(Next, More, Steps).

% A search written in Prolog, which wakes the constraints at every step.
arrangements(N) :-
    length(Places, N),
    Places ins 1..N,
    all_different(Places),
    aggregate_all(count, maplist(between(1, N), Places), Count),
    print(Count).

% Each copy of a variable takes along all the constraints that it is linked to.
copies(N) :-
    length(Cells, N),
    Cells ins 1..9,
    foldl(unlike, Cells, _, _),
    findall(A-B, ( append(_, [A|Later], Cells), member(B, Later) ), Pairs),
    length(Pairs, Count),
    print(Count).

unlike(Cell, Before, Cell) :- Cell #\= Before.
