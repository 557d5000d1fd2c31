:- module(residue, [call_residue_vars/2]).

:- meta_predicate call_residue_vars(0, -).

%!  call_residue_vars(:Goal, -Variables)
%   Calls Goal. Variables is those that it constrained and left open, even where no answer shows them.
%   ?- call_residue_vars((X #> 1, Y #> 1, Y = 2), Variables).
call_residue_vars(Goal, Variables) :-
    term_attvars(Goal, Old),
    maplist(fd_state, Old, States),
    '$residue_begins'(Mark),
    call(Goal),
    '$residue_ends'(Mark, Marked),
    foldl(changed, Old, States, Changed, Marked),
    term_variables(Changed, Touched),
    include(is_constrained, Touched, Variables).

% The solver narrows a variable without giving it a new attribute.
changed(Variable, Before, Changed, Others) :-
    (   var(Variable), \+ fd_state(Variable, Before)
    ->  Changed = [Variable|Others]
    ;   Changed = Others
    ).

fd_state(Variable, Domain-Degree) :- fd_dom(Variable, Domain), fd_degree(Variable, Degree).

is_constrained(Variable) :-
    '$attributes'(Variable, Attributes),
    member(Module-_, Attributes),
    \+ is_settled(Module, Variable),
    !.

% These two leave their attribute behind.
is_settled(Module, Variable) :-
    memberchk(Module, [dif, when]),
    once(call(Module:attribute_goals, Variable, Goals, [])),
    Goals == [].
