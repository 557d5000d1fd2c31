:- module(apply,
          [ maplist/2, maplist/3, maplist/4, maplist/5, maplist/6, maplist/7,
            foldl/4, foldl/5, foldl/6, foldl/7, scanl/4, scanl/5,
            include/3, exclude/3, partition/4, partition/5, convlist/3
          ]).

:- meta_predicate
    maplist(1, ?), maplist(2, ?, ?), maplist(3, ?, ?, ?), maplist(4, ?, ?, ?, ?),
    maplist(5, ?, ?, ?, ?, ?), maplist(6, ?, ?, ?, ?, ?, ?),
    foldl(3, ?, ?, ?), foldl(4, ?, ?, ?, ?), foldl(5, ?, ?, ?, ?, ?), foldl(6, ?, ?, ?, ?, ?, ?),
    scanl(3, ?, ?, ?), scanl(4, ?, ?, ?, ?),
    include(1, +, -), exclude(1, +, -), partition(1, +, -, -), partition(2, +, -, -, -),
    convlist(2, +, -).

% Each hands over to a loop that takes the list first, where it picks the clause.

%!  maplist(:Goal, ?Xs)
%   Goal holds for each item of Xs.
%   ?- maplist(integer, [1,2,3]).
maplist(Goal, Xs) :- each(Xs, Goal).

each([], _).
each([X|Xs], Goal) :-
    call(Goal, X),
    each(Xs, Goal).

%!  maplist(:Goal, ?Xs, ?Ys)
%   Goal holds for the items at each place of the lists, which are equally long.
%   ?- maplist(succ, [1,2,3], Next).
maplist(Goal, Xs, Ys) :- each(Xs, Ys, Goal).

each([], [], _).
each([X|Xs], [Y|Ys], Goal) :-
    call(Goal, X, Y),
    each(Xs, Ys, Goal).

%!  maplist(:Goal, ?Xs, ?Ys, ?Zs)
%   Goal holds for the items at each place of the lists, which are equally long.
%   ?- maplist(plus, [1,2], [10,20], Sums).
maplist(Goal, Xs, Ys, Zs) :- each(Xs, Ys, Zs, Goal).

each([], [], [], _).
each([X|Xs], [Y|Ys], [Z|Zs], Goal) :-
    call(Goal, X, Y, Z),
    each(Xs, Ys, Zs, Goal).

%!  maplist(:Goal, ?Xs, ?Ys, ?Zs, ?Us)
%   Goal holds for the items at each place of the lists, which are equally long.
%   ?- maplist(nth1, [1,2], [[a,b],[c,d]], Items, Others).
maplist(Goal, Xs, Ys, Zs, Us) :- each(Xs, Ys, Zs, Us, Goal).

each([], [], [], [], _).
each([X|Xs], [Y|Ys], [Z|Zs], [U|Us], Goal) :-
    call(Goal, X, Y, Z, U),
    each(Xs, Ys, Zs, Us, Goal).

%!  maplist(:Goal, ?Xs, ?Ys, ?Zs, ?Us, ?Vs)
%   Goal holds for the items at each place of the lists, which are equally long.
%   ?- maplist(sub_atom, [abc], [1], [1], After, Parts).
maplist(Goal, Xs, Ys, Zs, Us, Vs) :- each(Xs, Ys, Zs, Us, Vs, Goal).

each([], [], [], [], [], _).
each([X|Xs], [Y|Ys], [Z|Zs], [U|Us], [V|Vs], Goal) :-
    call(Goal, X, Y, Z, U, V),
    each(Xs, Ys, Zs, Us, Vs, Goal).

%!  maplist(:Goal, ?Xs, ?Ys, ?Zs, ?Us, ?Vs, ?Ws)
%   Goal holds for the items at each place of the lists, which are equally long.
%   ?- maplist([A,B,C,D,E,A+B+C+D+E]>>true, [1], [2], [3], [4], [5], Sums).
maplist(Goal, Xs, Ys, Zs, Us, Vs, Ws) :- each(Xs, Ys, Zs, Us, Vs, Ws, Goal).

each([], [], [], [], [], [], _).
each([X|Xs], [Y|Ys], [Z|Zs], [U|Us], [V|Vs], [W|Ws], Goal) :-
    call(Goal, X, Y, Z, U, V, W),
    each(Xs, Ys, Zs, Us, Vs, Ws, Goal).

%!  foldl(:Goal, ?Xs, ?Start, ?End)
%   Goes from Start to End by call(Goal, X, Before, After) for each item, left to right.
%   ?- foldl(plus, [1,2,3], 0, Sum).
foldl(Goal, Xs, Start, End) :- fold(Xs, Goal, Start, End).

fold([], _, End, End).
fold([X|Xs], Goal, Before, End) :-
    call(Goal, X, Before, After),
    fold(Xs, Goal, After, End).

%!  foldl(:Goal, ?Xs, ?Ys, ?Start, ?End)
%   As foldl/4, over two lists side by side.
%   ?- foldl([X,Y,S0,S]>>(S is S0+X*Y), [1,2], [3,4], 0, Dot).
foldl(Goal, Xs, Ys, Start, End) :- fold(Xs, Ys, Goal, Start, End).

