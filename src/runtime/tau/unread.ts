import type { Machine } from "../machine/index.ts";
import { StandardDevices } from "./devices.ts";
import { readFrom } from "./streams.ts";

/** What goals have left of the last line of standard input, which then belongs to the prompt. */
export function takeUnreadInput(machine: Machine): string {
  // Asking the stream would load Tau, for nothing if no goal has read.
  if (machine.service(StandardDevices).input.isEmpty) return "";
  return readFrom(machine, "user_input", (source) => source.takeWaiting());
}
