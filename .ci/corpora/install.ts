// Checks the committed project as a newcomer gets it: a fresh clone, a tarball and a git URL.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const ANSWER = "[c(italian,2),c(spanish,3),c(german,1),c(black,3),c(red,2),c(blue,1)]";
const IMPORTER = `import { solve } from "zebra";
const status: "unique" | "multiple" | "none" | "error" = (await solve("p.prob")).status;
console.log(status);
`;

const scratch = mkdtempSync(join(tmpdir(), "zebra-install-"));
try {
  const clone = join(scratch, "clone");
  run(".", "git", ["clone", "--quiet", ".", clone]);
  const query = "solver('puzzles/three-houses.prob', S), write(S).\n";
  report("npm start on a fresh clone", run(clone, "npm", ["start"], query).includes(ANSWER));

  run(clone, "npm", ["pack"]);
  const tarball = readdirSync(clone).find((name) => name.endsWith(".tgz")) ?? "";
  checkInstalled("npm pack", join(clone, tarball));
  checkInstalled("a git URL", `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function checkInstalled(source: string, spec: string): void {
  const project = mkdtempSync(join(scratch, "project-"));
  const elsewhere = join(project, "some where");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", ["install", spec]);
  mkdirSync(elsewhere);
  copyFileSync("puzzles/three-houses.prob", join(elsewhere, "p.prob"));
  const zebra = (...args: string[]): string =>
    run(elsewhere, join(project, "node_modules/.bin/zebra"), args);
  report(`zebra solve, from ${source}`, zebra("solve", "p.prob").includes("only solution"));
  const goal = "solver('p.prob', S), open('p.prob', read, In), close(In), write(S)";
  report(`zebra -g, from ${source}`, zebra("-g", goal) === ANSWER);

  writeFileSync(join(elsewhere, "use.ts"), IMPORTER);
  const options = ["--strict", "--module", "nodenext", "--target", "es2023", "use.ts"];
  run(elsewhere, resolve("node_modules/.bin/tsc"), options);
  report(`the typed library, from ${source}`, run(elsewhere, "node", ["use.js"]) === "unique\n");
}

function run(cwd: string, command: string, args: readonly string[], input = ""): string {
  return execFileSync(command, args, { cwd, input, encoding: "utf8", stdio: "pipe" });
}

function report(what: string, works: boolean): void {
  console.log(`install: ${what} ${works ? "works" : "FAILS"}`);
  if (!works) process.exitCode = 1;
}
