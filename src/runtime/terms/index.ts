export * from "./compare.ts";
export * from "./copy.ts";
export * from "./cycles.ts";
export * from "./errors.ts";
export * from "./expect.ts";
export * from "./fuel.ts";
export * from "./term.ts";
export * from "./variables.ts";
