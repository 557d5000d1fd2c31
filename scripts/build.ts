// Bundles the executable and the library into dist/.
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build, type Plugin } from "esbuild";

/** Puts the parsed Prolog library in the bundle, in place of the module that parses it. */
const snapshotPlugin: Plugin = {
  name: "snapshot",
  setup({ onLoad }) {
    onLoad({ filter: /runtime[\\/]library[\\/]snapshot\.ts$/ }, async ({ path }) => {
      const { snapshot } = await import(pathToFileURL(path).href);
      const json = JSON.stringify(snapshot);
      return { contents: `export const snapshot = JSON.parse(${JSON.stringify(json)});` };
    });
  },
};

/** Node starts a CommonJS file sooner than a module. */
const COMMON_JS: BuildOptions = {
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: {
    js: '"use strict";\nconst bundleUrl = require("node:url").pathToFileURL(__filename).href;',
  },
};

mkdirSync("dist", { recursive: true });
if (existsSync("src/index.ts"))
  publish("index.js", await bundle("src/index.ts", { format: "esm" }));
if (existsSync("src/shell/author/worker.ts")) {
  publish("worker.cjs", await bundle("src/shell/author/worker.ts", COMMON_JS));
}
publish("swipl.cjs", await bundle("src/shell/compare/wasm.ts", COMMON_JS));
publish("zebra.cjs", `#!/usr/bin/env node\n${await bundle("src/shell/main.ts", COMMON_JS)}`, 0o755);

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [snapshotPlugin],
    ...options,
    write: false,
  }).catch(() => process.exit(1));
  return outputFiles[0].text;
}

/** By renaming, so that neither a running zebra nor another build sees half a file. */
function publish(name: string, contents: string, mode = 0o644): void {
  const draft = `dist/${name}.${process.pid}.tmp`;
  writeFileSync(draft, contents, { mode });
  renameSync(draft, `dist/${name}`);
}
