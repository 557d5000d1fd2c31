import picocolors from "picocolors";
import { type Channel, canRedraw } from "./output.ts";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colours for one channel: plain text in a file or a pipe, and wherever NO_COLOR is set. */
export function colours(channel: Channel = "out"): Colours {
  const { NO_COLOR, FORCE_COLOR = "0" } = process.env;
  return picocolors.createColors(!NO_COLOR && (FORCE_COLOR !== "0" || canRedraw(channel)));
}
