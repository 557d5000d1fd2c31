:- module(heaps,
          [ empty_heap/1, singleton_heap/3, add_to_heap/4, get_from_heap/4, min_of_heap/3,
            delete_from_heap/4, merge_heaps/3, heap_size/2, list_to_heap/2, heap_to_list/2
          ]).

/** Priority queues, as pairing heaps: heap(Tree, Size), where a tree is nil or
    t(Key, Priority, Subtrees). The least priority, in the standard order, comes out first. */

%!  empty_heap(?Heap)
%   Heap holds nothing.
%   ?- empty_heap(Heap).
empty_heap(heap(nil, 0)).

%!  singleton_heap(?Heap, ?Priority, ?Key)
%   Heap holds Key alone.
%   ?- singleton_heap(Heap, 1, a).
singleton_heap(heap(t(Key, Priority, []), 1), Priority, Key).

%!  add_to_heap(+Heap, +Priority, ?Key, -Larger)
%   Larger is Heap with Key too.
%   ?- empty_heap(Empty), add_to_heap(Empty, 1, a, Heap).
add_to_heap(Heap, Priority, Key, Larger) :-
    singleton_heap(Single, Priority, Key),
    merge_heaps(Heap, Single, Larger).

%!  get_from_heap(+Heap, ?Priority, ?Key, -Smaller)
%   Takes out the Key of least Priority. Fails if Heap is empty.
%   ?- list_to_heap([2-b,1-a], _Heap), get_from_heap(_Heap, Priority, Key, Smaller).
get_from_heap(heap(t(Key, Priority, Subtrees), Size), Priority, Key, heap(Tree, Fewer)) :-
    paired(Subtrees, Tree),
    Fewer is Size - 1.

paired([], nil).
paired([Tree], Tree) :- !.
paired([First, Second|Trees], Tree) :-
    joined(First, Second, Pair),
    paired(Trees, Rest),
    joined(Pair, Rest, Tree).

%!  delete_from_heap(+Heap, ?Priority, ?Key, -Smaller)
%   Takes out the first entry, by priority, that matches. Fails if there is none.
%   ?- list_to_heap([2-b,1-a], _Heap), delete_from_heap(_Heap, Priority, b, Smaller).
delete_from_heap(Heap, Priority, Key, Smaller) :-
    get_from_heap(Heap, Least, First, Rest),
    (   Least-First = Priority-Key
    ->  Smaller = Rest
    ;   delete_from_heap(Rest, Priority, Key, Others),
        add_to_heap(Others, Least, First, Smaller)
    ).

%!  min_of_heap(+Heap, ?Priority, ?Key)
%   Key has the least Priority in Heap.
%   ?- list_to_heap([2-b,1-a], _Heap), min_of_heap(_Heap, Priority, Key).
min_of_heap(heap(t(Key, Priority, _), _), Priority, Key).

%!  merge_heaps(+Heap, +Other, -Both)
%   Both holds all that the two do.
%   ?- singleton_heap(_A, 1, a), singleton_heap(_B, 2, b), merge_heaps(_A, _B, Heap).
merge_heaps(heap(Left, LeftSize), heap(Right, RightSize), heap(Tree, Size)) :-
    joined(Left, Right, Tree),
    Size is LeftSize + RightSize.

joined(nil, Tree, Tree) :- !.
joined(Tree, nil, Tree) :- !.
joined(t(K1, P1, Under1), t(K2, P2, Under2), Tree) :-
    (   P1 @< P2
    ->  Tree = t(K1, P1, [t(K2, P2, Under2)|Under1])
    ;   Tree = t(K2, P2, [t(K1, P1, Under1)|Under2])
    ).

%!  heap_size(+Heap, -Size)
%   Heap holds Size keys.
%   ?- list_to_heap([2-b,1-a], _Heap), heap_size(_Heap, Size).
heap_size(heap(_, Size), Size).

%!  list_to_heap(+Pairs, -Heap)
%   Heap holds each Priority-Key of Pairs.
%   ?- list_to_heap([2-b,1-a], Heap).
list_to_heap(Pairs, Heap) :- empty_heap(Empty), foldl(add_pair, Pairs, Empty, Heap).

add_pair(Priority-Key, Heap, Larger) :- add_to_heap(Heap, Priority, Key, Larger).

%!  heap_to_list(+Heap, -Pairs)
%   Pairs has each Priority-Key of Heap, least first.
%   ?- list_to_heap([2-b,1-a,2-c,1-d,2-e], _Heap), heap_to_list(_Heap, Pairs).
heap_to_list(Heap, Pairs) :-
    (   get_from_heap(Heap, Priority, Key, Smaller)
    ->  Pairs = [Priority-Key|More],
        heap_to_list(Smaller, More)
    ;   Pairs = []
    ).
