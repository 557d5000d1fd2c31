:- module(ugraphs,
          [ vertices_edges_to_ugraph/3, vertices/2, edges/2, neighbours/3, neighbors/3,
            add_vertices/3, del_vertices/3, add_edges/3, del_edges/3, ugraph_union/3,
            transpose_ugraph/2, reachable/3, transitive_closure/2, top_sort/2, complement/2
          ]).

/** A directed graph is a sorted list of Vertex-Neighbours, where Neighbours is an ordered set. */

%!  vertices_edges_to_ugraph(+Vertices, +Edges, -Graph)
%   Graph has each From-To of Edges, their ends, and any other Vertices.
%   ?- vertices_edges_to_ugraph([d], [a-b,b-c], Graph).
vertices_edges_to_ugraph(Vertices, Edges, Graph) :-
    pairs_keys_values(Edges, Froms, Tos),
    ord_union([Vertices, Froms, Tos], All),
    sort(Edges, Sorted),
    group_pairs_by_key(Sorted, Groups),
    foldl(with_neighbours, All, Graph, Groups, []).

with_neighbours(Vertex, Vertex-Neighbours, Groups, Rest) :-
    (   Groups = [From-Tos|Later], From == Vertex
    ->  Neighbours-Rest = Tos-Later
    ;   Neighbours-Rest = []-Groups
    ).

%!  vertices(+Graph, -Vertices)
%   Vertices is those of Graph, in order.
%   ?- vertices([a-[b],b-[]], Vertices).
vertices(Graph, Vertices) :- pairs_keys(Graph, Vertices).

%!  edges(+Graph, -Edges)
%   Edges has a From-To for each edge, in order.
%   ?- edges([a-[b],b-[]], Edges).
edges(Graph, Edges) :- foldl(edges_from, Graph, Edges, []).

edges_from(From-Tos) --> foldl(edge(From), Tos).

edge(From, To) --> [From-To].

%!  neighbours(+Vertex, +Graph, -Neighbours)
%   Neighbours is where the edges from Vertex lead.
%   ?- neighbours(a, [a-[b],b-[]], Neighbours).
neighbours(Vertex, Graph, Neighbours) :-
    member(From-Tos, Graph),
    From == Vertex,
    !,
    Neighbours = Tos.

%!  neighbors(+Vertex, +Graph, -Neighbours)
%   The same as neighbours/3.
%   ?- neighbors(a, [a-[b],b-[]], Neighbours).
neighbors(Vertex, Graph, Neighbours) :- neighbours(Vertex, Graph, Neighbours).

%!  add_vertices(+Graph, +Vertices, -Larger)
%   Larger is Graph with Vertices too.
%   ?- add_vertices([a-[]], [b], Graph).
add_vertices(Graph, Vertices, Larger) :- extended(Graph, Vertices, [], Larger).

%!  add_edges(+Graph, +Edges, -Larger)
%   Larger is Graph with Edges too.
%   ?- add_edges([a-[]], [a-b], Graph).
add_edges(Graph, Edges, Larger) :- extended(Graph, [], Edges, Larger).

%!  ugraph_union(+Graph, +Other, -Union)
%   Union has the vertices and the edges of both.
%   ?- ugraph_union([a-[b],b-[]], [b-[c],c-[]], Union).
ugraph_union(Graph, Other, Union) :-
    parts(Other, Vertices, Edges),
    extended(Graph, Vertices, Edges, Union).

extended(Graph, NewVertices, NewEdges, Larger) :-
    parts(Graph, OldVertices, OldEdges),
    append(OldVertices, NewVertices, Vertices),
    append(OldEdges, NewEdges, Edges),
    vertices_edges_to_ugraph(Vertices, Edges, Larger).

parts(Graph, Vertices, Edges) :- vertices(Graph, Vertices), edges(Graph, Edges).

%!  del_vertices(+Graph, +Vertices, -Smaller)
%   Smaller is Graph without Vertices and their edges.
%   ?- del_vertices([a-[b],b-[]], [b], Graph).
del_vertices(Graph, Vertices, Smaller) :-
    sort(Vertices, Unwanted),
    convlist(without(Unwanted), Graph, Smaller).

