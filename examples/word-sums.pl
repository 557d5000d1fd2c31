% Reads sums of words from a file with a grammar, and finds a digit for each letter.
%
%     zebra examples/word-sums.pl -g main

:- use_module(library(clpfd)).
:- use_module(library(dcg/basics)).

:- dynamic folder/1.
:- prolog_load_context(directory, Folder), assertz(folder(Folder)).

main :-
    folder(Folder),
    atom_concat(Folder, '/word-sums.txt', File),
    once(phrase_from_file(sums(Sums), File)),
    maplist(report, Sums).

sums([]) --> blanks.
sums([Addends = Total|Sums]) --> blanks, addends(Addends), "=", word(Total), sums(Sums).

addends([Word|Words]) --> word(Word), ( "+" -> addends(Words) ; { Words = [] } ).

word([Letter|Letters]) --> whites, letter(Letter), letters(Letters), whites.

letters([Letter|Letters]) --> letter(Letter), !, letters(Letters).
letters([]) --> [].

letter(Code) --> [Code], { code_type(Code, upper) }.

report(Addends = Total) :-
    (   solve(Addends, Total, Numbers, Sum)
    ->  atomic_list_concat(Numbers, ' + ', Left),
        format("~s: ~w = ~d~n", [Total, Left, Sum])
    ;   format("~s: no solution~n", [Total])
    ).

solve(Addends, Total, Numbers, Sum) :-
    append([Total|Addends], Written),
    sort(Written, Letters),
    pairs_keys_values(Key, Letters, Digits),
    Digits ins 0..9,
    all_different(Digits),
    maplist(spelled(Key), [Total|Addends], [Right|Terms]),
    foldl(add, Terms, 0, Left),
    Left #= Right,
    label(Digits),
    maplist(is, [Sum|Numbers], [Right|Terms]).

spelled(Key, [First|Letters], Expression) :-
    memberchk(First-Digit, Key),
    Digit #\= 0,
    foldl(append_letter(Key), Letters, Digit, Expression).

append_letter(Key, Letter, Before, 10*Before + Digit) :- memberchk(Letter-Digit, Key).

add(Term, Sum, Sum + Term).
