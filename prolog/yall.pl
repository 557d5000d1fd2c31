:- module(yall, [
    (>>)/2, (>>)/3, (>>)/4, (>>)/5, (>>)/6, (>>)/7, (>>)/8, (>>)/9,
    (/)/2, (/)/3, (/)/4, (/)/5, (/)/6, (/)/7, (/)/8, (/)/9
]).

%!  +Parameters >> :Body
%   A predicate without a name. Its variables are fresh at each call, but for those that are
%   bound by then and those named in {Shared}/Parameters.
%   ?- maplist([X,Y]>>(Y is 2*X), [1,2,3], Doubles).
:- built_in((>>)/2, (>>)/3, (>>)/4, (>>)/5, (>>)/6, (>>)/7, (>>)/8, (>>)/9).

%!  +Shared / :Goal
%   Calls a copy of Goal, so that it binds only the variables in {Shared}.
%   ?- setof(X, {X}/member(X-_, [b-1,a-2]), Xs).
:- built_in((/)/2, (/)/3, (/)/4, (/)/5, (/)/6, (/)/7, (/)/8, (/)/9).
