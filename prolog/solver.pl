:- module(solver, [solver/2, solve/2, solution_count/2]).

% Loading a puzzle replaces these facts in the module puzzle, which listing/1 shows:
%
%     houses(3).                             the number of positions
%     category(color, [blue, red, black]).
%     clue(4, spanish #= red + 1).           its line; an item stands for its position
%     amounts(age, [20, 30, 45]).            for amount(age, Item) in a clue
%     in_order(name).                        with no row of houses, this category takes 1..n

%! solver(+File, ?Solution)
%  Solution is a solution of the puzzle in File, as it is on disk now: a c(Item, Position) for
%  each item, the last declared first. File may be grid(Features, Rules). A list that names every
%  item may be in any order, and the positions that it gives are kept.
%
%      ?- solver('puzzles/three-houses.prob', S).
%      S = [c(italian, 2), c(spanish, 3), c(german, 1), c(black, 3), c(red, 2), c(blue, 1)].
solver(File, Solution) :-
    puzzle(File, Model, Placements),
    reversed(Placements, [], Reversed),
    matches(Solution, Reversed),
    '$puzzle_search'(Model).

%! solve(+File, ?Solution)
%  As solver/2, with the items in the order of their declaration.
%
%      ?- solve('puzzles/three-houses.prob', [First|_]).
%      First = c(blue, 1).
solve(File, Solution) :-
    puzzle(File, Model, Placements),
    matches(Solution, Placements),
    '$puzzle_search'(Model).

%! solution_count(+File, -Count)
%  Count is the exact number of solutions of the puzzle in File.
%
%      ?- solution_count('puzzles/zebra.prob', N).
%      N = 1.
solution_count(File, Count) :-
    puzzle(File, Model, _),
    '$puzzle_count'(Model, Count).

% Model holds all that the facts say, so a later load cannot disturb a search under way.
% '$puzzle_facts' lists a predicate's facts as findall/3 would, but without copying them.
puzzle(File, model(Houses, Groups, Amounts, Clues), Placements) :-
    '$puzzle_load'(File),
    puzzle:houses(Houses),
    '$puzzle_facts'(category, 2, Categories),
    '$puzzle_facts'(amounts, 2, Amounts),
    '$puzzle_facts'(clue, 2, Clues),
    groups(Categories, Groups, Placements).

% Each category becomes a group of placements, whose positions must all differ.
groups([], [], []).
groups([category(Name, Items)|Categories], [group(Name, Group)|Groups], Placements) :-
    placements(Items, Group, Placements, Rest),
    (   puzzle:in_order(Name)
    ->  numbered(Group, 1)
    ;   true
    ),
    groups(Categories, Groups, Rest).

placements([], [], Rest, Rest).
placements([Item|Items], [Placement|Group], [Placement|Placements], Rest) :-
    Placement = c(Item, _Position),
    placements(Items, Group, Placements, Rest).

numbered([], _).
numbered([c(_, Position)|Group], Position) :-
    Next is Position + 1,
    numbered(Group, Next).

reversed([], Reversed, Reversed).
reversed([Placement|Placements], Before, Reversed) :-
    reversed(Placements, [Placement|Before], Reversed).

% Unifying before the search makes the positions that the caller gave constrain it.
matches(Given, Placements) :-
    (   is_list(Given),
        all_named(Given)
    ->  msort(Given, Sorted),
        msort(Placements, Sorted)
    ;   Given = Placements
    ).

all_named([]).
all_named([Placement|Placements]) :-
    nonvar(Placement),
    Placement = c(Item, _),
    atom(Item),
    all_named(Placements).
