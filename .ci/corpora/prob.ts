// Solves the published and the ladder puzzles through solver/2 in the built executable.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

type Positions = Record<string, number>;

const SHARED = "../shared";

const results = [checkRecorded("prob"), checkRecorded("ladder"), checkGrids()];
process.exitCode = results.every(Boolean) ? 0 : 1;

function checkRecorded(folder: string): boolean {
  const directory = `${SHARED}/${folder}`;
  const answers: Record<string, Positions> = JSON.parse(
    readFileSync(`${directory}/answers.json`, "utf8"),
  );
  const files = readdirSync(directory).filter((file) => file.endsWith(".prob"));
  const found = solveAll(files.map((file) => `'${directory}/${file}'`));
  const right = files.filter(
    (file, at) => found[at].length === 1 && isSame(found[at][0], answers[file]),
  );
  return summarise(folder, files, right, "give their recorded answer and no other");
}

/** These have no recorded answer, so the solution is checked against the files' own simple rules. */
function checkGrids(): boolean {
  const directory = `${SHARED}/grid`;
  const names = readdirSync(directory).flatMap(
    (file) => /^(.*)\.rules\.txt$/.exec(file)?.[1] ?? [],
  );
  const path = (name: string, part: string): string => `${directory}/${name}.${part}.txt`;
  const found = solveAll(
    names.map((name) => `grid('${path(name, "features")}', '${path(name, "rules")}')`),
  );
  const right = names.filter(
    (name, at) =>
      found[at].length === 1 && obeys(found[at][0], readFileSync(path(name, "rules"), "utf8")),
  );
  return summarise("grid", names, right, "have one solution, which obeys their rules");
}

/** Every solution of each puzzle. */
function solveAll(puzzles: readonly string[]): Positions[][] {
  const goal = `forall(member(File, [${puzzles.join(", ")}]),
    ( forall(solver(File, S), (forall(member(c(I, P), S), format("~w ~w;", [I, P])), write(/))), nl ))`;
  const { stdout, stderr } = spawnSync(process.execPath, ["dist/zebra.cjs", "-g", goal], {
    encoding: "utf8",
    timeout: 300_000,
  });
  process.stderr.write(stderr);
  const lines = stdout.split("\n");
  return puzzles.map((_, at) => (lines[at] ?? "").split("/").slice(0, -1).map(positionsIn));
}

function positionsIn(text: string): Positions {
  const placements = [...text.matchAll(/([^;]+) (\d+);/g)];
  return Object.fromEntries(placements.map(([, item, position]) => [item, Number(position)]));
}

function isSame(found: Positions, recorded: Positions = {}): boolean {
  const items = Object.keys(found);
  return (
    items.length === Object.keys(recorded).length &&
    items.every((item) => found[item] === recorded[item])
  );
}

function obeys(positions: Positions, text: string): boolean {
  const rules = [...text.replace(/;.*/g, "").matchAll(/\(([\w-]+) \(?([\w -]+?)\)? (t|nil)\)/g)];
  const isMet = ([, subject, others, truth]: string[]): boolean =>
    others.split(" ").some((item) => positions[item] === positions[subject]) === (truth === "t");
  return rules.length > 0 && rules.every(isMet);
}

function summarise(
  folder: string,
  all: readonly string[],
  right: readonly string[],
  claim: string,
): boolean {
  const missed = all.filter((name) => !right.includes(name));
  console.log(
    `${folder}: ${right.length} of ${all.length} ${claim}${missed.map((name) => `; not ${name}`).join("")}`,
  );
  return all.length > 0 && missed.length === 0;
}
