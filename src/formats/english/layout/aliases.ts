import type { Item } from "../../../puzzle/index.ts";
import { type Span, textOf, trimmed } from "../../lines.ts";
import { fold, type Names, tidy } from "../../names.ts";
import { quoted, type Report } from "../../report.ts";
import type { Alias } from "../phrases/vocabulary.ts";
import { readItems } from "./category-lines.ts";
import type { Passage } from "./passages.ts";

type DeclaredAlias = Alias & { readonly span: Span };

/** Takes the leading lines such as `outfielder = center, right` and `Brit = english` from the clues. */
export function takeAliases(
  passages: readonly Passage[],
  names: Names,
  report: Report,
): { aliases: DeclaredAlias[]; clues: Passage[] } {
  const aliases = new Map<string, DeclaredAlias>();
  const clues: Passage[] = [];
  for (const passage of passages) {
    const [{ line, start, end }] = passage.spans;
    const match = passage.isNumbered ? null : /^([^=<>!+|(\\]+)=([^=<>]+)$/.exec(passage.text);
    const span = trimmed(line, start, start + (match?.[1].length ?? 0));
    const name = tidy(textOf(span)).replace(/^"(.*)"$/, "$1");
    const members = match === null ? [] : readItems(trimmed(line, end - match[2].length, end));
    const isItem =
      names.qualifiedItems(name.replaceAll("'", "")).length > 0 ||
      names.qualifiedItems(name).length > 0 ||
      /^\d+$| - |^not /.test(name);
    const found = members.map(
      (member) => aliases.get(fold(member.name))?.items ?? names.qualifiedItems(member.name),
    );
    const isOther = members.length === 1 && !isItem && clues.length === 0 && found[0].length > 0;
    if (members.length < 2 && !isOther) {
      clues.push(passage);
      continue;
    }
    if (isItem || aliases.has(fold(name)))
      report.error(span, `${quoted(name)} is already a name; give the group another`);
    members.forEach((member, at) => {
      if (found[at].length !== 1 && !aliases.has(fold(member.name)))
        report.error(member.span, () => names.complaint(member.name, found[at]));
    });
    const items: Item[] = [...new Set(found.flat())];
    if (new Set(items.map((item) => Math.floor(item / names.size))).size > 1) {
      report.error(span, `the items of ${quoted(name)} must all be of one category`);
    } else if (items.length > 0) aliases.set(fold(name), { name, items, span });
  }
  return { aliases: [...aliases.values()], clues };
}
