% The zebra puzzle (Life International, 1962) in plain Prolog, with no constraints.
%
%     zebra examples/zebra.pl -g main

main :-
    once(street(Houses)),
    memberchk(house(_, Owner, zebra, _, _), Houses),
    memberchk(house(_, Drinker, _, water, _), Houses),
    format("The ~w owns the zebra, and the ~w drinks water.~n", [Owner, Drinker]).

% Each is house(Colour, Nationality, Pet, Drink, Brand), from left to right.
street(Houses) :-
    length(Houses, 5),
    member(house(red, englishman, _, _, _), Houses),
    member(house(_, spaniard, dog, _, _), Houses),
    member(house(green, _, _, coffee, _), Houses),
    member(house(_, ukrainian, _, tea, _), Houses),
    nextto(house(ivory, _, _, _, _), house(green, _, _, _, _), Houses),
    member(house(_, _, snails, _, old_gold), Houses),
    member(house(yellow, _, _, _, kools), Houses),
    nth1(3, Houses, house(_, _, _, milk, _)),
    nth1(1, Houses, house(_, norwegian, _, _, _)),
    neighbours(house(_, _, _, _, chesterfield), house(_, _, fox, _, _), Houses),
    neighbours(house(_, _, _, _, kools), house(_, _, horse, _, _), Houses),
    member(house(_, _, _, orange_juice, lucky_strike), Houses),
    member(house(_, japanese, _, _, parliament), Houses),
    neighbours(house(_, norwegian, _, _, _), house(blue, _, _, _, _), Houses),
    member(house(_, _, zebra, _, _), Houses),
    member(house(_, _, _, water, _), Houses).

neighbours(A, B, Houses) :- nextto(A, B, Houses).
neighbours(A, B, Houses) :- nextto(B, A, Houses).
