:- module(ordsets,
          [ is_ordset/1, list_to_ord_set/2, ord_empty/1, ord_memberchk/2, ord_seteq/2,
            ord_add_element/3, ord_del_element/3, ord_selectchk/3,
            ord_union/2, ord_union/3, ord_union/4, ord_subtract/3, ord_symdiff/3,
            ord_intersection/2, ord_intersection/3, ord_intersection/4,
            ord_intersect/2, ord_intersect/3, ord_disjoint/2, ord_subset/2
          ]).

/** An ordered set is a list as sort/2 leaves it. */

%!  is_ordset(@Term)
%   Term is an ordered set.
%   ?- is_ordset([a,b,c]).
is_ordset(Term) :- is_list(Term), sort(Term, Sorted), Sorted == Term.

%!  list_to_ord_set(+List, -Set)
%   Set has the items of List.
%   ?- list_to_ord_set([b,a,b], Set).
list_to_ord_set(List, Set) :- sort(List, Set).

%!  ord_empty(?Set)
%   Set has no items.
%   ?- ord_empty(Set).
ord_empty([]).

%!  ord_seteq(+Set, +Other)
%   The two have the same items.
%   ?- ord_seteq([a,b], [a,b]).
ord_seteq(Set, Other) :- Set == Other.

%!  ord_memberchk(+Item, +Set)
%   Item is identical to an item of Set.
%   ?- ord_memberchk(b, [a,b,c]).
ord_memberchk(Item, [First|Rest]) :-
    ( First @< Item -> ord_memberchk(Item, Rest) ; First == Item ).

%!  ord_add_element(+Set, +Item, -Larger)
%   Larger is Set with Item in it.
%   ?- ord_add_element([a,c], b, Set).
ord_add_element(Set, Item, Larger) :- ord_union(Set, [Item], Larger).

%!  ord_del_element(+Set, +Item, -Smaller)
%   Smaller is Set without Item.
%   ?- ord_del_element([a,b,c], b, Set).
ord_del_element(Set, Item, Smaller) :- ord_subtract(Set, [Item], Smaller).

%!  ord_selectchk(+Item, +Set, -Smaller)
%   As ord_del_element/3, but fails unless Item is in Set.
%   ?- ord_selectchk(b, [a,b,c], Set).
ord_selectchk(Item, Set, Smaller) :-
    ord_memberchk(Item, Set),
    ord_del_element(Set, Item, Smaller).

%!  ord_union(+Sets, -Union)
%   Union has the items of all of Sets.
%   ?- ord_union([[a,c],[b],[c,d]], Union).
ord_union(Sets, Union) :- append(Sets, Items), sort(Items, Union).

%!  ord_union(+Set, +Other, -Union)
%   Union has the items of both.
%   ?- ord_union([a,c], [b,c], Union).
ord_union([], Other, Other) :- !.
ord_union(Set, [], Set) :- !.
ord_union([A|As], [B|Bs], Union) :-
    (   A @< B -> Union = [A|More], ord_union(As, [B|Bs], More)
    ;   A == B -> Union = [A|More], ord_union(As, Bs, More)
    ;   Union = [B|More], ord_union([A|As], Bs, More)
    ).

%!  ord_union(+Set, +Other, -Union, -New)
%   As ord_union/3, and New is what only Other has.
%   ?- ord_union([a,c], [b,c], Union, New).
ord_union(Set, Other, Union, New) :-
    ord_union(Set, Other, Union),
    ord_subtract(Other, Set, New).

%!  ord_subtract(+Set, +Unwanted, -Rest)
%   Rest is what only Set has.
%   ?- ord_subtract([a,b,c], [b,d], Rest).
ord_subtract(Set, Unwanted, Rest) :- ord_intersection(Unwanted, Set, _, Rest).

%!  ord_symdiff(+Set, +Other, -Difference)
%   Difference is what just one of the two has.
%   ?- ord_symdiff([a,b], [b,c], Difference).
ord_symdiff(Set, Other, Difference) :-
    ord_subtract(Set, Other, Left),
    ord_subtract(Other, Set, Right),
    ord_union(Left, Right, Difference).

%!  ord_intersection(+Sets, -Common)
%   Common is what all of Sets have.
%   ?- ord_intersection([[a,b],[b,c]], Common).
ord_intersection([], []).
ord_intersection([Set|Sets], Common) :- foldl(ord_intersection, Sets, Set, Common).

%!  ord_intersection(+Set, +Other, -Common)
%   Common is what both have.
%   ?- ord_intersection([a,b], [b,c], Common).
ord_intersection(Set, Other, Common) :- ord_intersection(Set, Other, Common, _).

%!  ord_intersection(+Set, +Other, -Common, -Rest)
%   Common is what both have, and Rest is what only Other has.
%   ?- ord_intersection([a,b], [b,c], Common, Rest).
ord_intersection([], Other, Common, Rest) :- !, Common = [], Rest = Other.
ord_intersection(_, [], Common, Rest) :- !, Common = [], Rest = [].
ord_intersection([A|As], [B|Bs], Common, Rest) :-
    (   A @< B -> ord_intersection(As, [B|Bs], Common, Rest)
    ;   A == B -> Common = [A|More], ord_intersection(As, Bs, More, Rest)
    ;   Rest = [B|More], ord_intersection([A|As], Bs, Common, More)
    ).

%!  ord_intersect(+Set, +Other)
%   The two share an item.
%   ?- ord_intersect([a,b], [b,c]).
ord_intersect(Set, Other) :- \+ ord_disjoint(Set, Other).

%!  ord_intersect(+Set, +Other, -Common)
%   The old name of ord_intersection/3.
%   ?- ord_intersect([a,b], [b,c], Common).
ord_intersect(Set, Other, Common) :- ord_intersection(Set, Other, Common).

%!  ord_disjoint(+Set, +Other)
%   The two share no item.
%   ?- ord_disjoint([a,b], [c]).
ord_disjoint(Set, Other) :- ord_intersection(Set, Other, []).

%!  ord_subset(+Part, +Whole)
%   Every item of Part is in Whole.
%   ?- ord_subset([a,c], [a,b,c]).
ord_subset(Part, Whole) :- ord_subtract(Part, Whole, []).
