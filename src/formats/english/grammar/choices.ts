import { anyOf, type Condition, exactlyOneOf } from "../../../puzzle/index.ts";
import type { Key, Mention } from "../phrases/pieces.ts";
import { Refusal } from "../text/refusal.ts";
import type { Cursor } from "./cursor.ts";
import { areRivals, conjunction, distinctness, isSingle } from "./meaning.ts";

/** How the choices of an "or" combine. "Either" makes it exclusive; a bare "or" could be both ways. */
export function choiceOf(
  cursor: Cursor,
  start: number,
  marker: Key["keyword"] | undefined,
  names: readonly Mention[] | undefined,
): (choices: readonly Condition[]) => Condition {
  const { setting } = cursor;
  const stated = cursor.take("orBoth", "notBoth")?.keyword;
  const isExclusiveAnyway = names?.every(
    (name) => isSingle(name) && areRivals(name, names[0], setting),
  );
  if (stated === "orBoth" || marker === "someOf" || isExclusiveAnyway || names?.length === 1)
    return anyOf;
  const at = cursor.since(start);
  if (stated === undefined && marker === undefined) {
    throw new Refusal(
      at,
      (words) =>
        `${words} could allow both or not; write "either … or …" for just one, or add "or both"`,
    );
  }
  if (names?.every(isSingle) && (names.length === 2 || marker === "either")) {
    return (choices) => conjunction([anyOf(choices), ...distinctness(names, setting)]);
  }
  if (stated === undefined && marker === "either") {
    cursor.warnings.push(
      new Refusal(
        at,
        () =>
          '"either … or" is read as just one of them; add "but not both" to confirm that, or "or both"',
      ),
    );
  }
  return exactlyOneOf;
}
