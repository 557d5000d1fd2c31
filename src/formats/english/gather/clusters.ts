// Sorts items into categories by the signs that they share.

export interface Candidate {
  readonly signs: ReadonlySet<string>;
  /** Those that a clue ties it to, which are of other categories, and those that it is listed with. */
  readonly ties: ReadonlySet<Candidate>;
  readonly peers: ReadonlySet<Candidate>;
}

/** What it counts for that two items share a sign of each type, and that they differ in it. */
const WEIGHTS = new Map([
  ["amount", [10, -100]],
  ["label", [6, -3]],
  ["head", [4, -2]],
  ["site", [1, 0]],
  ["verb", [4, -0.5]],
  ["kind", [3, -100]],
  ["preposition", [1.5, -0.25]],
  ["form", [1, -1.5]],
]);
const LISTED = 4;
const TIED = -6;
/** More than the same form alone gives. */
const SURE = 1.2;
/** No more against it than another form and another verb. */
const POSSIBLE = -2.5;

const MARGIN = 1.5;

interface Pair<T> {
  readonly one: readonly T[];
  readonly other: readonly T[];
  readonly likeness: number;
}

/** Joins the two that are most alike, for as long as some two share more than their form. */
export function surelyClustered<T extends Candidate>(
  items: readonly T[],
  size: number,
): (readonly T[])[] {
  return joined(
    items.map((item) => [item]),
    size,
    (pairs) => pairs.find(({ likeness }) => likeness > SURE),
  );
}

/** Then joins what has but one category left to go to, until nothing has. */
export function clustered<T extends Candidate>(
  sure: readonly (readonly T[])[],
  size: number,
): (readonly T[])[] {
  const forced = (open: readonly Pair<T>[]): Pair<T> | undefined =>
    open.find(({ one, other }) =>
      [one, other].some((part) => {
        const rivals = open.filter((pair) => pair.one === part || pair.other === part);
        return new Set(rivals.flatMap((pair) => [...pair.one, ...pair.other])).size <= size;
      }),
    );
  // A name or an object is sure to be an item of something.
  const isLast = ({ one, other, likeness }: Pair<T>): boolean =>
    likeness > POSSIBLE &&
    one.length + other.length === size &&
    [one, other].some(
      ([{ signs }, more]) => !more && [...signs].some((sign) => /^form [nt]|^verb/.test(sign)),
    );
  const clusters = joined(
    sure,
    size,
    (pairs) => forced(pairs.filter(({ likeness }) => likeness > 0)) ?? forced(pairs.filter(isLast)),
  );
  // What is left over is one category, if it is just enough and no clue ties two of it.
  const rest = clusters.flatMap((some) =>
    some.length < size ? some.filter(({ signs }) => signs.size > 0) : [],
  );
  const isOne =
    rest.length === size && rest.every((a) => rest.every((b) => affinity(a, b) > TIED + 1));
  return isOne ? [...clusters.filter((some) => !rest.includes(some[0])), rest] : clusters;
}

/** An item that would do nearly as well in another category, in the place of one there or of none. */
export function doubtfulIn<T extends Candidate>(
  clusters: readonly (readonly T[])[],
  size: number,
): T | undefined {
  const fit = (item: T, cluster: readonly T[], without: T | undefined): number => {
    const rest = cluster.filter((one) => one !== without);
    return rest.reduce((sum, one) => sum + affinity(item, one), 0) / rest.length;
  };
  const loss = (item: T, own: readonly T[], other: readonly T[], rival: T | undefined): number =>
    fit(item, own, item) - fit(item, other, rival);
  return clusters.flat().find((item) => {
    const own = clusters.find((some) => some.includes(item)) as readonly T[];
    return clusters.some(
      (other) =>
        other !== own &&
        ((other.length < size && loss(item, own, other, undefined) < MARGIN / 2) ||
          other.some(
            (rival) => loss(item, own, other, rival) + loss(rival, other, own, item) < MARGIN,
          )),
    );
  });
}

/** `choose` is given each pair that fits in one category, the most alike first. */
function joined<T extends Candidate>(
  start: readonly (readonly T[])[],
  size: number,
  choose: (pairs: readonly Pair<T>[]) => Pair<T> | undefined,
): (readonly T[])[] {
  const items = start.flat();
  const affinities = new Map(items.map((a) => [a, new Map(items.map((b) => [b, affinity(a, b)]))]));
  const pairOf = (one: readonly T[], other: readonly T[]): Pair<T> => {
    const all = one.flatMap((a) => other.map((b) => affinities.get(a)?.get(b) as number));
    return { one, other, likeness: all.reduce((sum, part) => sum + part) / all.length };
  };
  for (let clusters = [...start]; ; ) {
    const pairs = clusters.flatMap((one, at) =>
      clusters
        .slice(at + 1)
        .flatMap((other) => (one.length + other.length > size ? [] : pairOf(one, other))),
    );
    const next = choose(pairs.sort((a, b) => b.likeness - a.likeness));
    if (next === undefined) return clusters;
    const both = items.filter((item) => next.one.includes(item) || next.other.includes(item));
    clusters = clusters.flatMap((some) =>
      some === next.other ? [] : [some === next.one ? both : some],
    );
  }
}

function affinity(a: Candidate, b: Candidate): number {
  let sum = Number(a.peers.has(b)) * LISTED + Number(a.ties.has(b)) * TIED;
  const isFromAndTo = [
    [a, b],
    [b, a],
  ].some(
    ([one, other]) =>
      one.signs.has("preposition from") &&
      other.signs.has("preposition to") &&
      !one.signs.has("preposition to"),
  );
  if (isFromAndTo) sum += TIED;
  for (const [type, [shared, differing]] of WEIGHTS) {
    const [ones, others] = [a, b].map(({ signs }) =>
      [...signs].filter((one) => one.startsWith(type)),
    );
    // The lemon hut and the blue hut are of one category.
    if (
      type === "kind" &&
      [...a.signs].some((sign) => sign.startsWith("head") && b.signs.has(sign)) &&
      !ones.some((one) => others.includes(one))
    )
      continue;
    const isKnown =
      type === "amount" ? ones.length + others.length > 0 : ones.length * others.length > 0;
    if (isKnown) sum += ones.some((one) => others.includes(one)) ? shared : differing;
  }
  return sum;
}
