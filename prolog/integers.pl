:- module(integers,
          [ divmod/4, nth_integer_root_and_remainder/4
          ]).

/** Integer arithmetic with two results. */

%!  divmod(+Dividend, +Divisor, -Quotient, -Remainder)
%   div and mod at once.
%   ?- divmod(-7, 2, Quotient, Remainder).
divmod(Dividend, Divisor, Quotient, Remainder) :-
    Quotient is Dividend div Divisor,
    Remainder is Dividend mod Divisor.

%!  nth_integer_root_and_remainder(+N, +Integer, -Root, -Remainder)
%   Integer is Root^N + Remainder, with Root as far from zero as it can be.
%   ?- nth_integer_root_and_remainder(2, 17, Root, Remainder).
nth_integer_root_and_remainder(N, Integer, Root, Remainder) :-
    must_be(positive_integer, N),
    must_be(integer, Integer),
    ( Integer < 0, N mod 2 =:= 0 -> throw(error(evaluation_error(undefined), _)) ; true ),
    Size is abs(Integer),
    Above is 1 << (msb(Size + 1) // N + 1),
    newton(Above, N, Size, Found),
    Root is sign(Integer) * Found,
    Remainder is Integer - Root^N.

newton(Guess, N, Size, Root) :-
    (   Guess^N =< Size
    ->  Root = Guess
    ;   Better is ((N - 1) * Guess + Size // Guess^(N - 1)) // N,
        newton(Better, N, Size, Root)
    ).
