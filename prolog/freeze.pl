:- module(freeze, [freeze/2, frozen/2]).

:- meta_predicate freeze(?, 0).

%!  freeze(?Variable, :Goal)
%   Runs Goal as soon as Variable is bound.
%   ?- freeze(X, writeln(got(X))), X = 1.
freeze(Variable, Goal) :-
    (   nonvar(Variable)
    ->  call(Goal)
    ;   get_attr(Variable, freeze, Earlier)
    ->  put_attr(Variable, freeze, (Earlier, Goal))
    ;   put_attr(Variable, freeze, Goal)
    ).

%!  frozen(@Term, -Goal)
%   Goal is what waits on the variables of Term, or true.
%   ?- freeze(X, writeln(X)), frozen(X, Goal).
frozen(Term, Goal) :-
    term_attvars(Term, Variables),
    copy_term(Variables, Copies, Goals),
    Copies = Variables,
    joined(Goals, Goal).

joined([], true).
joined([Goal|Goals], Joined) :-
    ( Goals == [] -> Joined = Goal ; Joined = (Goal, Rest), joined(Goals, Rest) ).

attr_unify_hook(Goal, Value) :-
    (   nonvar(Value)
    ->  call(Goal)
    ;   get_attr(Value, freeze, Earlier)
    ->  put_attr(Value, freeze, (Earlier, Goal))
    ;   put_attr(Value, freeze, Goal)
    ).

attribute_goals(Variable) -->
    { get_attr(Variable, freeze, Goal) },
    frozen_goals(Goal, Variable).

frozen_goals((First, Second), Variable) -->
    !,
    frozen_goals(First, Variable),
    frozen_goals(Second, Variable).
frozen_goals(Goal, Variable) --> [freeze(Variable, Goal)].
