:- module(thread,
          [concurrent_maplist/2, concurrent_maplist/3, concurrent_maplist/4, concurrent_forall/2]).

/** There is one thread, so these do their work in turn. */

:- meta_predicate
    concurrent_maplist(1, +), concurrent_maplist(2, +, +), concurrent_maplist(3, +, +, +),
    concurrent_forall(0, 0).

%!  concurrent_maplist(:Goal, +Xs)
%   The first answer of maplist/2.
%   ?- concurrent_maplist(integer, [1,2]).
concurrent_maplist(Goal, Xs) :- once(maplist(Goal, Xs)).

%!  concurrent_maplist(:Goal, +Xs, ?Ys)
%   The first answer of maplist/3.
%   ?- concurrent_maplist(succ, [1,2], Next).
concurrent_maplist(Goal, Xs, Ys) :- once(maplist(Goal, Xs, Ys)).

%!  concurrent_maplist(:Goal, +Xs, ?Ys, ?Zs)
%   The first answer of maplist/4.
%   ?- concurrent_maplist(plus, [1,2], [3,4], Sums).
concurrent_maplist(Goal, Xs, Ys, Zs) :- once(maplist(Goal, Xs, Ys, Zs)).

%!  concurrent_forall(:Condition, :Action)
%   The same as forall/2.
%   ?- concurrent_forall(member(X, [1,2]), X > 0).
concurrent_forall(Condition, Action) :- forall(Condition, Action).
