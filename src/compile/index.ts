export { compileClauses, type Facts, OPERATORS } from "./clauses.ts";
export { compileProgram } from "./program.ts";
