:- module(pairs,
          [ pairs_keys_values/3, pairs_keys/2, pairs_values/2,
            group_pairs_by_key/2, transpose_pairs/2, map_list_to_pairs/3
          ]).

:- meta_predicate map_list_to_pairs(2, +, -).

%!  pairs_keys_values(?Pairs, ?Keys, ?Values)
%   Pairs has a Key-Value for each place of the two lists.
%   ?- pairs_keys_values(Pairs, [a,b], [1,2]).
pairs_keys_values([], [], []).
pairs_keys_values([Key-Value|Pairs], [Key|Keys], [Value|Values]) :-
    pairs_keys_values(Pairs, Keys, Values).

%!  pairs_keys(?Pairs, ?Keys)
%   Keys is the left sides of Pairs.
%   ?- pairs_keys([a-1,b-2], Keys).
pairs_keys(Pairs, Keys) :- pairs_keys_values(Pairs, Keys, _).

%!  pairs_values(?Pairs, ?Values)
%   Values is the right sides of Pairs.
%   ?- pairs_values([a-1,b-2], Values).
pairs_values(Pairs, Values) :- pairs_keys_values(Pairs, _, Values).

%!  group_pairs_by_key(+Pairs, -Groups)
%   Groups has a Key-Values for each run of equal keys. Sort Pairs first with keysort/2.
%   ?- group_pairs_by_key([a-1,a-2,b-3], Groups).
group_pairs_by_key([], []).
group_pairs_by_key([Key-Value|Pairs], [Key-[Value|Values]|Groups]) :-
    values_of(Pairs, Key, Values, Rest),
    group_pairs_by_key(Rest, Groups).

values_of([Next-Value|Pairs], Key, Values, Rest) :-
    Next == Key,
    !,
    Values = [Value|More],
    values_of(Pairs, Key, More, Rest).
values_of(Rest, _, [], Rest).

%!  transpose_pairs(+Pairs, -Transposed)
%   Transposed has each pair turned round, sorted by its new key.
%   ?- transpose_pairs([a-2,b-1], Transposed).
transpose_pairs(Pairs, Transposed) :-
    pairs_keys_values(Pairs, Keys, Values),
    pairs_keys_values(Turned, Values, Keys),
    keysort(Turned, Transposed).

%!  map_list_to_pairs(:KeyOf, +List, -Pairs)
%   Pairs has a Key-Item for each item, by call(KeyOf, Item, Key).
%   ?- map_list_to_pairs(atom_length, [abc,d], Pairs).
map_list_to_pairs(KeyOf, List, Pairs) :-
    maplist(KeyOf, List, Keys),
    pairs_keys_values(Pairs, Keys, List).
