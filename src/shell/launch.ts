// The executable. Compiling the bundle would take longer than solving a puzzle, so it is run with
// the bytecode that the build saved. V8 ignores bytecode that another version of Node has made.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "shell.js");
const source = readFileSync(filename, "latin1");

/** Both files start with this line, which holds a hash. V8 itself checks only the length. */
export const stamp: string = source.slice(0, source.indexOf("\n") + 1);

export const script: Script = new Script(source, {
  filename,
  cachedData: savedBytecode(),
});

script.runInThisContext()(require, filename);

function savedBytecode(): Buffer | undefined {
  const command = /^[a-z]+$/.test(process.argv[2] ?? "") ? process.argv[2] : "prompt";
  const file = [command, "solve"]
    .map((name) => join(__dirname, `${name}.bytecode`))
    .find(existsSync);
  if (file === undefined) return undefined;
  const saved = readFileSync(file);
  const isOfSource = saved.toString("utf8", 0, stamp.length) === stamp;
  return isOfSource ? saved.subarray(stamp.length) : undefined;
}