fold([], [], _, End, End).
fold([X|Xs], [Y|Ys], Goal, Before, End) :-
    call(Goal, X, Y, Before, After),
    fold(Xs, Ys, Goal, After, End).

%!  foldl(:Goal, ?Xs, ?Ys, ?Zs, ?Start, ?End)
%   As foldl/4, over three lists side by side.
%   ?- foldl([X,Y,X-Y,N0,N]>>succ(N0, N), [a,b], [c,d], Pairs, 0, Count).
foldl(Goal, Xs, Ys, Zs, Start, End) :- fold(Xs, Ys, Zs, Goal, Start, End).

fold([], [], [], _, End, End).
fold([X|Xs], [Y|Ys], [Z|Zs], Goal, Before, End) :-
    call(Goal, X, Y, Z, Before, After),
    fold(Xs, Ys, Zs, Goal, After, End).

%!  foldl(:Goal, ?Xs, ?Ys, ?Zs, ?Us, ?Start, ?End)
%   As foldl/4, over four lists side by side.
%   ?- foldl([X,Y,Z,X-Y-Z,N0,N]>>succ(N0, N), [a], [b], [c], Triples, 0, Count).
foldl(Goal, Xs, Ys, Zs, Us, Start, End) :- fold(Xs, Ys, Zs, Us, Goal, Start, End).

fold([], [], [], [], _, End, End).
fold([X|Xs], [Y|Ys], [Z|Zs], [U|Us], Goal, Before, End) :-
    call(Goal, X, Y, Z, U, Before, After),
    fold(Xs, Ys, Zs, Us, Goal, After, End).

%!  scanl(:Goal, ?Xs, ?Start, ?States)
%   As foldl/4, with every state on the way.
%   ?- scanl(plus, [1,2,3], 0, Sums).
scanl(Goal, Xs, Start, [Start|States]) :- scan(Xs, Goal, Start, States).

scan([], _, _, []).
scan([X|Xs], Goal, Before, [After|States]) :-
    call(Goal, X, Before, After),
    scan(Xs, Goal, After, States).

%!  scanl(:Goal, ?Xs, ?Ys, ?Start, ?States)
%   As foldl/5, with every state on the way.
%   ?- scanl([X,Y,Sum,Next]>>(Next is Sum + X*Y), [1,2], [3,4], 0, Sums).
scanl(Goal, Xs, Ys, Start, [Start|States]) :- scan(Xs, Ys, Goal, Start, States).

scan([], [], _, _, []).
scan([X|Xs], [Y|Ys], Goal, Before, [After|States]) :-
    call(Goal, X, Y, Before, After),
    scan(Xs, Ys, Goal, After, States).

%!  include(:Test, +List, -Passed)
%   Passed is the items of List for which Test holds.
%   ?- include(integer, [a,1,b,2], Passed).
include(Test, List, Passed) :- sift(List, Test, Passed, _).

%!  exclude(:Test, +List, -Failed)
%   Failed is the items of List for which Test does not hold.
%   ?- exclude(integer, [a,1,b,2], Failed).
exclude(Test, List, Failed) :- sift(List, Test, _, Failed).

%!  partition(:Test, +List, -Passed, -Failed)
%   include/3 and exclude/3 at once.
%   ?- partition(integer, [a,1,b,2], Passed, Failed).
partition(Test, List, Passed, Failed) :- sift(List, Test, Passed, Failed).

sift([], _, [], []).
sift([X|Xs], Test, Passed, Failed) :-
    (   call(Test, X)
    ->  Passed = [X|More], sift(Xs, Test, More, Failed)
    ;   Failed = [X|More], sift(Xs, Test, Passed, More)
    ).

%!  partition(:Compare, +List, -Less, -Equal, -Greater)
%   Shares out List by call(Compare, X, Order), where Order is <, = or >.
%   ?- partition([X,O]>>compare(O, X, 2), [1,2,3], Less, Equal, Greater).
partition(Compare, List, Less, Equal, Greater) :- share(List, Compare, Less, Equal, Greater).

share([], _, [], [], []).
share([X|Xs], Compare, Less, Equal, Greater) :-
    call(Compare, X, Order),
    (   Order == (<) -> Less = [X|More], share(Xs, Compare, More, Equal, Greater)
    ;   Order == (=) -> Equal = [X|More], share(Xs, Compare, Less, More, Greater)
    ;   Order == (>) -> Greater = [X|More], share(Xs, Compare, Less, Equal, More)
    ;   must_be(oneof([<, =, >]), Order)
    ).

%!  convlist(:Goal, +Xs, -Ys)
%   As maplist/3, leaving out the items for which Goal fails.
%   ?- convlist([X,Y]>>(integer(X), Y is X*X), [a,2,3], Squares).
convlist(Goal, Xs, Ys) :- convert(Xs, Goal, Ys).

convert([], _, []).
convert([X|Xs], Goal, Ys) :-
    ( call(Goal, X, Y) -> Ys = [Y|More] ; Ys = More ),
    convert(Xs, Goal, More).
