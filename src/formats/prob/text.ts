export const EXAMPLE = '"color: red, green, blue"';

export const COMPARISON = /[=<>≠≤≥＝]/;

/** Good enough to tell what kind of line it is; the readers themselves mind quotes. */
export function withoutComment(text: string): string {
  const unquoted = text.replace(/'[^']{0,200}'|"[^"]{0,200}"/g, "x");
  return unquoted.split(/[%#]/, 1)[0].trimEnd();
}
