import { readFileSync } from "node:fs";

const textOf = (name: string): string => readFileSync(new URL(name, import.meta.url), "utf8");

/** The page's script and styles. The build puts their text in place of this module. */
export const snapshot = { script: textOf("page.js"), style: textOf("page.css") };
