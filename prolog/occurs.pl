:- module(occurs,
          [ sub_term/2, sub_var/2, contains_term/2, contains_var/2, free_of_term/2, free_of_var/2,
            occurrences_of_term/3, occurrences_of_var/3
          ]).

%!  sub_term(?Part, +Term)
%   Part unifies with Term or with a term inside it.
%   ?- sub_term(Part, f(g(a))).
sub_term(Term, Term).
sub_term(Part, Term) :- compound(Term), arg(_, Term, Argument), sub_term(Part, Argument).

%!  sub_var(@Part, +Term)
%   Part is identical to Term or to a term inside it.
%   ?- sub_var(X, f(g(X))).
sub_var(Part, Term) :- sub_term(Found, Term), Found == Part, !.

%!  contains_term(?Part, +Term)
%   The first answer of sub_term/2.
%   ?- contains_term(g(X), f(g(a))).
contains_term(Part, Term) :- sub_term(Part, Term), !.

%!  contains_var(@Part, +Term)
%   The same as sub_var/2.
%   ?- contains_var(X, f(X)).
contains_var(Part, Term) :- sub_var(Part, Term).

%!  free_of_term(@Part, +Term)
%   Part unifies with nothing in Term.
%   ?- free_of_term(b, f(a)).
free_of_term(Part, Term) :- \+ sub_term(Part, Term).

%!  free_of_var(@Part, +Term)
%   Part is identical to nothing in Term.
%   ?- free_of_var(X, f(Y)).
free_of_var(Part, Term) :- \+ sub_var(Part, Term).

%!  occurrences_of_term(@Part, +Term, -Count)
%   Part unifies with Count terms in Term.
%   ?- occurrences_of_term(a, f(a, g(a)), Count).
occurrences_of_term(Part, Term, Count) :- aggregate_all(count, sub_term(Part, Term), Count).

%!  occurrences_of_var(@Part, +Term, -Count)
%   Part is identical to Count terms in Term.
%   ?- occurrences_of_var(X, f(X, Y, X), Count).
occurrences_of_var(Part, Term, Count) :-
    aggregate_all(count, ( sub_term(Found, Term), Found == Part ), Count).
