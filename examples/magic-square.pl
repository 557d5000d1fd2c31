% Fill a square with 1 to N*N so that every row, column and diagonal has the same sum.
%
%     zebra examples/magic-square.pl -g main

:- use_module(library(clpfd)).

main :-
    once(magic_square(4, Rows)),
    forall(member(Row, Rows), print_row(Row)).

magic_square(N, Rows) :-
    length(Rows, N),
    maplist(same_length(Rows), Rows),
    append(Rows, Cells),
    Largest #= N*N,
    Cells ins 1..Largest,
    all_different(Cells),
    transpose(Rows, Columns),
    reverse(Rows, UpsideDown),
    diagonal(Rows, Falling),
    diagonal(UpsideDown, Rising),
    append([[Falling, Rising], Rows, Columns], Lines),
    Total #= N * (Largest + 1) // 2,
    maplist(adds_up_to(Total), Lines),
    label(Cells).

diagonal(Rows, Cells) :-
    length(Rows, N),
    numlist(1, N, Places),
    maplist(nth1, Places, Rows, Cells).

adds_up_to(Total, Line) :- sum(Line, #=, Total).

print_row(Row) :-
    forall(member(Cell, Row), format("~|~t~d~4+", [Cell])),
    nl.
