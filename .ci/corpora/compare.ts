// Runs `zebra compare` on the published puzzles. With ZEBRA_ORIGINAL set to the solver/main.pl of a
// copy of fpg1503/Generic-Zebra-Solver (branch dev), it also compares them with that program.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const DIRECTORY = "../shared/prob";

const files = readdirSync(DIRECTORY)
  .filter((file) => file.endsWith(".prob"))
  .map((file) => `${DIRECTORY}/${file}`);

check("their compiled programs", []);
const { ZEBRA_ORIGINAL } = process.env;
if (ZEBRA_ORIGINAL) check("the original", ["--program", ZEBRA_ORIGINAL]);

function check(peer: string, options: readonly string[]): void {
  const args = ["dist/zebra.cjs", "compare", "--json", ...options, ...files];
  const { stdout } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  const reports = stdout.split("\n").flatMap((line) => (line === "" ? [] : JSON.parse(line)));
  const agreed = reports.filter(({ status, swi }) => status === "agree" && swi.answers.length > 0);
  console.log(`compare: ${agreed.length} of ${files.length} agree with ${peer} in SWI-Prolog`);
  for (const report of reports.filter((one) => !agreed.includes(one))) {
    console.log(`  ${report.file}: ${report.status} ${report.differences ?? ""}`);
  }
  if (agreed.length < files.length || files.length === 0) process.exitCode = 1;
}
