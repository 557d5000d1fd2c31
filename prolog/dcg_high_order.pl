:- module(dcg_high_order, [sequence//2, sequence//3, sequence//5, optional//2, foreach//2, foreach//3]).

/** library(dcg/high_order): grammar rules that take grammar rules. */

:- meta_predicate
    sequence(3, ?, ?, ?), sequence(3, //, ?, ?, ?), sequence(//, 3, //, //, ?, ?, ?),
    optional(//, //, ?, ?), foreach(0, //, ?, ?), foreach(0, //, //, ?, ?).

%!  sequence(:Element, ?Items)//
%   Element for each of Items, as many as possible first.
%   ?- phrase(sequence(digit, Digits), `123`).
sequence(Element, [Item|Items]) --> call(Element, Item), sequence(Element, Items).
sequence(_, []) --> [].

%!  sequence(:Element, :Separator, ?Items)//
%   Element for each of Items, with Separator between them.
%   ?- phrase(sequence(integer, `,`, Numbers), `1,2,3`).
sequence(Element, Separator, [Item|Items]) -->
    call(Element, Item),
    (   phrase(Separator), { Items = [_|_] }
    ->  !, sequence(Element, Separator, Items)
    ;   { Items = [] }
    ).
sequence(_, _, []) --> [].

%!  sequence(:Start, :Element, :Separator, :End, ?Items)//
%   As sequence//3, between Start and End.
%   ?- phrase(sequence(`[`, integer, `,`, `]`, Numbers), `[1,2]`).
sequence(Start, Element, Separator, End, Items) -->
    phrase(Start),
    sequence(Element, Separator, Items),
    phrase(End),
    !.

%!  optional(:Match, :Default)//
%   Match if it can, and Default if not.
%   ?- phrase(optional(integer(N), {N = 0}), ``).
optional(Match, Default) --> ( phrase(Match) -> [] ; phrase(Default) ).

%!  foreach(:Generator, :Element)//
%   Element for each answer of Generator.
%   ?- phrase(foreach(between(1, 3, N), [N]), List).
foreach(Generator, Element) --> foreach(Generator, Element, []).

%!  foreach(:Generator, :Element, :Separator)//
%   As foreach//2, with Separator between them.
%   ?- phrase(foreach(between(1, 3, N), [N], [and]), List).
foreach(Generator, Element, Separator) -->
    { findall(Element, Generator, Elements) },
    sequence(phrase, Separator, Elements),
    !.
