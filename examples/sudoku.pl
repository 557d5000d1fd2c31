% Fill the grid so that each row, column and box holds 1 to 9.
%
%     zebra examples/sudoku.pl -g main

:- use_module(library(clpfd)).

main :-
    puzzle(Grid),
    once(sudoku(Grid)),
    forall(member(Row, Grid), format("~d ~d ~d  ~d ~d ~d  ~d ~d ~d~n", Row)).

puzzle([[_,_,_, _,_,5, 1,3,7],
        [_,1,_, 9,_,_, _,_,_],
        [3,_,_, _,_,_, _,_,6],
        [_,_,_, _,9,_, _,_,_],
        [7,_,_, 6,_,_, _,8,_],
        [1,6,_, _,_,3, 5,_,_],
        [_,_,_, _,5,_, 2,_,8],
        [6,_,_, _,_,4, _,_,9],
        [_,_,8, 2,7,_, _,_,_]]).

sudoku(Grid) :-
    append(Grid, Cells),
    Cells ins 1..9,
    transpose(Grid, Columns),
    boxes(Grid, Boxes),
    append([Grid, Columns, Boxes], Units),
    maplist(all_distinct, Units),
    labeling([ff], Cells).

% Cut every row in three, and stack the pieces three high.
boxes(Grid, Boxes) :-
    maplist(in_threes, Grid, CutRows),
    transpose(CutRows, Stacks),
    append(Stacks, Pieces),
    in_threes(Pieces, Stacked),
    maplist(append, Stacked, Boxes).

in_threes([], []).
in_threes([A,B,C|Items], [[A,B,C]|Threes]) :- in_threes(Items, Threes).
