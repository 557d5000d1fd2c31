:- module(gensym, [gensym/2, reset_gensym/0, reset_gensym/1]).

:- dynamic last_number/2.

%!  gensym(+Base, -Atom)
%   Atom is Base followed by a number that is one higher each time.
%   ?- gensym(node, Atom).
gensym(Base, Atom) :-
    must_be(atomic, Base),
    ( retract(last_number(Base, Last)) -> Number is Last + 1 ; Number = 1 ),
    assertz(last_number(Base, Number)),
    atom_concat(Base, Number, Atom).

%!  reset_gensym
%   Every Base starts from 1 again.
%   ?- reset_gensym.
reset_gensym :- reset_gensym(_).

%!  reset_gensym(+Base)
%   Base starts from 1 again.
%   ?- reset_gensym(node).
reset_gensym(Base) :- retractall(last_number(Base, _)).
