:- module(expansion, [expand_term/2, expand_goal/2]).

/** A program's own rewriting of its clauses and their goals, as they are loaded. */

:- meta_predicate expand_term(:, -), expand_goal(:, -).

%!  expand_term(:Term, -Expanded)
%   Expanded is Term after term_expansion/2, translation of grammar rules, and goal_expansion/2.
%   ?- expand_term((a :- b), Expanded).
expand_term(Module:Term, Expanded) :-
    (   nonvar(Term),
        hook(Module, term_expansion, Term, Given)
    ->  true
    ;   Given = Term
    ),
    (   is_list(Given)
    ->  maplist(expanded_clause(Module), Given, Expanded)
    ;   expanded_clause(Module, Given, Expanded)
    ).

%!  expand_goal(:Goal, -Expanded)
%   Expanded is Goal with goal_expansion/2 applied to each of its parts, until none changes.
%   ?- expand_goal((a, b), Expanded).
expand_goal(Module:Goal, Expanded) :- expanded(Module, [], Goal, Expanded).

expanded_clause(Module, Term, Expanded) :-
    ( dcg_translate_rule(Term, Clause) -> true ; Clause = Term ),
    (   nonvar(Clause),
        with_body(Clause, Body, Changed, NewBody)
    ->  expanded(Module, [], Body, NewBody),
        Expanded = Changed
    ;   Expanded = Clause
    ).

with_body((Head :- Body), Body, (Head :- New), New).
with_body((Head => Body), Body, (Head => New), New).
with_body((:- Body), Body, (:- New), New).

% A goal that turns up in its own expansion is left as it is.
expanded(Module, Earlier, Goal, Expanded) :-
    (   \+ callable(Goal)
    ->  Expanded = Goal
    ;   \+ ( member(Before, Earlier), Before == Goal ),
        hook(Module, goal_expansion, Goal, Next),
        Next \== Goal
    ->  expanded(Module, [Goal|Earlier], Next, Expanded)
    ;   goal_places(Goal, Places)
    ->  Goal =.. [Name|Arguments],
        foldl(expanded_at(Places, Module, Earlier), Arguments, Parts, 1, _),
        Expanded =.. [Name|Parts]
    ;   Expanded = Goal
    ).

hook(Module, Name, Term, Rewritten) :-
    member(Home, [Module, user]),
    '$defines'(Home, Name, 2),
    call(Home:Name, Term, Rewritten).

expanded_at(Places, Module, Earlier, Argument, Part, Place, Next) :-
    Next is Place + 1,
    ( memberchk(Place, Places) -> expanded(Module, Earlier, Argument, Part) ; Part = Argument ).

goal_places(Goal, Places) :-
    compound(Goal),
    compound_name_arity(Goal, Name, Arity),
    takes_goals(Indicators, Places),
    memberchk(Name/Arity, Indicators).

takes_goals([(',')/2, (;)/2, (->)/2, (*->)/2, forall/2, foreach/2, call_cleanup/2], [1, 2]).
takes_goals([(\+)/1, not/1, call/1, once/1, ignore/1, time/1, (initialization)/1], [1]).
takes_goals([findall/3, findall/4, bagof/3, setof/3, aggregate_all/3, aggregate/3], [2]).
takes_goals([(^)/2, (:)/2, limit/2, freeze/2, when/2], [2]).
takes_goals([catch/3], [1, 3]).
takes_goals([setup_call_cleanup/3], [1, 2, 3]).
