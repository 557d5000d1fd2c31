% Times the solution/1 of a compiled puzzle.
:- use_module(library(clpfd)).
:- use_module(library(solution_sequences)).

solve :-
    warm_up,
    get_time(Began),
    findall(Solution, limit(2, solution(Solution)), Solutions),
    get_time(Ended),
    forall(member(Solution, Solutions), show(Solution)),
    length(Solutions, Count),
    Ms is (Ended - Began) * 1000,
    format("solutions=~w~nms=~w~n", [Count, Ms]).

count :-
    aggregate_all(count, solution(_), Count),
    format("solutions=~w~n", [Count]).

% Whatever is loaded or indexed on first use stays out of the time.
warm_up :-
    append([[A, B], [C]], Row),
    Row ins 1..3,
    abs(A - B) #= 1,
    A #= C + 1 #\/ B #< C,
    all_different(Row),
    findall(Row, limit(2, labeling([ff], Row)), _).

show(Solution) :-
    reverse(Solution, Declared),
    findall(Position, member(c(_, Position), Declared), Positions),
    format("solution=~w~n", [Positions]).
