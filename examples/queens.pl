% Place N queens on an N by N board so that none attacks another.
%
%     zebra examples/queens.pl -g main
%     zebra examples/queens.pl -g "queens(50, Columns), print(Columns), nl"

:- use_module(library(clpfd)).

main :-
    once(queens(16, Columns)),
    maplist(print_row(16), Columns).

% The queen of each row stands in its column of Columns.
queens(N, Columns) :-
    length(Columns, N),
    Columns ins 1..N,
    peaceful(Columns),
    labeling([ff], Columns).

peaceful([]).
peaceful([Queen|Below]) :-
    foldl(out_of_reach(Queen), Below, 1, _),
    peaceful(Below).

out_of_reach(Queen, Other, RowsApart, Further) :-
    Queen #\= Other,
    abs(Queen - Other) #\= RowsApart,
    Further is RowsApart + 1.

print_row(N, Queen) :-
    forall(between(1, N, Column), ( Column =:= Queen -> write(' Q') ; write(' .') )),
    nl.
