import type { Category } from "../../../puzzle/index.ts";
import type { Scale } from "../scales/scale.ts";
import { letterScale, topicOf } from "../scales/topics.ts";

const scales = new WeakMap<Category, Scale | undefined>();

/** The scale that a category's `values` are on, if its items show it. */
export function scaleOf(category: Category, index: number): Scale | undefined {
  if (!scales.has(category)) {
    const topic = topicOf(category, index);
    const isSame = (scale: Scale | undefined): boolean =>
      scale?.values.every((value, at) => value === category.values?.[at]) ?? false;
    scales.set(category, [...topic.scales, letterScale(topic, index)].find(isSame));
  }
  return scales.get(category);
}

/** A difference in `values` as people would give it: "$2.50", "3 months", "7". */
export function amountText(gap: number, scale: Scale | undefined, { items }: Category): string {
  const value = Number((gap / (scale?.perUnit ?? 1)).toPrecision(12));
  const unit = scale?.unit?.name;
  if (unit === undefined) return String(value);
  if (unit === "dollar") {
    const sign = /\p{Sc}/u.exec(items[0])?.[0] ?? "";
    return (
      sign +
      (Number.isInteger(value)
        ? String(value).replace(/\B(?=(?:\d{3})+$)/g, ",")
        : value.toFixed(Math.max(2, Math.log10(scale?.perUnit ?? 1))))
    );
  }
  if (value === 1 || /^(?:percent|[kmc][mp]h?)$/.test(unit)) return `${value} ${unit}`;
  return `${value} ${unit === "foot" ? "feet" : unit === "inch" ? "inches" : `${unit}s`}`;
}

export function isTimeline(scale: Scale | undefined): boolean {
  return scale !== undefined && ["when", "year", "rank", "order"].includes(scale.dimension);
}

export function listed(parts: readonly string[], joiner: string): string {
  return parts.length === 1
    ? parts[0]
    : `${parts.slice(0, -1).join(", ")} ${joiner} ${parts.at(-1)}`;
}
