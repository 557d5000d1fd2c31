:- module(edinburgh,
          [ see/1, seeing/1, seen/0, tell/1, append/1, telling/1, told/0,
            get0/1, get0/2, get/1, get/2, skip/1, skip/2, display/1, ttyflush/0
          ]).

/** Input and output as the older textbooks do them. */

% The files that see/1 and tell/1 opened, and the streams that were current before.
:- dynamic opened/3, before/2.

%!  see(+File)
%   Makes File, or a stream, the current input. The name user means standard input.
%   ?- see('notes.txt'), read(Term), seen.
see(File) :- switch(input, File, read).

%!  seeing(-Stream)
%   Stream is the current input, or user.
%   ?- seeing(Stream).
seeing(Stream) :- current_or_user(input, Stream).

%!  seen
%   Closes the current input, and goes back to the one before.
%   ?- seen.
seen :- finish(input).

%!  tell(+File)
%   Makes File, or a stream, the current output. The name user means standard output.
%   ?- tell('notes.txt'), write(hello), told.
tell(File) :- switch(output, File, write).

%!  append(+File)
%   As tell/1, adding to the end of File.
%   ?- append('notes.txt'), write(more), told.
append(File) :- switch(output, File, append).

%!  telling(-Stream)
%   Stream is the current output, or user.
%   ?- telling(Stream).
telling(Stream) :- current_or_user(output, Stream).

%!  told
%   Closes the current output, and goes back to the one before.
%   ?- told.
told :- finish(output).

switch(Side, File, Mode) :-
    must_be(nonvar, File),
    (   File == user -> standard(Side, Stream)
    ;   is_stream(File) -> Stream = File
    ;   opened(Side, File, Stream), is_stream(Stream) -> true
    ;   open(File, Mode, Stream),
        assertz(opened(Side, File, Stream)),
        current(Side, Old),
        asserta(before(Stream, Old))
    ),
    make_current(Side, Stream).

finish(Side) :-
    current(Side, Stream),
    close(Stream),
    retractall(opened(Side, _, Stream)),
    ( retract(before(Stream, Old)), is_stream(Old) -> make_current(Side, Old) ; true ).

current_or_user(Side, Name) :-
    current(Side, Stream),
    standard(Side, Alias),
    ( stream_property(Stream, alias(Alias)) -> Name = user ; Name = Stream ).

standard(input, user_input).
standard(output, user_output).

current(input, Stream) :- current_input(Stream).
current(output, Stream) :- current_output(Stream).

make_current(input, Stream) :- set_input(Stream).
make_current(output, Stream) :- set_output(Stream).

%!  get0(-Code)
%   The old name of get_code/1.
%   ?- get0(Code).
get0(Code) :- get_code(Code).

%!  get0(+Stream, -Code)
%   The old name of get_code/2.
%   ?- open_string("a", _In), get0(_In, Code).
get0(Stream, Code) :- get_code(Stream, Code).

%!  get(-Code)
%   Reads the next character that is not blank.
%   ?- get(Code).
get(Code) :- get(current_input, Code).

%!  get(+Stream, -Code)
%   Reads the next character of Stream that is not blank.
%   ?- open_string("  a", _In), get(_In, Code).
get(Stream, Code) :-
    get_code(Stream, Next),
    ( between(0, 0' , Next) -> get(Stream, Code) ; Code = Next ).

%!  skip(+Character)
%   Reads up to and with the next Character.
%   ?- skip(0'\n).
skip(Character) :- skip(current_input, Character).

%!  skip(+Stream, +Character)
%   Reads Stream up to and with the next Character.
%   ?- open_string("a,b", _In), skip(_In, 0',), get_char(_In, Next).
skip(Stream, Character) :- read_string(Stream, [Character], "", _, _).

%!  display(+Term)
%   Writes Term without operators.
%   ?- display(1+2).
display(Term) :- write_term(Term, [quoted(true), ignore_ops(true)]).

%!  ttyflush
%   Flushes standard output.
%   ?- ttyflush.
ttyflush :- flush_output(user_output).
