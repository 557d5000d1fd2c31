import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXECUTABLE = join(ROOT, "dist/zebra.cjs");

execFileSync(process.execPath, [join(ROOT, "scripts/setup.js")], { stdio: "inherit" });

/** Runs the built executable to its end. */
export function zebra(args, { input = "", cwd = ROOT, env = {}, executable = EXECUTABLE } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [executable, ...args], {
    input,
    cwd,
    env: environment(env),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** The tests' environment without the settings that change what zebra does. */
export function environment(overrides = {}) {
  const { NO_COLOR, FORCE_COLOR, VISUAL, EDITOR, ...inherited } = process.env;
  return { ...inherited, ...overrides };
}

/** A directory that holds these files until the test ends. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "zebra-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
