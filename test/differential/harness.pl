% Runs in both systems, and turns all that a goal does into one text.

:- use_module(library(clpfd)).
:- use_module(library(dcg/basics)).
:- use_module(library(dcg/high_order)).

outcome(Text, Outcome) :-
    with_output_to(string(Outcome), catch(read_and_run(Text), Ball, show_ball(Ball))).

read_and_run(Text) :-
    term_string(Goal, Text, [variable_names(Bindings)]),
    convlist(shown, Bindings, Shown),
    forall(limit(12, Goal), show_term(Shown)).

shown(Name = Value, Value) :- \+ sub_atom(Name, 0, _, _, '_').

% The context of an error is not compared.
show_ball(error(Formal, _)) :- !, show_term(error(Formal)).
show_ball(Ball) :- show_term(thrown(Ball)).

show_term(Term) :-
    copy_term(Term, Copy, _),
    numbervars(Copy, 0, _),
    write_term(Copy, [quoted(true), numbervars(true)]),
    write(' ; ').

% For the goals to use.
det(Goal) :- call_cleanup(Goal, Done = true), ( Done == true -> write(det) ; write(open) ), !.

load(Name, Text) :-
    setup_call_cleanup(open_string(Text, In), assert_all(In, Name), close(In)).

assert_all(In, Module) :-
    read(In, Term),
    (   Term == end_of_file
    ->  true
    ;   expand_term(Term, Expanded),
        ( is_list(Expanded) -> last(Expanded, Clause) ; Clause = Expanded ),
        assertz(Module:Clause),
        assert_all(In, Module)
    ).

written(Mode, Text, File) :-
    scratch_file(File),
    setup_call_cleanup(open(File, Mode, Out, [encoding(utf8)]), write(Out, Text), close(Out)).
