import type { Peer } from "../peers/index.ts";

/** Measures one thing and prints its results. A wrong answer throws. */
export type Section = (settings: Settings) => void;

export interface Settings {
  readonly folders: readonly string[];
  readonly isQuick: boolean;
  readonly rounds: number;
  readonly timeoutMs: number;
  readonly peers: readonly Peer[];
  /** A folder for models and puzzles, which is removed at the end. */
  readonly scratch: string;
  readonly svg?: string;
  readonly rival?: string;
}
