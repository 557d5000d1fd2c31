:- module(nb_set, [add_nb_set/2, nb_set_to_list/2, gen_nb_set/2]).

/** Sets that backtracking leaves alone, made by empty_nb_set/1. */

%!  add_nb_set(+Term, !Set)
%   Set holds a copy of Term from now on.
%   ?- empty_nb_set(_Set), forall(member(X, [a,b,a]), add_nb_set(X, _Set)), size_nb_set(_Set, N).
add_nb_set(Term, Set) :- add_nb_set(Term, Set, _).

%!  nb_set_to_list(+Set, -Items)
%   Items is what Set holds, sorted.
%   ?- empty_nb_set(_Set), add_nb_set(a, _Set), nb_set_to_list(_Set, Items).
nb_set_to_list(Set, Items) :- '$nb_set_items'(Set, Found), sort(Found, Items).

%!  gen_nb_set(+Set, ?Item)
%   Each Item of Set in order.
%   ?- empty_nb_set(_Set), add_nb_set(a, _Set), gen_nb_set(_Set, Item).
gen_nb_set(Set, Item) :- nb_set_to_list(Set, Items), member(Item, Items).
