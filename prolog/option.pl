:- module(option, [option/2, option/3, select_option/3, select_option/4, merge_options/3]).

/** An option is Name(Value), or Name = Value. */

%!  option(?Option, +Options)
%   Option is the first of its name in Options.
%   ?- option(depth(D), [width(2), depth(3)]).
option(Option, Options) :- select_option(Option, Options, _).

%!  option(?Option, +Options, +Default)
%   As option/2, with Default where there is none of that name.
%   ?- option(depth(D), [width(2)], 10).
option(Option, Options, Default) :- select_option(Option, Options, _, Default).

%!  select_option(?Option, +Options, -Others)
%   As option/2, and Others is the rest.
%   ?- select_option(depth(D), [width(2), depth(3)], Others).
select_option(Option, Options, Others) :-
    named_like(Option, Options, Found, Others),
    Option = Found.

%!  select_option(?Option, +Options, -Others, +Default)
%   As option/3, and Others is the rest.
%   ?- select_option(depth(D), [width(2)], Others, 10).
select_option(Option, Options, Others, Default) :-
    (   named_like(Option, Options, Found, Rest)
    ->  Option-Others = Found-Rest
    ;   arg(1, Option, Default),
        Others = Options
    ).

named_like(Option, Options, Found, Others) :-
    functor(Option, Name, Arity),
    functor(Found, Name, Arity),
    select(Given, Options, Others),
    as_compound(Given, Found),
    !.

as_compound(Given, Option) :- ( Given = (Name = Value) -> Option =.. [Name, Value] ; Option = Given ).

%!  merge_options(+New, +Old, -Merged)
%   Merged has the options of New, and those of Old that New does not name, sorted.
%   ?- merge_options([a(1)], [a(2), b(3)], Merged).
merge_options(New, Old, Merged) :-
    append(New, Old, Given),
    maplist(as_compound, Given, Options),
    map_list_to_pairs(name_of, Options, Pairs),
    sort(1, @<, Pairs, Firsts),
    pairs_values(Firsts, Merged).

name_of(Option, Name) :- functor(Option, Name, _).
