:- module(terms,
          [ variant/2, subsumes_chk/2, subsumes/2, nonground/2, term_singletons/2,
            same_functor/2, mapargs/3, mapsubterms/3, varnumbers/2
          ]).

/** Looking into terms, and changing them. */

:- meta_predicate mapargs(2, ?, ?), mapsubterms(2, ?, ?).

%!  variant(@Term, @Other)
%   The same as Term =@= Other.
%   ?- variant(f(_), f(_)).
variant(Term, Other) :- Term =@= Other.

%!  subsumes_chk(@General, @Specific)
%   The same as subsumes_term/2.
%   ?- subsumes_chk(f(_), f(a)).
subsumes_chk(General, Specific) :- subsumes_term(General, Specific).

%!  subsumes(?General, @Specific)
%   As subsumes_term/2, and then unifies the two.
%   ?- subsumes(f(X), f(a)).
subsumes(General, Specific) :- subsumes_term(General, Specific), General = Specific.

%!  nonground(@Term, -Variable)
%   Variable is the first in Term.
%   ?- nonground(f(a, X), Variable).
nonground(Term, Variable) :- term_variables(Term, [Variable|_]).

%!  term_singletons(@Term, -Variables)
%   Variables is those that appear just once in Term.
%   ?- term_singletons(f(X, Y, X), Variables).
term_singletons(Term, Variables) :-
    term_variables(Term, All),
    include(once_in(Term), All, Variables).

once_in(Term, Variable) :- occurrences_of_var(Variable, Term, 1).

%!  same_functor(?Term, ?Other)
%   The two have the same name and arity.
%   ?- same_functor(f(a), Other).
same_functor(Term, Other) :-
    ( nonvar(Term) -> Known-Open = Term-Other ; Known-Open = Other-Term ),
    functor(Known, Name, Arity),
    functor(Open, Name, Arity).

%!  mapargs(:Goal, ?Term, ?Mapped)
%   As maplist/3, over the arguments of two compounds.
%   ?- mapargs(succ, f(1, 2), Mapped).
mapargs(Goal, Term, Mapped) :-
    same_functor(Term, Mapped),
    Term =.. [_|Arguments],
    Mapped =.. [_|Results],
    maplist(Goal, Arguments, Results).

%!  mapsubterms(:Goal, +Term, -Mapped)
%   Replaces each outermost part of Term for which call(Goal, Old, New) holds.
%   ?- mapsubterms([a, b]>>true, f(a, g(a), c), Mapped).
mapsubterms(Goal, Term, Mapped) :-
    (   nonvar(Term), call(Goal, Term, New) -> Mapped = New
    ;   compound(Term) -> mapargs(mapsubterms(Goal), Term, Mapped)
    ;   Mapped = Term
    ).

%!  varnumbers(+Term, -Copy)
%   Undoes numbervars/3.
%   ?- varnumbers(f('$VAR'(0), '$VAR'(1), '$VAR'(0)), Copy).
varnumbers(Term, Copy) :- mapsubterms(numbered(_), Term, Copy).

numbered(Variables, '$VAR'(Number), Variable) :- integer(Number), nth0(Number, Variables, Variable).
