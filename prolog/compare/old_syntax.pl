:- module(zebra_old_syntax, []).
:- use_module(library(readutil)).

/** Lets SWI-Prolog load programs written for its old versions, which took a bare comma or bar
for an atom, as in [,]. The atom is quoted as the file is read; the file itself is not touched.
*/

:- multifile prolog:open_source_hook/3.

prolog:open_source_hook(Path, Stream, _) :-
    current_prolog_flag(home, Home),
    \+ sub_atom(Path, 0, _, _, Home),
    \+ sub_atom(Path, _, _, _, '/library/'),
    read_file_to_codes(Path, Codes, []),
    phrase(mended(Mended, 1, Lines), Codes),
    Lines \== [],
    forall(member(Line, Lines), zebra_compare:event(mended(Path, Line))),
    open_string(Mended, Stream),
    set_stream(Stream, file_name(Path)).

% mended(-Codes, +Line, -Lines)// gives the text with its quotes added, and the lines they are on.
mended([Open, 0'', Atom, 0'', Close|Codes], Line, [Line|Lines]) -->
    [Open], { bracket(Open, Close) },
    spaces, [Atom], { memberchk(Atom, `,|`) }, spaces,
    [Close],
    !,
    mended(Codes, Line, Lines).
mended(Codes, Line, Lines) -->
    token(Token),
    !,
    { append(Token, Rest, Codes), foldl(count_line, Token, Line, Next) },
    mended(Rest, Next, Lines).
mended([], _, []) --> [].

bracket(0'[, 0']).
bracket(0'(, 0')).

spaces --> " ", !, spaces.
spaces --> [].

count_line(Code, Line, Next) :- ( Code == 0'\n -> Next is Line + 1 ; Next = Line ).

% What is inside a comment, a quoted text or a character code must stay as it is.
token([0'%|Codes]) --> "%", through(`\n`, Codes).
token([0'/, 0'*|Codes]) --> "/*", through(`*/`, Codes).
token(`0'''`) --> "0'''".
token([0'0, 0''|Codes]) --> "0'", character(Codes, []).
token([Quote|Codes]) --> [Quote], { memberchk(Quote, `'"\``) }, quoted(Quote, Codes).
token([Code]) --> [Code].

through(End, End) --> End, !.
through(End, [Code|Codes]) --> [Code], !, through(End, Codes).
through(_, []) --> [].

quoted(Quote, [Quote]) --> [Quote], !.
quoted(Quote, Codes) --> character(Codes, Rest), quoted(Quote, Rest).

character([0'\\, Code|Rest], Rest) --> "\\", !, [Code].
character([Code|Rest], Rest) --> [Code].
