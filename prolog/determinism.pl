:- module(determinism, [($)/1, ($)/0]).

/** Goals that must succeed once and leave no choice. The loader brings det/1 and $/0 here. */

:- meta_predicate $(0).

%!  $(:Goal)
%   Calls Goal. It is a determinism_error if Goal fails or leaves a choice.
%   ?- $(append([a], [b], List)).
$(Goal) :-
    strip_module(Goal, _, Plain),
    checked(Goal, Plain, goal).

%!  $
%   In a clause of a file: a cut, after which the rest of the clause is checked as by $/1.
($) :-
    throw(error(permission_error(call, procedure, ($)/0),
                context(_, 'it belongs in a clause of a file; elsewhere write !, $(Goal)'))).

checked(Goal, Culprit, Promise) :-
    (   '$choice_count'(Before),
        call(Goal),
        no_choice_since(Before, Culprit, Promise)
    ->  true
    ;   broken(Culprit, fail, Promise)
    ).

no_choice_since(Before, Culprit, Promise) :-
    '$choice_count'(After),
    ( After == Before -> true ; broken(Culprit, nondet, Promise) ).

broken(Culprit, Outcome, Promise) :-
    throw(error(determinism_error(Culprit, det, Outcome, Promise), _)).
