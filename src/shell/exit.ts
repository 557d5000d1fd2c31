/** What the process says to its caller. Of several outcomes, the greatest stands. */
export const EXIT = {
  yes: 0,
  no: 1,
  error: 2,
  interrupted: 130,
  brokenPipe: 141,
  terminated: 143,
} as const;

/** Ends a command, or its work on one file, with a message and the status of an error. */
export class Failure extends Error {}

/** The user pressed Ctrl-C. */
export class Interrupt extends Error {}
