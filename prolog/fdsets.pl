:- module(fdsets,
          [ (in_set)/2, fd_set/2, is_fdset/1, empty_fdset/1, empty_interval/2,
            range_to_fdset/2, fdset_to_range/2, list_to_fdset/2, fdset_to_list/2,
            fdset_singleton/2, fdset_interval/3, fdset_parts/4,
            fdset_min/2, fdset_max/2, fdset_size/2, fdset_member/2,
            fdset_eq/2, fdset_subset/2, fdset_disjoint/2, fdset_intersect/2,
            fdset_add_element/3, fdset_del_element/3, fdset_complement/2,
            fdset_union/2, fdset_union/3, fdset_intersection/3, fdset_subtract/3
          ]).

/** Domains of library(clpfd) as values.

A set is kept as the domain that fd_dom/2 would give, so equal sets are equal terms, and the solver
does all the work. Programs should not rely on that: fdset_to_range/2 gives a domain to show.
*/

% ---- Sets and variables

%!  ?X in_set +Set
%   X is an element of Set.
%   ?- list_to_fdset([1,2,5], _Set), X in_set _Set, fd_dom(X, Domain).
X in_set Set :- X in Set.

%!  fd_set(?X, -Set)
%   Set holds the values that X may still take.
%   ?- X in 1..5, X #\= 3, fd_set(X, _Set), fdset_to_list(_Set, Values).
fd_set(X, Set) :- fd_dom(X, Set).

% ---- Making sets, and taking them apart

%!  is_fdset(@Term)
%   Term is a set.
%   ?- empty_fdset(_Set), is_fdset(_Set).
is_fdset(Term) :- catch(range_to_fdset(Term, Set), error(_, _), fail), Set == Term.

%!  empty_fdset(?Set)
%   Set has no elements.
%   ?- empty_fdset(_Set), fdset_size(_Set, Size).
empty_fdset(1..0).

%!  empty_interval(+Min, +Max)
%   There is no integer in Min..Max.
%   ?- empty_interval(3, 2).
empty_interval(Min, Max) :- ( Min == sup ; Max == inf ; \+ _ in Min..Max ), !.

%!  range_to_fdset(+Domain, -Set)
%   Set holds the integers of Domain, which is written as for in/2.
%   ?- range_to_fdset(1..3 \/ 7, _Set), fdset_to_list(_Set, Values).
range_to_fdset(Domain, Set) :-
    (   ask(Domain, fd_dom, Found)
    ->  must_be_exact(Domain),
        Set = Found
    ;   empty_fdset(Set)
    ).

% Fails for an empty domain. The variable is gone afterwards, so it is never a residual constraint.
ask(Domain, Question, Answer) :-
    findall(Found, ( X in Domain, call(Question, X, Found) ), [Answer]).

% The solver would keep a larger bound as inf or sup.
must_be_exact(Domain) :-
    (   sub_term(Bound, Domain), integer(Bound), abs(Bound) >= 2^53
    ->  representation_error(clpfd_integer)
    ;   true
    ).

%!  fdset_to_range(+Set, -Domain)
%   Domain is Set, written as for in/2.
%   ?- list_to_fdset([7,1,2,3], _Set), fdset_to_range(_Set, Domain).
fdset_to_range(Set, Domain) :-
    ( fdset_singleton(Set, Only) -> Domain = Only ; range_to_fdset(Set, Domain) ).

%!  list_to_fdset(+Integers, -Set)
%   Set holds the Integers, which may be in any order.
%   ?- list_to_fdset([3,1,3], _Set), fdset_size(_Set, Size).
list_to_fdset(Integers, Set) :-
    must_be(list(integer), Integers),
    fdset_union(Integers, Set).

%!  fdset_to_list(+Set, -Integers)
%   Integers is the elements of a finite Set, in order.
%   ?- range_to_fdset(1..3, _Set), fdset_to_list(_Set, Integers).
fdset_to_list(Set, Integers) :- findall(X, ( X in Set, indomain(X) ), Integers).

%!  fdset_singleton(?Set, ?Element)
%   Set holds Element alone.
%   ?- fdset_singleton(_Set, 4), fdset_singleton(_Set, Element).
fdset_singleton(Set, Element) :- fdset_interval(Set, Element, Element).

%!  fdset_interval(?Set, ?Min, ?Max)
%   Set is Min..Max, and is not empty.
%   ?- fdset_interval(_Set, 1, sup), fdset_interval(_Set, Min, Max).
fdset_interval(Set, Min, Max) :- empty_fdset(Empty), fdset_parts(Set, Min, Max, Empty).

%!  fdset_parts(?Set, ?Min, ?Max, ?Rest)
%   Min..Max is the first unbroken run of Set, and Rest is the set of its later elements.
%   ?- list_to_fdset([1,2,5], _Set), fdset_parts(_Set, Min, Max, _Rest), fdset_min(_Rest, Next).
fdset_parts(Set, Min, Max, Rest) :-
    ( var(Set) -> fdset_union(Min..Max, Rest, Set) ; true ),
    \+ empty_fdset(Set),
    first_run(Set, Min, Max),
    fdset_subtract(Set, Min..Max, Rest).

