% Classic tests of plain Prolog. Each prints an answer, so that two systems can be compared.

% Naive reverse of a list of Length, Times times.
reversals(Length, Times) :-
    numlist(1, Length, List),
    forall(between(2, Times, _), naive_reverse(List, _)),
    naive_reverse(List, [Last|_]),
    print(Last).

naive_reverse([], []).
naive_reverse([X|Xs], Reversed) :-
    naive_reverse(Xs, Rest),
    joined(Rest, [X], Reversed).

joined([], Ys, Ys).
joined([X|Xs], Ys, [X|Zs]) :-
    joined(Xs, Ys, Zs).

% Takeuchi's function.
tak(X, Y, Z, A) :-
    (   X =< Y
    ->  A = Z
    ;   X1 is X - 1,
        Y1 is Y - 1,
        Z1 is Z - 1,
        tak(X1, Y, Z, A1),
        tak(Y1, Z, X, A2),
        tak(Z1, X, Y, A3),
        tak(A1, A2, A3, A)
    ).

% Searches the whole of the five-house puzzle, Times times.
zebras(Times) :-
    findall(Owner, (between(1, Times, _), zebra_owner(Owner)), Owners),
    sort(Owners, Distinct),
    print(Distinct).

% A house is h(Colour, Nationality, Pet, Drink, Smoke).
zebra_owner(Owner) :-
    Street = [h(_, norwegian, _, _, _), _, h(_, _, _, milk, _), _, _],
    member(h(red, english, _, _, _), Street),
    member(h(_, spanish, dog, _, _), Street),
    member(h(green, _, _, coffee, _), Street),
    member(h(_, ukrainian, _, tea, _), Street),
    left_of(h(ivory, _, _, _, _), h(green, _, _, _, _), Street),
    member(h(_, _, snails, _, old_gold), Street),
    member(h(yellow, _, _, _, kools), Street),
    beside(h(_, _, _, _, chesterfield), h(_, _, fox, _, _), Street),
    beside(h(_, _, _, _, kools), h(_, _, horse, _, _), Street),
    member(h(_, _, _, orange_juice, lucky_strike), Street),
    member(h(_, japanese, _, _, parliament), Street),
    beside(h(_, norwegian, _, _, _), h(blue, _, _, _, _), Street),
    member(h(_, Owner, zebra, _, _), Street).

left_of(A, B, [A, B|_]).
left_of(A, B, [_|Street]) :-
    left_of(A, B, Street).

beside(A, B, Street) :-
    (   left_of(A, B, Street)
    ;   left_of(B, A, Street)
    ).

:- dynamic(square/2).

% Asserts Count facts, then looks up each by its key.
facts(Count) :-
    forall(between(1, Count, N), (Square is N * N, assertz(square(N, Square)))),
    findall(Square, (between(1, Count, N), square(N, Square)), Squares),
    sum_list(Squares, Sum),
    print(Sum).

% Builds, maps, joins, sorts and folds a list of Length.
lists(Length) :-
    numlist(1, Length, List),
    maplist(succ, List, Larger),
    reverse(Larger, Falling),
    joined(Falling, List, Both),
    msort(Both, Sorted),
    foldl(plus, Sorted, 0, Sum),
    print(Sum).
