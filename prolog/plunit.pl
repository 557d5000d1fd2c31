:- module(plunit, [begin_tests/1, begin_tests/2, end_tests/1, run_tests/0, run_tests/1]).

/** Unit tests. A unit's clauses go into a module of its own, which sees the one around it. */

:- dynamic unit/3.

%!  begin_tests(+Unit)
%   A directive. Up to end_tests/1, each clause of test(Name) or test(Name, Options) is a test.
%   Options: X == Y or another comparison, true(Goal), fail, throws(Ball), error(Formal),
%   all(X == List), set(X == List), nondet, forall(Goal), setup(Goal), cleanup(Goal),
%   condition(Goal), blocked(Reason).
begin_tests(Unit) :- begin_tests(Unit, []).

%!  begin_tests(+Unit, +Options)
%   As begin_tests/1, with setup(Goal), cleanup(Goal), condition(Goal) or blocked(Reason).
begin_tests(Unit, Options) :-
    atom_concat(plunit_, Unit, Module),
    '$begin_inner_module'(Module),
    retractall(unit(Unit, _, _)),
    assertz(unit(Unit, Module, Options)),
    discontiguous(Module:test/2),
    retractall(Module:term_expansion(_, _)),
    % One arity keeps the tests in their order.
    assertz(Module:term_expansion((test(Name) :- Body), (test(Name, []) :- Body))),
    assertz(Module:term_expansion(test(Name), test(Name, []))).

%!  end_tests(+Unit)
%   A directive that ends what begin_tests/1 began.
end_tests(Unit) :-
    ( unit(Unit, _, _) -> '$end_inner_module' ; existence_error(unit_test, Unit) ).

%!  run_tests
%   Runs every unit, reports on standard error, and fails if any test does.
%   ?- run_tests.
run_tests :- findall(Unit, unit(Unit, _, _), Units), run_tests(Units).

%!  run_tests(+Which)
%   As run_tests/0, for a Unit, a Unit:Test or a list of those.
%   ?- run_tests([]).
run_tests(Which) :-
    as_list(Which, Specs),
    maplist(run_unit, Specs, Lists),
    append(Lists, Verdicts),
    partition(==(passed), Verdicts, Passed, Failed),
    length(Passed, Passes),
    length(Failed, Failures),
    (   Verdicts == []
    ->  say("% No tests to run~n", [])
    ;   Verdicts == [passed]
    ->  say("% The test passed~n", [])
    ;   Failures =:= 0
    ->  say("% All ~d tests passed~n", [Passes])
    ;   say("% ~d failed, ~d passed~n", [Failures, Passes]),
        fail
    ).

run_unit(Spec, Verdicts) :-
    ( Spec = Unit:Name -> true ; Unit = Spec ),
    ( unit(Unit, Module, Options) -> true ; existence_error(unit_test, Unit) ),
    (   is_enabled(Module, Options)
    ->  prepared(Module, Options, findall(Verdict, run_test(Unit:Name, Module, Verdict), Verdicts))
    ;   Verdicts = []
    ).

run_test(Unit:Name, Module, Verdict) :-
    clause(Module:test(Name, Given), Body),
    as_list(Given, Options),
    is_enabled(Module, Options),
    ( memberchk(forall(Generator), Options) -> call(Module:Generator) ; true ),
    prepared(Module, Options, verdict(Module, Options, Body, Verdict)),
    (   Verdict = failed(Format, Arguments)
    ->  say("ERROR: test ~q: ~@~n", [Unit:Name, format(Format, Arguments)])
    ;   true
    ).

is_enabled(Module, Options) :-
    \+ memberchk(blocked(_), Options),
    \+ memberchk(fixme(_), Options),
    ( memberchk(condition(Goal), Options) -> once(Module:Goal) ; true ).

prepared(Module, Options, Goal) :-
    ( memberchk(setup(Setup), Options) -> true ; Setup = true ),
    ( memberchk(cleanup(Cleanup), Options) -> true ; Cleanup = true ),
    setup_call_cleanup(Module:Setup, once(Goal), Module:Cleanup).

verdict(Module, Options, Body, Verdict) :-
    convlist(expectation, Options, Expected),
    catch(( attempt(Expected, Module:Body) -> Result = true ; Result = fail ), Ball, Result = throws(Ball)),
    (   Result == true
    ->  judge_answer(Expected, Module, Verdict)
    ;   member(Wanted, Expected), subsumes_term(Wanted, Result)
    ->  Verdict = passed
    ;   Result == fail
    ->  Verdict = failed("failed", [])
    ;   message_to_string(Ball, Message),
        Verdict = failed("~s", [Message])
    ).

expectation(fail, fail).
expectation(false, fail).
expectation(throws(Ball), throws(Ball)).
expectation(error(Formal), throws(error(Formal, _))).
expectation(error(Formal, Context), throws(error(Formal, Context))).
expectation(true(Check), true(Check)).
expectation(all(Check), answers(=, Check, _)).
expectation(set(Check), answers(sort, Check, _)).
expectation(Check, true(Check)) :- Check =.. [Name, _, _], memberchk(Name, [=, ==, =:=, =@=]).

attempt(Expected, Body) :-
    (   memberchk(answers(_, Check, Answers), Expected)
    ->  arg(1, Check, Template),
        findall(Template, Body, Answers)
    ;   call(Body)
    ).

judge_answer(Expected, Module, Verdict) :-
    (   member(Wanted, Expected), fault(Wanted, Module, Fault)
    ->  Verdict = Fault
    ;   Verdict = passed
    ).

fault(fail, _, failed("succeeded, but should have failed", [])).
fault(throws(Ball), _, failed("succeeded, but should have thrown ~q", [Ball])).
fault(true(Check), Module, failed("wrong answer: ~q does not hold", [Check])) :- \+ Module:Check.
fault(answers(Arrange, Check, Answers), _, failed("wrong answers: ~q, not ~q", [Found, Wanted])) :-
    Check =.. [Compare, _, Listed],
    call(Arrange, Answers, Found),
    call(Arrange, Listed, Wanted),
    \+ maplist(Compare, Found, Wanted).

as_list(Given, List) :- ( is_list(Given) -> List = Given ; List = [Given] ).

say(Format, Arguments) :- format(user_error, Format, Arguments).
