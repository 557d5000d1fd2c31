import type { PromptPredicate } from "./predicate.ts";

/** The prompt's own predicates, under the headings that `help` gives them. */
export const PROMPT_PREDICATES: Record<string, readonly PromptPredicate[]> = {};
