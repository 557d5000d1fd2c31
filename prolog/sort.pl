:- module(sort, [predsort/3]).

:- meta_predicate predsort(3, +, -).

%!  predsort(:Compare, +List, -Sorted)
%   Sorts by call(Compare, Order, A, B), where Order is <, = or >. Of equals, only the first stays.
%   ?- predsort([O,_-A,_-B]>>compare(O, A, B), [a-2,b-1,c-2], Sorted).
predsort(Compare, List, Sorted) :-
    length(List, Count),
    sorted_front(Count, List, [], Compare, Result),
    !,
    Sorted = Result.

sorted_front(0, Rest, Rest, _, []) :- !.
sorted_front(1, [Item|Rest], Rest, _, [Item]) :- !.
sorted_front(Count, List, Rest, Compare, Sorted) :-
    Half is Count // 2,
    OtherHalf is Count - Half,
    sorted_front(Half, List, Middle, Compare, Left),
    sorted_front(OtherHalf, Middle, Rest, Compare, Right),
    merged(Left, Right, Compare, Sorted).

merged([], Right, _, Right) :- !.
merged(Left, [], _, Left) :- !.
merged([A|As], [B|Bs], Compare, Sorted) :-
    call(Compare, Order, A, B),
    !,
    (   Order = (<) -> Sorted = [A|More], merged(As, [B|Bs], Compare, More)
    ;   Order = (>) -> Sorted = [B|More], merged([A|As], Bs, Compare, More)
    ;   Order = (=), merged([A|As], Bs, Compare, Sorted)
    ).
