/** Sets of indexes below 31, as the bits of a number. */
export type Bits = number;

export const isSingle = (bits: Bits): boolean => bits !== 0 && (bits & (bits - 1)) === 0;

export const lowest = (bits: Bits): number => 31 - Math.clz32(bits & -bits);

export function count(bits: Bits): number {
  let total = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) total++;
  return total;
}

export function members(bits: Bits): number[] {
  const indexes: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) indexes.push(lowest(rest));
  return indexes;
}
