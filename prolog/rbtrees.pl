:- module(rbtrees,
          [ rb_new/1, rb_empty/1, list_to_rbtree/2, rb_lookup/3, rb_in/3, rb_insert/4,
            rb_insert_new/4, rb_update/4, rb_update/5, rb_delete/3, rb_delete/4, rb_min/3,
            rb_max/3, rb_del_min/4, rb_del_max/4, rb_visit/2, rb_keys/2, rb_size/2,
            ord_list_to_rbtree/2, rb_apply/4, rb_map/3, rb_fold/4
          ]).

/** The interface of library(rbtrees), over the AVL trees of library(assoc). */

:- meta_predicate rb_apply(+, +, 2, -), rb_map(+, 2, -), rb_fold(3, +, +, -).

%!  rb_new(-Tree)
%   Tree has no keys.
%   ?- rb_new(_Tree).
rb_new(Tree) :- empty_assoc(Tree).

%!  rb_empty(?Tree)
%   The same as rb_new/1.
%   ?- rb_new(_Tree), rb_empty(_Tree).
rb_empty(Tree) :- empty_assoc(Tree).

%!  list_to_rbtree(+Pairs, -Tree)
%   Tree has each Key-Value of Pairs.
%   ?- list_to_rbtree([a-1,b-2], _Tree).
list_to_rbtree(Pairs, Tree) :- sort(Pairs, Sorted), list_to_assoc(Sorted, Tree).

%!  rb_lookup(+Key, -Value, +Tree)
%   Key has Value in Tree.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_lookup(b, Value, _Tree).
rb_lookup(Key, Value, Tree) :- get_assoc(Key, Tree, Value).

%!  rb_in(?Key, ?Value, +Tree)
%   Each Key of Tree in order, with its Value.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_in(Key, Value, _Tree).
rb_in(Key, Value, Tree) :- gen_assoc(Key, Tree, Value).

%!  rb_insert(+Tree, +Key, ?Value, -Changed)
%   Changed is Tree with Value for Key.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_insert(_Tree, a, 3, _New), rb_visit(_New, Pairs).
rb_insert(Tree, Key, Value, Changed) :- put_assoc(Key, Tree, Value, Changed).

%!  rb_insert_new(+Tree, +Key, ?Value, -Changed)
%   As rb_insert/4, but fails if Key is there.
%   ?- list_to_rbtree([a-1,b-2], _Tree), \+ rb_insert_new(_Tree, a, 3, _).
rb_insert_new(Tree, Key, Value, Changed) :-
    \+ get_assoc(Key, Tree, _),
    put_assoc(Key, Tree, Value, Changed).

%!  rb_update(+Tree, +Key, ?Value, -Changed)
%   As rb_insert/4, but fails unless Key is there.
%   ?- list_to_rbtree([a-1,b-2], _Tree), \+ rb_update(_Tree, c, 3, _).
rb_update(Tree, Key, Value, Changed) :- get_assoc(Key, Tree, _, Changed, Value).

%!  rb_update(+Tree, +Key, -Old, ?New, -Changed)
%   As rb_update/4, and Old is what Key had.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_update(_Tree, a, Old, 3, _).
rb_update(Tree, Key, Old, New, Changed) :- get_assoc(Key, Tree, Old, Changed, New).

%!  rb_delete(+Tree, +Key, -Smaller)
%   Smaller is Tree without Key, which must be there.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_delete(_Tree, a, _New), rb_keys(_New, Keys).
rb_delete(Tree, Key, Smaller) :- del_assoc(Key, Tree, _, Smaller).

%!  rb_delete(+Tree, +Key, -Value, -Smaller)
%   As rb_delete/3, and Value is what Key had.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_delete(_Tree, a, Value, _).
rb_delete(Tree, Key, Value, Smaller) :- del_assoc(Key, Tree, Value, Smaller).

%!  rb_min(+Tree, -Key, -Value)
%   Key is the first of Tree.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_min(_Tree, Key, Value).
rb_min(Tree, Key, Value) :- min_assoc(Tree, Key, Value).

%!  rb_max(+Tree, -Key, -Value)
%   Key is the last of Tree.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_max(_Tree, Key, Value).
rb_max(Tree, Key, Value) :- max_assoc(Tree, Key, Value).

%!  rb_del_min(+Tree, -Key, -Value, -Smaller)
%   Smaller is Tree without its first Key.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_del_min(_Tree, Key, Value, _).
rb_del_min(Tree, Key, Value, Smaller) :- del_min_assoc(Tree, Key, Value, Smaller).

%!  rb_del_max(+Tree, -Key, -Value, -Smaller)
%   Smaller is Tree without its last Key.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_del_max(_Tree, Key, Value, _).
rb_del_max(Tree, Key, Value, Smaller) :- del_max_assoc(Tree, Key, Value, Smaller).

%!  rb_visit(+Tree, -Pairs)
%   Pairs has each Key-Value of Tree, in order.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_visit(_Tree, Pairs).
rb_visit(Tree, Pairs) :- assoc_to_list(Tree, Pairs).

%!  rb_keys(+Tree, -Keys)
%   Keys is those of Tree, in order.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_keys(_Tree, Keys).
rb_keys(Tree, Keys) :- assoc_to_keys(Tree, Keys).

%!  rb_size(+Tree, -Size)
%   Tree has Size keys.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_size(_Tree, Size).
rb_size(Tree, Size) :- assoc_to_keys(Tree, Keys), length(Keys, Size).

%!  ord_list_to_rbtree(+Pairs, -Tree)
%   As list_to_rbtree/2, for Pairs that are in the order of their keys.
%   ?- ord_list_to_rbtree([a-1,b-2], _Tree), rb_keys(_Tree, Keys).
ord_list_to_rbtree(Pairs, Tree) :- ord_list_to_assoc(Pairs, Tree).

%!  rb_apply(+Tree, +Key, :Goal, -Changed)
%   Changed has, for Key, what Goal makes of its value. Fails unless Key is there.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_apply(_Tree, a, succ, _New), rb_visit(_New, Pairs).
rb_apply(Tree, Key, Goal, Changed) :-
    rb_update(Tree, Key, Old, New, Changed),
    call(Goal, Old, New).

%!  rb_map(+Tree, :Goal, -Mapped)
%   Mapped has the same keys, with what Goal makes of each value.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_map(_Tree, succ, _New), rb_visit(_New, Pairs).
rb_map(Tree, Goal, Mapped) :- once(map_assoc(Goal, Tree, Mapped)).

%!  rb_fold(:Goal, +Tree, +Start, -End)
%   As foldl/4, over each Key-Value in order.
%   ?- list_to_rbtree([a-1,b-2], _Tree), rb_fold([_-N,Sum,Next]>>(Next is Sum+N), _Tree, 0, Total).
rb_fold(Goal, Tree, Start, End) :- rb_visit(Tree, Pairs), foldl(Goal, Pairs, Start, End).
