// Usage: node generate.js MODULE OPTIONS MS
// Runs the module's `generate` on one seed after another, for two spells of MS of processor time.
import { pathToFileURL } from "node:url";

const LEAST_PUZZLES = 3;

const [path, options, ms] = process.argv.slice(2);
const { generate } = await import(pathToFileURL(path).href);

/** Of all threads, so that compiling and collecting garbage count as they would on one core. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const samples = [];
let seed = 0;

async function spell() {
  const began = cpuMs();
  let count = 0;
  for (; count < LEAST_PUZZLES || cpuMs() - began < Number(ms); count++) {
    const { puzzle } = await generate({ ...JSON.parse(options), seed: ++seed });
    if (count < LEAST_PUZZLES) samples.push(puzzle);
  }
  return (cpuMs() - began) / count;
}

console.log(JSON.stringify({ cold: await spell(), warm: await spell(), samples }));