first_run(Set, Min, Max) :-
    (   Set = Earlier \/ _ -> first_run(Earlier, Min, Max)
    ;   Set = Low..High -> Min = Low, Max = High
    ;   Min = Set, Max = Set
    ).

% ---- Asking about sets

%!  fdset_min(+Set, -Min)
%   Min is the least element of Set, or inf.
%   ?- range_to_fdset(2..5, _Set), fdset_min(_Set, Min).
fdset_min(Set, Min) :- ask(Set, fd_inf, Min).

%!  fdset_max(+Set, -Max)
%   Max is the greatest element of Set, or sup.
%   ?- range_to_fdset(2..5, _Set), fdset_max(_Set, Max).
fdset_max(Set, Max) :- ask(Set, fd_sup, Max).

%!  fdset_size(+Set, -Size)
%   Set has Size elements, or sup if it has no end.
%   ?- range_to_fdset(2..5, _Set), fdset_size(_Set, Size).
fdset_size(Set, Size) :- ( ask(Set, fd_size, Found) -> Size = Found ; Size = 0 ).

%!  fdset_member(?Element, +Set)
%   Element is in Set. If it is unbound, it takes each element of a finite Set in turn.
%   ?- range_to_fdset(2..4, _Set), fdset_member(Element, _Set).
fdset_member(Element, Set) :-
    (   var(Element)
    ->  X in Set, indomain(X), Element = X
    ;   integer(Element), Element in Set
    ).

%!  fdset_eq(+A, +B)
%   The sets A and B have the same elements.
%   ?- range_to_fdset(1..2, _A), list_to_fdset([2,1], _B), fdset_eq(_A, _B).
fdset_eq(A, B) :- fdset_subset(A, B), fdset_subset(B, A).

%!  fdset_subset(+Part, +Whole)
%   Each element of Part is in Whole.
%   ?- range_to_fdset(1..2, _Part), range_to_fdset(0..9, _Whole), fdset_subset(_Part, _Whole).
fdset_subset(Part, Whole) :- fdset_disjoint(Part, \Whole).

%!  fdset_disjoint(+A, +B)
%   The sets A and B have no element in common.
%   ?- range_to_fdset(1..2, _A), range_to_fdset(3..4, _B), fdset_disjoint(_A, _B).
fdset_disjoint(A, B) :- \+ ( X in A, X in B ).

%!  fdset_intersect(+A, +B)
%   The sets A and B have an element in common.
%   ?- range_to_fdset(1..3, _A), range_to_fdset(3..4, _B), fdset_intersect(_A, _B).
fdset_intersect(A, B) :- \+ fdset_disjoint(A, B).

% ---- Sets from sets

%!  fdset_add_element(+Set, +Element, -Larger)
%   Larger is Set with Element.
%   ?- range_to_fdset(1..3, _Set), fdset_add_element(_Set, 4, _Larger), fdset_max(_Larger, Max).
fdset_add_element(Set, Element, Larger) :-
    must_be(integer, Element),
    fdset_union(Set, Element, Larger).

%!  fdset_del_element(+Set, +Element, -Smaller)
%   Smaller is Set without Element.
%   ?- range_to_fdset(1..3, _Set), fdset_del_element(_Set, 3, _Smaller), fdset_max(_Smaller, Max).
fdset_del_element(Set, Element, Smaller) :-
    must_be(integer, Element),
    fdset_subtract(Set, Element, Smaller).

%!  fdset_complement(+Set, -Others)
%   Others holds the integers that Set does not.
%   ?- range_to_fdset(1..3, _Set), fdset_complement(_Set, _Others), fdset_to_range(_Others, Domain).
fdset_complement(Set, Others) :- range_to_fdset(\Set, Others).

%!  fdset_union(+Sets, -Union)
%   Union holds the elements of all the Sets.
%   ?- maplist(range_to_fdset, [1..2,3,7], _Sets), fdset_union(_Sets, _All), fdset_size(_All, Size).
fdset_union(Sets, Union) :-
    empty_fdset(Empty),
    foldl(either, Sets, Empty, Domain),
    range_to_fdset(Domain, Union).

either(Set, Domain, Domain \/ Set).

%!  fdset_union(+A, +B, -Union)
%   Union holds the elements of A and those of B.
%   ?- range_to_fdset(1..2, _A), range_to_fdset(2..4, _B), fdset_union(_A, _B, _C), fdset_size(_C, N).
fdset_union(A, B, Union) :- range_to_fdset(A \/ B, Union).

%!  fdset_intersection(+A, +B, -Common)
%   Common holds the elements that are in both A and B.
%   ?- range_to_fdset(1..2, _A), fdset_intersection(_A, _A, _Common), fdset_size(_Common, Size).
fdset_intersection(A, B, Common) :- fdset_subtract(A, \B, Common).

%!  fdset_subtract(+A, +B, -Difference)
%   Difference holds the elements of A that are not in B.
%   ?- range_to_fdset(1..2, _A), fdset_subtract(_A, _A, _Difference), empty_fdset(_Difference).
fdset_subtract(A, B, Difference) :- fdset_complement(\A \/ B, Difference).
