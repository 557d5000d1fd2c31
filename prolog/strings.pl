:- module(strings,
          [ string_lines/2, atomics_to_string/2, atomics_to_string/3, text_concat/3, atomic_concat/3,
            concat_atom/2, concat_atom/3, string_to_list/2, sformat/2, sformat/3,
            sub_atom_icasechk/3
          ]).

%!  string_lines(?String, ?Lines)
%   Lines is the lines of String, without their newlines.
%   ?- string_lines("a\nb\n", Lines).
string_lines(String, Lines) :-
    (   var(String)
    ->  append(Lines, [""], Parts),
        atomics_to_string(Parts, "\n", String)
    ;   split_string(String, "\n", "", Parts),
        ( append(Whole, [""], Parts) -> Lines = Whole ; Lines = Parts )
    ).

%!  atomics_to_string(+Parts, -String)
%   As atomic_list_concat/2, giving a string.
%   ?- atomics_to_string([a, "b", 1], String).
atomics_to_string(Parts, String) :- atomics_to_string(Parts, '', String).

%!  atomics_to_string(+Parts, +Separator, -String)
%   As atomic_list_concat/3, giving a string.
%   ?- atomics_to_string([a, b], ", ", String).
atomics_to_string(Parts, Separator, String) :-
    atomic_list_concat(Parts, Separator, Atom),
    atom_string(Atom, String).

%!  text_concat(?Front, ?Back, ?Whole)
%   As string_concat/3 if any of them is a string, and as atom_concat/3 if not.
%   ?- text_concat(ab, "cd", Whole).
text_concat(Front, Back, Whole) :-
    (   member(Text, [Front, Back, Whole]), string(Text)
    ->  string_concat(Front, Back, Whole)
    ;   atom_concat(Front, Back, Whole)
    ).

%!  atomic_concat(+Front, +Back, -Atom)
%   Atom is the text of Front and then of Back.
%   ?- atomic_concat(house, 1, Atom).
atomic_concat(Front, Back, Atom) :- atomic_list_concat([Front, Back], Atom).

%!  concat_atom(+Parts, -Atom)
%   The old name of atomic_list_concat/2.
%   ?- concat_atom([a, b], Atom).
concat_atom(Parts, Atom) :- atomic_list_concat(Parts, Atom).

%!  concat_atom(?Parts, +Separator, ?Atom)
%   The old name of atomic_list_concat/3.
%   ?- concat_atom(Parts, ',', 'a,b').
concat_atom(Parts, Separator, Atom) :- atomic_list_concat(Parts, Separator, Atom).

%!  string_to_list(?String, ?Codes)
%   The old name of string_codes/2.
%   ?- string_to_list("ab", Codes).
string_to_list(String, Codes) :- string_codes(String, Codes).

%!  sformat(-String, +Format)
%   The old way to say format(string(String), Format, []).
%   ?- sformat(String, "~`-t~4|").
sformat(String, Format) :- sformat(String, Format, []).

%!  sformat(-String, +Format, +Arguments)
%   The old way to say format(string(String), Format, Arguments).
%   ?- sformat(String, "~w!", [hello]).
sformat(String, Format, Arguments) :- format(string(String), Format, Arguments).

%!  sub_atom_icasechk(+Whole, ?Start, +Part)
%   Part is in Whole at Start, in any letter case.
%   ?- sub_atom_icasechk('Zebra', Start, zeb).
sub_atom_icasechk(Whole, Start, Part) :-
    downcase_atom(Whole, LowerWhole),
    downcase_atom(Part, LowerPart),
    once(sub_atom(LowerWhole, Start, _, _, LowerPart)).
