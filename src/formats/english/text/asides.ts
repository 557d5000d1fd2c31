// Remarks that only say how the teller feels, or what is taken for granted. None can bear on a clue.

const COMMENTS = new Set(
  `of course|naturally|obviously|needless to say|alas|sadly|happily|luckily|fortunately
  unfortunately|surprisingly|not surprisingly|unsurprisingly|interestingly|curiously|incidentally
  oddly enough|funnily enough|strangely enough|by the way|as it happens|as it happened|as it turns out
  as it turned out|it turns out|it turned out|believe it or not|for that matter|as you might expect
  to everyone's surprise|true to form|as usual|as always|as ever|for once
  predictably|understandably|inevitably|thank goodness|for obvious reasons|as expected
  mind you|on the other hand|however|though|in fact|meanwhile|by contrast|in contrast|for his part|for her part
  mercifully|thankfully|regrettably|amazingly|admittedly|appropriately|fittingly|ironically`.split(
    /\||\n\s*/,
  ),
);

const VIEWPOINT =
  /\((?:(?:to |on )?your (?:left|right)|as you (?:look|face|stand)|from your (?:point of view|perspective))[a-z ]{0,60}\)/g;
/** A few words that commas set off. */
const SET_OFF =
  /(?:(?<=^|[.;!] {1,3}|["“(])([a-z][a-z' ]{3,22})(?=,)|, ([a-z' ]{4,23})(?=[,.;!)]|$))/gi;

/** Spaces keep the other words in their places. */
export function withoutAsides(text: string): string {
  const blank = (found: string): string => " ".repeat(found.length);
  const rest = text.includes("(") ? text.replace(VIEWPOINT, blank) : text;
  if (!text.includes(",")) return rest;
  let made = "";
  for (const { 0: found, 1: first, 2: other, index } of text.matchAll(SET_OFF)) {
    const words = first ?? other;
    // "True To Form" is a horse.
    const isName = /.[A-Z]/.test(words) && /[a-z]/.test(words);
    if (isName || !COMMENTS.has(words.toLowerCase())) continue;
    // In "Ada, the nurse, of course, owns", one comma is still needed.
    const lead = text.slice(Math.max(0, index - 200), index);
    const isShared =
      other && /,(?! (?:and|but|while) )[^.;]*$/.test(lead) && !/\b(?:and|but|n?or)$/.test(lead);
    const end = index + found.length + Number(text[index + found.length] === "," && !isShared);
    made = (made + rest.slice(made.length, index)).padEnd(end);
  }
  return made + rest.slice(made.length);
}
