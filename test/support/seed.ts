import fc from "fast-check";

// Property tests draw the same cases on every run; ZEBRA_SEED draws others.
fc.configureGlobal({ seed: Number(process.env.ZEBRA_SEED ?? 15) });
