export * from "./colours.ts";
export * from "./descriptors.ts";
export * from "./output.ts";
export * from "./table.ts";
export * from "./width.ts";
