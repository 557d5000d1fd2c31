:- module(debug, [assertion/1, debug/1, nodebug/1, debugging/1, debug/3]).

:- meta_predicate assertion(0), debug(+, +, :).
:- dynamic topic/1.

%!  assertion(:Goal)
%   Throws an error unless Goal holds. Binds nothing.
%   ?- assertion(1 < 2).
assertion(Goal) :-
    (   \+ \+ catch(Goal, error(Formal, _), throw(error(assertion_error(Formal, Goal), _)))
    ->  true
    ;   throw(error(assertion_error(fail, Goal), _))
    ).

%!  debug(+Topic)
%   Turns on the messages of debug/3 about Topic.
%   ?- debug(search).
debug(Topic) :- nodebug(Topic), assertz(topic(Topic)).

%!  nodebug(+Topic)
%   Turns them off again.
%   ?- nodebug(search).
nodebug(Topic) :- retractall(topic(Topic)).

%!  debugging(?Topic)
%   Messages about Topic are on.
%   ?- debug(search), debugging(Topic).
debugging(Topic) :- topic(Topic).

%!  debug(+Topic, +Format, :Arguments)
%   Prints a line on standard error, as format/2 would, if Topic is on.
%   ?- debug(search, "trying ~w", [red]).
debug(Topic, Format, Module:Arguments) :-
    (   \+ topic(Topic)
    ->  true
    ;   Module:print_message(informational, format(Format, Arguments))
    ).
