% Usage: gnu-prolog solve|often|count MODEL. Reading the model is left out of the time.
:- initialization(main).

main :-
    argument_list([Task, File]),
    open(File, read, In),
    read(In, Model),
    call(Task, Model).

solve(Model) :-
    timed(Model, 0).

% The clock counts whole milliseconds.
often(Model) :-
    timed(Model, 100).

count(Model) :-
    g_assign(found, 0),
    forall(solution(Model, _), g_inc(found)),
    g_read(found, Count),
    format("solutions=~d~n", [Count]).

% Solves again and again, for at least Least milliseconds.
timed(Model, Least) :-
    real_time(Began),
    for(Runs, 1, 1000000),
    g_assign(found, 0),
    findall(Positions, up_to_two(Model, Positions), Solutions),
    real_time(Now),
    Now - Began >= Least,
    !,
    forall(member(Positions, Solutions), format("solution=~w~n", [Positions])),
    length(Solutions, Count),
    Ms is (Now - Began) / Runs,
    format("solutions=~d~nms=~w~n", [Count, Ms]).

up_to_two(Model, Positions) :-
    solution(Model, Positions),
    g_inc(found, Found),
    ( Found =:= 2 -> ! ; true ).

solution(model(Size, Positions, Groups, Equations, Constraints), Positions) :-
    maplist(call, Equations),
    fd_domain(Positions, 1, Size),
    maplist(call, Constraints),
    maplist(fd_all_different, Groups),
    fd_labelingff(Positions).
