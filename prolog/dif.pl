:- module(dif, [dif/2]).

%!  dif(?A, ?B)
%   A and B are different, and stay so however their variables are bound later.
%   ?- dif(X, a), member(X, [a,b]).
dif(A, B) :-
    (   nonvar(A), var(B)
    ->  dif(B, A)
    ;   unifiable(A, B, Bindings)
    ->  Bindings \== [],
        watch(Bindings, pending(_Done, A, B))
    ;   true
    ).

% They can only become equal through the variables that unifying them would bind.
watch([], _).
watch([Variable = Value|Bindings], Pending) :-
    add(Variable, Pending),
    ( var(Value) -> add(Value, Pending) ; true ),
    watch(Bindings, Pending).

add(Variable, Pending) :-
    ( get_attr(Variable, dif, Others) -> true ; Others = [] ),
    put_attr(Variable, dif, [Pending|Others]).

attr_unify_hook([], _).
attr_unify_hook([pending(Done, A, B)|Others], Value) :-
    (   nonvar(Done) -> true
    ;   atomic(A), atomic(B) -> A \== B
    % A side that is still a variable is still watched.
    ;   nonvar(Value), var(A) -> true
    ;   nonvar(Value), var(B) -> true
    ;   Done = true, dif(A, B)
    ),
    attr_unify_hook(Others, Value).

attribute_goals(Variable) -->
    { get_attr(Variable, dif, NewestFirst) },
    pending_goals(NewestFirst).

pending_goals([]) --> [].
pending_goals([pending(Done, A, B)|Others]) -->
    pending_goals(Others),
    (   { var(Done), Done = true, unifiable(A, B, Bindings) }
    ->  { nonvar(A), nonvar(B), Bindings = [X = Y] -> Goal = dif(X, Y) ; Goal = dif(A, B) },
        [Goal]
    ;   []
    ).
