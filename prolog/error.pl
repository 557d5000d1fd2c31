:- module(error,
          [ must_be/2, is_of_type/2,
            type_error/2, domain_error/2, existence_error/2, existence_error/3, permission_error/3,
            instantiation_error/1, uninstantiation_error/1,
            representation_error/1, resource_error/1, syntax_error/1
          ]).

%!  must_be(+Type, @Term)
%   Succeeds if Term is of Type, and throws the fitting error if not. See is_of_type/2.
%   ?- must_be(positive_integer, 3).
must_be(Type, Term) :-
    (   Type == list, is_list(Term)    % by far the commonest case
    ->  true
    ;   is_of_type(Type, Term)
    ->  true
    ;   complain(Type, Term)
    ).

complain(var, Term) :- !, uninstantiation_error(Term).
complain(_, Term) :- var(Term), !, instantiation_error(Term).
complain(ground, Term) :- !, instantiation_error(Term).
complain(Type, Term) :-
    list_type(Type, ItemType),
    !,
    (   is_list(Term)
    ->  maplist(must_be(ItemType), Term)
    ;   is_of_type(list_or_partial_list, Term)
    ->  instantiation_error(Term)
    ;   ItemType == any
    ->  type_error(list, Term)
    ;   type_error(list(ItemType), Term)
    ).
complain(Type, Term) :- type_error(Type, Term).

list_type(list, any).
list_type(proper_list, any).
list_type(list(Type), Type).
list_type(chars, char).
list_type(codes, code).

%!  is_of_type(+Type, @Term)
%   Term is of Type: a type test such as atom or integer, or any, boolean, nonneg,
%   positive_integer, negative_integer, between(Low, High), oneof(List), list, list(Type), pair,
%   char, code, chars, codes or text.
%   ?- is_of_type(list(integer), [1,2]).
is_of_type(Type, Term) :-
    (   var(Type)
    ->  instantiation_error(Type)
    ;   test(Type, Term, Test)
    ->  call(Test)
    ;   existence_error(type, Type)
    ).

test(any, _, true).
test(acyclic, X, acyclic_term(X)).
test(atom, X, atom(X)).
test(atomic, X, atomic(X)).
test(between(Low, High), X, within(Low, High, X)).
test(bool, X, one_of([true, false], X)).
test(boolean, X, one_of([true, false], X)).
test(callable, X, callable(X)).
test(char, X, character(X)).
test(chars, X, list_of(char, X)).
test(code, X, within(0, 0x10ffff, X)).
test(codes, X, list_of(code, X)).
test(compound, X, compound(X)).
test(constant, X, atomic(X)).
test(cyclic, X, cyclic_term(X)).
test(float, X, float(X)).
test(ground, X, ground(X)).
test(integer, X, integer(X)).
test(list, X, is_list(X)).
test(list(Type), X, list_of(Type, X)).
test(list_or_partial_list, X, open_list(X)).
test(negative_integer, X, negative(X)).
test(nonneg, X, at_least(0, X)).
test(nonvar, X, nonvar(X)).
test(number, X, number(X)).
test(oneof(Choices), X, one_of(Choices, X)).
test(pair, X, subsumes_term(_-_, X)).
test(positive_integer, X, at_least(1, X)).
test(proper_list, X, is_list(X)).
test(rational, X, rational(X)).
test(stream, X, is_stream(X)).
test(string, X, string(X)).
test(symbol, X, atom(X)).
test(text, X, text(X)).
test(var, X, var(X)).

within(Low, High, X) :-
    ( integer(Low), integer(High) -> integer(X) ; number(X) ),
    X >= Low,
    X =< High.

at_least(Low, X) :- integer(X), X >= Low.

negative(X) :- integer(X), X < 0.

one_of(Choices, X) :- nonvar(X), \+ \+ memberchk(X, Choices).

character(X) :- atom(X), atom_length(X, 1).

list_of(Type, X) :- is_list(X), maplist(is_of_type(Type), X).

open_list(X) :- ( var(X) -> true ; X == [] -> true ; X = [_|Rest], open_list(Rest) ).

text(X) :- ( atom(X) ; string(X) ; list_of(char, X) ; list_of(code, X) ), !.

%!  type_error(+Type, +Term)
%   Throws the error for a Term that is not of Type.
%   ?- catch(type_error(integer, a), Error, true).
type_error(Type, Term) :- throw(error(type_error(Type, Term), _)).

%!  domain_error(+Domain, +Term)
%   Throws the error for a Term of the right type and a wrong value.
%   ?- catch(domain_error(weekday, caturday), Error, true).
domain_error(Domain, Term) :- throw(error(domain_error(Domain, Term), _)).

%!  existence_error(+Kind, +Name)
%   Throws the error for something that is not there.
%   ?- catch(existence_error(house, 6), Error, true).
existence_error(Kind, Name) :- throw(error(existence_error(Kind, Name), _)).

%!  existence_error(+Kind, +Name, +Where)
%   Throws the error for something that is not in Where.
%   ?- catch(existence_error(key, b, [a-1]), Error, true).
existence_error(Kind, Name, Where) :- throw(error(existence_error(Kind, Name, Where), _)).

%!  permission_error(+Action, +Kind, +Term)
%   Throws the error for an action that is not allowed.
%   ?- catch(permission_error(paint, house, 1), Error, true).
permission_error(Action, Kind, Term) :- throw(error(permission_error(Action, Kind, Term), _)).

%!  instantiation_error(@Term)
%   Throws the error for a term that is not bound enough.
%   ?- catch(instantiation_error(_), Error, true).
instantiation_error(_) :- throw(error(instantiation_error, _)).

%!  uninstantiation_error(+Term)
%   Throws the error for a term that should have been a variable.
%   ?- catch(uninstantiation_error(a), Error, true).
uninstantiation_error(Term) :- throw(error(uninstantiation_error(Term), _)).

%!  representation_error(+Limit)
%   Throws the error for a value past a limit.
%   ?- catch(representation_error(max_arity), Error, true).
representation_error(Limit) :- throw(error(representation_error(Limit), _)).

%!  resource_error(+Resource)
%   Throws the error for something that has run out.
%   ?- catch(resource_error(patience), Error, true).
resource_error(Resource) :- throw(error(resource_error(Resource), _)).

%!  syntax_error(+Fault)
%   Throws the error for text that cannot be read.
%   ?- catch(syntax_error(digit_expected), Error, true).
syntax_error(Fault) :- throw(error(syntax_error(Fault), _)).
