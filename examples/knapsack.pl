% Pack the most useful rucksack that weighs no more than a limit.
%
%     zebra examples/knapsack.pl -g main

:- use_module(library(clpfd)).

% item(Name, Grams, Worth, InStock)
item(tent,    2300, 95, 1).
item(stove,    640, 41, 1).
item(fuel,     370, 22, 3).
item(water,   1050, 58, 4).
item(oats,     510, 30, 3).
item(blanket,  880, 47, 2).
item(lamp,     190, 13, 2).
item(rope,     760, 33, 2).
item(map,       90, 26, 1).
item(book,     430, 17, 3).

main :-
    once(knapsack(7500, Packed, Worth)),
    forall(member(Name-Count, Packed), format("~d ~w~n", [Count, Name])),
    format("worth ~d~n", [Worth]).

% The best load comes first, and the others on backtracking.
knapsack(Limit, Packed, Worth) :-
    findall(Name, item(Name, _, _, _), Names),
    maplist(choice, Names, Weights, Worths, Counts),
    scalar_product(Weights, Counts, #=<, Limit),
    scalar_product(Worths, Counts, #=, Worth),
    labeling([down, max(Worth)], Counts),
    pairs_keys_values(Pairs, Names, Counts),
    exclude(left_behind, Pairs, Packed).

choice(Name, Grams, Worth, Count) :-
    item(Name, Grams, Worth, InStock),
    Count in 0..InStock.

left_behind(_-0).
