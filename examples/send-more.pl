% SEND + MORE = MONEY, where each letter is a different digit.
%
%     zebra examples/send-more.pl -g main

:- use_module(library(clpfd)).

main :-
    once(send_more(Send, More, Money)),
    format("~d + ~d = ~d~n", [Send, More, Money]).

send_more(Send, More, Money) :-
    Letters = [S,E,N,D,M,O,R,Y],
    Letters ins 0..9,
    all_different(Letters),
    word([S,E,N,D], Send),
    word([M,O,R,E], More),
    word([M,O,N,E,Y], Money),
    Send + More #= Money,
    label(Letters).

% The number that the digits spell. It does not start with a zero.
word([First|Digits], Number) :-
    First #\= 0,
    foldl(append_digit, Digits, First, Expression),
    Number #= Expression.

append_digit(Digit, Before, 10*Before + Digit).
