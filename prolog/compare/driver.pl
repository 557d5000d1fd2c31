:- module(zebra_compare, [report/1]).
:- use_module(library(clpfd)).

/** Runs one job of `zebra compare`, unchanged in zebra and in SWI-Prolog.

Each event is a term on a line that starts with the character 30. All other output is the goal's.
*/

%!  report(+Job)
%   Job is goal(Files, Text, Most), compiled(File, Most) or program(File, Puzzle, Most).
report(Job) :-
    set_stream_encoding,
    ( current_prolog_flag(version, Version) -> event(version(Version)) ; true ),
    catch(run(Job), Error, report_error(Error)).

set_stream_encoding :-
    catch(set_stream(user_output, encoding(utf8)), _, true),
    catch(set_prolog_flag(encoding, utf8), _, true).

run(goal(Files, Text, Most)) :-
    user:use_module(library(clpfd)),
    user:consult(Files),
    user:atom_to_term(Text, Goal, Bindings),
    answers(user:Goal, Bindings, Most).
run(compiled(File, Most)) :-
    user:consult(File),
    answers(user:solution(Solution), Solution, Most).
run(program(File, Puzzle, Most)) :-
    user:consult(File),
    (   entry(File, Module, Name)
    ->  event(entry(Name)),
        answers(( call(Module:Name, Puzzle, Solution), labelled(Solution) ), Solution, Most)
    ;   event(no_entry)
    ).

entry(File, Module, Name) :-
    member(Name, [solver, solve]),
    ( Module = user ; source_file_property(File, module(Module)) ),
    current_predicate(Module:Name/2).

% The original never labels, so an answer with open variables stands for all of its labellings.
labelled(Solution) :-
    term_variables(Solution, Open),
    (   Open == []
    ->  true
    ;   event(open),
        include(is_finite, Open, Finite),
        label(Finite)
    ).

is_finite(Variable) :- fd_size(Variable, Size), integer(Size).

answers(Goal, Template, Most) :-
    Count = count(0),
    get_time(Start),
    (   call(Goal),
        arg(1, Count, Before),
        Now is Before + 1,
        nb_setarg(1, Count, Now),
        (   Now > Most
        ->  true
        ;   copy_term(Template, Copy, Residue),
            event(answer(Copy, Residue)),
            fail
        )
    ->  Ending = more
    ;   Ending = all
    ),
    get_time(End),
    Milliseconds is (End - Start) * 1000,
    event(done(Ending, Milliseconds)).

% The context of an error is each system's own affair.
report_error(Error) :-
    ( Error = error(Formal, _) -> event(error(Formal)) ; event(error(Error)) ).

event(Event) :-
    put_char(user_output, '\x1e\'),
    write_term(user_output, Event, [quoted(true), ignore_ops(true), cycles(true)]),
    nl(user_output),
    flush_output(user_output).
