:- module(yall, [(>>)/2, (>>)/3, (>>)/4, (>>)/5, (>>)/6, (>>)/7, (>>)/8, (>>)/9]).

:- meta_predicate
    >>(?, :),
    >>(?, :, ?),
    >>(?, :, ?, ?),
    >>(?, :, ?, ?, ?),
    >>(?, :, ?, ?, ?, ?),
    >>(?, :, ?, ?, ?, ?, ?),
    >>(?, :, ?, ?, ?, ?, ?, ?),
    >>(?, :, ?, ?, ?, ?, ?, ?, ?).

%!  +Parameters >> :Body
%   A predicate without a name. Its variables are fresh at each call, but for those that are
%   bound by then and those named in {Shared}/Parameters.
%   ?- maplist([X,Y]>>(Y is 2*X), [1,2,3], Doubles).
>>(Parameters, Body) :- invoke(Parameters, Body, []).
>>(Parameters, Body, A) :- invoke(Parameters, Body, [A]).
>>(Parameters, Body, A, B) :- invoke(Parameters, Body, [A, B]).
>>(Parameters, Body, A, B, C) :- invoke(Parameters, Body, [A, B, C]).
>>(Parameters, Body, A, B, C, D) :- invoke(Parameters, Body, [A, B, C, D]).
>>(Parameters, Body, A, B, C, D, E) :- invoke(Parameters, Body, [A, B, C, D, E]).
>>(Parameters, Body, A, B, C, D, E, F) :- invoke(Parameters, Body, [A, B, C, D, E, F]).
>>(Parameters, Body, A, B, C, D, E, F, G) :- invoke(Parameters, Body, [A, B, C, D, E, F, G]).

invoke(Parameters, Body, Arguments) :-
    must_be(nonvar, Parameters),
    copy_term_nat(Parameters-Body, Fresh-Goal),
    (   Parameters = Shared/_
    ->  Fresh = Shared/Names
    ;   Names = Fresh
    ),
    (   bind(Names, Arguments, Extra)
    ->  ( Extra == [] -> call(Goal) ; apply(Goal, Extra) )
    ;   must_be(list, Names),
        \+ ( same_length(Names, Taken), prefix(Taken, Arguments) ),
        domain_error(lambda_parameters, Parameters>>Body)
    ).

bind([], Extra, Extra).
bind([Argument|Names], [Argument|Arguments], Extra) :- bind(Names, Arguments, Extra).
