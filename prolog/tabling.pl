:- module(tabling, []).

/** After `:- table path/2.`, a call of path/2 comes here. Left recursion then ends. */

tabled(Goal) :-
    '$table'(Goal, Table, MustRun),
    (   MustRun == true
    ->  call_cleanup(fill(Table, Goal), '$table_abandon'(Table))
    ;   true
    ),
    '$table_answer'(Table, Goal).

fill(Table, Goal) :-
    repeat,
    (   call(Goal),
        '$table_add'(Table, Goal),
        fail
    ;   '$table_round_ends'
    ),
    !.
