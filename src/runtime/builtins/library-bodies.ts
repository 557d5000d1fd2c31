import { isControl, type Module } from "../database/index.ts";
import { argsOf, isCallable, isStruct, nameOf, Struct, struct, type Term } from "../terms/index.ts";

/**
 * A body of the library, with its module put on each goal that the reader could not call. Without
 * that, a meta-interpreter that steps into `maplist/3` finds no clause for its helper, and fails.
 */
export function bodyAsSeenFrom(reader: Module, body: Term, library: Module): Term {
  if (!isCallable(body) || isStruct(body, ":", 2)) return body;
  const [name, args] = [nameOf(body), argsOf(body)];
  const predicate = library.find(name, args.length);
  if (predicate === undefined || predicate !== reader.find(name, args.length)) {
    return struct(":", library.name, body);
  }
  if (!(body instanceof Struct)) return body;
  const isGoal = (at: number): boolean =>
    isControl(body) || !!predicate.metaArguments?.includes(at);
  return new Struct(
    name,
    args.map((arg, at) => (isGoal(at) ? bodyAsSeenFrom(reader, arg, library) : arg)),
  );
}
