:- module(when, [when/2]).

:- meta_predicate when(+, 0).

%!  when(+Condition, :Goal)
%   Runs Goal as soon as Condition holds. A condition is nonvar(X), ground(X), ?=(X, Y),
%   or conditions joined by , and ;.
%   ?- when(ground(X+Y), Z is X+Y), X = 1, Y = 2.
when(Condition, Goal) :-
    check(Condition),
    try(Condition, Goal).

check(Condition) :- var(Condition), !, throw(error(instantiation_error, _)).
check(nonvar(_)) :- !.
check(ground(_)) :- !.
check(?=(_, _)) :- !.
check((A, B)) :- !, check(A), check(B).
check((A ; B)) :- !, check(A), check(B).
check(Condition) :- throw(error(domain_error(when_condition, Condition), _)).

try(Condition, Goal) :-
    (   call(Condition)
    ->  call(Goal)
    ;   triggers(Condition, Variables, []),
        watch(Variables, pending(_Done, Condition, Goal))
    ).

% A condition that is false stays so until one of these variables is bound.
triggers(nonvar(X)) --> [X].
triggers(ground(Term)) --> { term_variables(Term, [X|_]) }, [X].
triggers(?=(A, B)) --> { unifiable(A, B, Bindings), term_variables(Bindings, Xs) }, each(Xs).
triggers((A, B)) --> ( { call(A) } -> triggers(B) ; triggers(A) ).
triggers((A ; B)) --> triggers(A), triggers(B).

each([]) --> [].
each([X|Xs]) --> [X], each(Xs).

watch([], _).
watch([Variable|Variables], Pending) :-
    ( get_attr(Variable, when, Others) -> true ; Others = [] ),
    put_attr(Variable, when, [Pending|Others]),
    watch(Variables, Pending).

attr_unify_hook([], _).
attr_unify_hook([pending(Done, Condition, Goal)|Earlier], Value) :-
    attr_unify_hook(Earlier, Value),
    ( var(Done) -> Done = true, try(Condition, Goal) ; true ).

attribute_goals(Variable) -->
    { get_attr(Variable, when, NewestFirst) },
    pending_goals(NewestFirst).

pending_goals([]) --> [].
pending_goals([pending(Done, Condition, Goal)|Earlier]) -->
    pending_goals(Earlier),
    ( { var(Done), Done = true } -> [when(Condition, Goal)] ; [] ).
