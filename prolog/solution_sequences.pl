:- module(solution_sequences,
          [ limit/2, offset/2, call_nth/2, distinct/1, distinct/2, order_by/2, group_by/4,
            findnsols/4, findnsols/5
          ]).

:- meta_predicate
    limit(+, 0), offset(+, 0), call_nth(0, ?), distinct(0), distinct(?, 0), order_by(+, 0),
    group_by(?, ?, 0, -), findnsols(+, ?, 0, -), findnsols(+, ?, 0, -, ?).

%!  limit(+Count, :Goal)
%   The first Count answers of Goal.
%   ?- limit(2, between(1, inf, X)).
limit(Count, Goal) :-
    (   Count == infinite
    ->  call(Goal)
    ;   Count > 0,
        call_nth(Goal, Nth),
        ( Nth =:= Count -> ! ; true )
    ).

%!  offset(+Count, :Goal)
%   The answers of Goal after the first Count.
%   ?- offset(2, member(X, [a,b,c])).
offset(Count, Goal) :-
    ( Count < 0 -> domain_error(not_less_than_zero, Count) ; true ),
    call_nth(Goal, Nth),
    Nth > Count.

%!  call_nth(:Goal, ?Nth)
%   The Nth answer of Goal, counting from 1.
%   ?- call_nth(member(X, [a,b,c]), 2).
call_nth(Goal, Nth) :-
    (   var(Nth)
    ->  counted(Goal, Nth)
    ;   must_be(integer, Nth),
        ( Nth < 1 -> domain_error(not_less_than_one, Nth) ; true ),
        once(counted(Goal, Nth))
    ).

counted(Goal, Nth) :-
    Seen = seen(0),
    call(Goal),
    arg(1, Seen, Before),
    Count is Before + 1,
    nb_setarg(1, Seen, Count),
    Nth = Count.

%!  distinct(:Goal)
%   The answers of Goal, each only the first time.
%   ?- distinct(member(X, [a,b,a])).
distinct(Goal) :- term_variables(Goal, Variables), distinct(Variables, Goal).

%!  distinct(?Witness, :Goal)
%   The answers of Goal in which Witness is new.
%   ?- distinct(Key, member(Key-Value, [a-1,b-2,a-3])).
distinct(Witness, Goal) :-
    empty_nb_set(Seen),
    call(Goal),
    add_nb_set(Witness, Seen, true).

%!  order_by(+Orders, :Goal)
%   The answers of Goal, sorted by a list of asc(Term) and desc(Term).
%   ?- order_by([desc(X)], member(X, [1,3,2])).
order_by(Orders, Goal) :-
    must_be(list, Orders),
    maplist(key_and_order, Orders, Keys, Comparisons),
    term_variables(Goal, Variables),
    Row =.. [row, Variables|Keys],
    findall(Row, Goal, Rows),
    sorted_by(Comparisons, 2, Rows, Sorted),
    member(Row, Sorted).

key_and_order(Order, Key, Comparison) :-
    (   Order = asc(Key) -> Comparison = (@=<)
    ;   Order = desc(Key) -> Comparison = (@>=)
    ;   domain_error(order_specifier, Order)
    ).

% The sort is stable, so the least important key goes first.
sorted_by([], _, Rows, Rows).
sorted_by([Comparison|Comparisons], Place, Rows, Sorted) :-
    Next is Place + 1,
    sorted_by(Comparisons, Next, Rows, Partly),
    sort(Place, Comparison, Partly, Sorted).

%!  group_by(?Key, ?Template, :Goal, -Results)
%   Results holds Template for the answers of Goal, once for each value of Key.
%   ?- group_by(Key, N, member(Key-N, [a-1,b-2,a-3]), Ns).
group_by(Key, Template, Goal, Results) :-
    findall(Key-Template, Goal, Pairs),
    bagof(Template, member(Key-Template, Pairs), Results).

%!  findnsols(+Count, ?Template, :Goal, -Results)
%   As findall/3, Count answers at a time.
%   ?- findnsols(2, X, member(X, [a,b,c]), Chunk).
findnsols(Count, Template, Goal, Results) :-
    must_be(nonneg, Count),
    copy_term(Template-Goal, Answer-Copy),
    ( Count =:= 0 -> Results = [] ; chunk(Count, Answer, Copy, Results) ).

%!  findnsols(+Count, ?Template, :Goal, -Results, ?Tail)
%   As findnsols/4, and Results ends in Tail.
%   ?- findnsols(2, X, member(X, [a,b,c]), Chunk, [end]).
findnsols(Count, Template, Goal, Results, Tail) :-
    findnsols(Count, Template, Goal, Chunk),
    append(Chunk, Tail, Results).

chunk(Count, Answer, Goal, Results) :-
    '$bag'(First),
    Current = bag(First),
    (   call_cleanup(counted(Goal, Nth), IsLast = true),
        arg(1, Current, Bag),
        copy_term(Answer, Plain, Constraints),
        '$bag_add'(Bag, Plain, Constraints),
        ( IsLast == true -> ! ; Nth mod Count =:= 0 )
    ;   arg(1, Current, Bag)
    ),
    '$bag'(Next),
    nb_setarg(1, Current, Next),
    '$bag_contents'(Bag, Copies, [], Goals),
    system:restore(Goals),
    Results = Copies.
