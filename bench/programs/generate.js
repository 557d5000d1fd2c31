// Usage: node generate.js MODULE OPTIONS COUNT
// Times the module's `generate` on the seeds 1..COUNT, after a warm-up on as many others.
import { pathToFileURL } from "node:url";

const [path, options, count] = process.argv.slice(2);
const { generate } = await import(pathToFileURL(path).href);

async function batch(firstSeed) {
  const made = [];
  for (let i = 0; i < Number(count); i++) {
    made.push(await generate({ ...JSON.parse(options), seed: firstSeed + i }));
  }
  return made;
}

await batch(1001);
const began = performance.now();
const made = await batch(1);
console.log(JSON.stringify({ ms: (performance.now() - began) / made.length, made }));
