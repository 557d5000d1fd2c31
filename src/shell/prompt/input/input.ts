/** Where queries come from, and the lines that a running goal reads. */
export interface Input {
  /**
   * The next line of a query, with its newline; undefined at the end of the input. Rejects with
   * an `Interrupt` if the user abandons the query.
   */
  queryLine(prompt: string): Promise<string | undefined>;
  /** Blocks for a line that a goal has asked for. */
  goalLine(prompt: string): string | undefined;
}
