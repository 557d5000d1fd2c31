const LONGEST_NAME = 40;

/** Gives out Prolog variable names, each once. They are ASCII, which every system reads alike. */
export class VariableNames {
  private readonly taken = new Set<string>();
  private readonly suffixes = new Map<string, number>();

  /** A name made from the user's words; from `prefix` too, if they do not begin with a letter. */
  fresh(words: string, prefix = "Item"): string {
    const plain = words
      .slice(0, LONGEST_NAME)
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[^A-Za-z0-9]+/g, "_")
      .replace(/^_|_$/g, "");
    const stem = /^[A-Za-z]/.test(plain)
      ? plain[0].toUpperCase() + plain.slice(1)
      : [prefix, plain].filter((part) => part !== "").join("_");
    let name = stem;
    while (this.taken.has(name)) {
      const suffix = (this.suffixes.get(stem) ?? 1) + 1;
      this.suffixes.set(stem, suffix);
      name = `${stem}_${suffix}`;
    }
    this.taken.add(name);
    return name;
  }
}
