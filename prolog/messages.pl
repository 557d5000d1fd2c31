:- module(messages,
          [ ansi_format/3, print_message_lines/3
          ]).

/** Output for people. */

:- meta_predicate ansi_format(+, +, :).

%!  ansi_format(+Style, +Format, :Arguments)
%   As format/2. The Style is passed over.
%   ?- ansi_format([bold], "~w", [hello]).
ansi_format(_, Format, Module:Arguments) :- Module:format(Format, Arguments).

%!  print_message_lines(+Stream, +Prefix, +Parts)
%   Writes Format-Arguments, plain formats and nl, with Prefix before each line.
%   ?- print_message_lines(current_output, '> ', ['a ~w'-[b], nl, c]).
print_message_lines(Stream, Prefix, Parts) :-
    format(Stream, "~N", []),
    maplist(print_part(Stream, Prefix), [Prefix|Parts]),
    nl(Stream).

print_part(Stream, Prefix, nl) :- !, nl(Stream), format(Stream, Prefix, []).
print_part(Stream, _, Format-Arguments) :- !, format(Stream, Format, Arguments).
print_part(Stream, _, ansi(_, Format, Arguments)) :- !, format(Stream, Format, Arguments).
print_part(Stream, _, Format) :- format(Stream, Format, []).

% print_message/2 asks here for a program's prolog:message//1 or prolog:error_message//1.
own_wording(Message, Text) :-
    nonvar(Message),
    (   worded(message, Message, Parts)
    ;   Message = error(Formal, _), worded(error_message, Formal, Parts)
    ),
    !,
    with_output_to(atom(Text), maplist(print_part(current_output, ''), Parts)).

worded(Name, Term, Parts) :- '$defines'(prolog, Name, 3), call(prolog:Name, Term, Parts, []).