without(Unwanted, From-Tos, From-Kept) :-
    \+ ord_memberchk(From, Unwanted),
    ord_subtract(Tos, Unwanted, Kept).

%!  del_edges(+Graph, +Edges, -Smaller)
%   Smaller is Graph without Edges.
%   ?- del_edges([a-[b],b-[]], [a-b], Graph).
del_edges(Graph, Edges, Smaller) :-
    parts(Graph, Vertices, Old),
    sort(Edges, Unwanted),
    ord_subtract(Old, Unwanted, Kept),
    vertices_edges_to_ugraph(Vertices, Kept, Smaller).

%!  transpose_ugraph(+Graph, -Transposed)
%   Transposed has every edge turned round.
%   ?- transpose_ugraph([a-[b],b-[]], Graph).
transpose_ugraph(Graph, Transposed) :-
    parts(Graph, Vertices, Edges),
    transpose_pairs(Edges, Turned),
    vertices_edges_to_ugraph(Vertices, Turned, Transposed).

%!  reachable(+Vertex, +Graph, -Reached)
%   Reached is Vertex and all that its paths lead to.
%   ?- reachable(b, [a-[b],b-[c],c-[]], Reached).
reachable(Vertex, Graph, Reached) :-
    list_to_assoc(Graph, Index),
    spread([Vertex], Index, [Vertex], Reached).

spread([], _, Reached, Reached).
spread([Vertex|Frontier], Index, Seen, Reached) :-
    maplist(targets(Index), [Vertex|Frontier], Targets),
    ord_union(Targets, Next),
    ord_union(Seen, Next, More, New),
    spread(New, Index, More, Reached).

targets(Index, Vertex, Tos) :- get_assoc(Vertex, Index, Tos).

%!  transitive_closure(+Graph, -Closure)
%   Closure has an edge wherever Graph has a path.
%   ?- transitive_closure([a-[b],b-[c],c-[]], Closure).
transitive_closure(Graph, Closure) :-
    list_to_assoc(Graph, Index),
    maplist(closed(Index), Graph, Closure).

closed(Index, From-Tos, From-Reached) :- spread(Tos, Index, Tos, Reached).

%!  top_sort(+Graph, -Sorted)
%   Sorted has the vertices so that every edge leads forwards. Fails if there is a cycle.
%   ?- top_sort([a-[],b-[a],c-[b]], Sorted).
top_sort(Graph, Sorted) :-
    transpose_ugraph(Graph, Backwards),
    convlist(source, Backwards, Sources),
    list_to_assoc(Graph, Index),
    list_to_assoc(Backwards, Entering),
    map_assoc(length, Entering, Waiting),
    release(Sources, Index, Waiting, Sorted),
    same_length(Sorted, Graph).

source(Vertex-[], Vertex).

% Waiting counts, for each vertex, the edges into it from vertices that are not placed yet.
release([], _, _, []).
release([Vertex|Ready], Index, Waiting, [Vertex|Sorted]) :-
    get_assoc(Vertex, Index, Tos),
    foldl(follow, Tos, Ready-Waiting, Next-Fewer),
    release(Next, Index, Fewer, Sorted).

follow(To, Ready-Waiting, Next-Fewer) :-
    get_assoc(To, Waiting, Count),
    Left is Count - 1,
    put_assoc(To, Waiting, Left, Fewer),
    ( Left =:= 0 -> Next = [To|Ready] ; Next = Ready ).

%!  complement(+Graph, -Complement)
%   Complement has an edge between two different vertices just where Graph has none.
%   ?- complement([a-[b],b-[],c-[a]], Complement).
complement(Graph, Complement) :-
    vertices(Graph, Vertices),
    maplist(strangers(Vertices), Graph, Complement).

strangers(Vertices, Vertex-Neighbours, Vertex-Strangers) :-
    ord_add_element(Neighbours, Vertex, Known),
    ord_subtract(Vertices, Known, Strangers).
