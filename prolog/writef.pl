:- module(writef, [writef/1, writef/2, swritef/2, swritef/3]).

/** Templates as the older textbooks write them. See also format/2. */

%!  writef(+Template)
%   As writef/2, with no arguments.
%   ?- writef('hello\n').
writef(Template) :- writef(Template, []).

%!  writef(+Template, +Arguments)
%   An older format/2. %w writes an argument, %q quotes it, %p prints it, and %d displays it.
%   %s takes a list of characters, %n one character, and %r a term and how often to write it.
%   %8l, %8r and %8c put an argument to the left, right or centre of 8 columns.
%   ?- writef('%6l%3r\n', [apples, 12]).
writef(Template, Arguments) :-
    format(codes(Codes), "~s", [Template]),
    fill(Codes, Arguments).

%!  swritef(-String, +Template)
%   As swritef/3, with no arguments.
%   ?- swritef(String, 'hello\n').
swritef(String, Template) :- swritef(String, Template, []).

%!  swritef(-String, +Template, +Arguments)
%   String is what writef/2 would write.
%   ?- swritef(String, '%w-%w', [a, b]).
swritef(String, Template, Arguments) :- with_output_to(string(String), writef(Template, Arguments)).

% A directive that is unknown, or has no argument to suit it, is written as it stands.
fill([], _).
fill([Code|Codes], Arguments) :-
    (   Code == 0'%, directive(Goal, Arguments, Others, Codes, Rest)
    ->  call(Goal),
        fill(Rest, Others)
    ;   Code == 0'\\, escape(Meant, Codes, Rest)
    ->  put_code(Meant),
        fill(Rest, Arguments)
    ;   put_code(Code),
        fill(Codes, Arguments)
    ).

directive(write(Term), [Term|Others], Others) --> "w".
directive(writeq(Term), [Term|Others], Others) --> "q".
directive(print(Term), [Term|Others], Others) --> ( "p" | "t" ).
directive(display(Term), [Term|Others], Others) --> "d".
directive(put(Character), [Character|Others], Others) --> "n".
directive(maplist(put, List), [List|Others], Others) --> "s", { is_list(List) }.
directive(forall(between(1, Times, _), write(Term)), [Term, Times|Others], Others) --> "r".
directive(flush_output, Others, Others) --> "f".
directive(column(Side, Width, Term), [Term|Others], Others) -->
    digits([Digit|Digits]),
    side(Side),
    { number_codes(Width, [Digit|Digits]) }.

side(left) --> "l" | "L".
side(right) --> "r" | "R".
side(centre) --> "c" | "C".

column(Side, Width, Term) :-
    format(string(Text), "~w", [Term]),
    string_length(Text, Length),
    Spare is Width - Length,
    margins(Side, Spare, Before, After),
    tab(Before), write(Text), tab(After).

% Text that fills its columns still gets a space to part it from its neighbours.
margins(left, Spare, 0, max(1, Spare)).
margins(right, Spare, max(1, Spare), 0).
margins(centre, Spare, max(1, Spare - Spare // 2), max(1, Spare // 2)).

escape(0'\n) --> "n" | "l" | "r".
escape(0'\t) --> "t".
escape(0'\\) --> "\\".
escape(0'%) --> "%".
escape(Code) -->
    { between(1, 3, Fewer), Count is 4 - Fewer, length(Digits, Count) },
    sequence(digit, Digits),
    !,
    { number_codes(Code, Digits), Code < 256 }.
