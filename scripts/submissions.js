// Measures `stress` on real submissions, from the statement alone. The method is in docs/performance.md.
//   node scripts/submissions.js FOLDER [--only REGEX] [--keep FOLDER] [-- options of stress]
// FOLDER holds a folder for each problem: a statement, solutions/accepted and solutions/wrong_answer.
// A faulty-lines.json, as in { "wrong.py": [12] }, has the suspects held against its lines.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gridsmith, median, printTable, scratch } from "./bench/measure.js";
import { printSuspects } from "./bench/suspects.js";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, keep: { type: "string" } },
});
const [root, ...stressOptions] = positionals;
if (!root || !existsSync(root)) {
  console.error("usage: submissions.js FOLDER [--only REGEX] [--keep FOLDER] [-- stress options]");
  process.exit(2);
}

function solutionsOf(problem, verdict) {
  const folder = resolve(root, problem, "solutions", verdict);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.map((name) => join(folder, name));
}

function faultyLinesOf(problem, program) {
  const path = join(root, problem, "faulty-lines.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8"))[basename(program)] : undefined;
}

/** One search, in a folder that holds nothing but the statement. */
function stress(problem, reference, program) {
  const name = [problem, basename(dirname(program)), basename(program)].join("-");
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  for (const file of readdirSync(join(root, problem))) {
    if (file.startsWith("statement.")) cpSync(join(root, problem, file), join(cwd, file));
  }
  const faulty = faultyLinesOf(problem, program);
  const args = [
    "stress",
    ".",
    "--json",
    "--no-remember",
    "--reference",
    reference,
    ...(faulty ? [] : ["--locate-time=0"]),
    ...stressOptions,
    "--",
    program,
  ];
  const [node, ...command] = gridsmith(...args);
  const start = performance.now();
  const { stdout, stderr } = spawnSync(node, command, {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  // With no report, the statement could not be read or a program could not be built.
  const result = stdout ? JSON.parse(stdout) : { outcome: "unsure" };
  if (options.keep) {
    mkdirSync(options.keep, { recursive: true });
    writeFileSync(join(options.keep, `${name}.json`), JSON.stringify({ ...result, stderr }));
  }
  const found = result.counterexample ?? result.doubt;
  const isOfReference = ["set-up", "setting"].includes(result.question?.about);
  const isShown = found !== undefined && !isOfReference;
  const isBlamed = result.outcome === "failed" || result.counterexample?.verdict === "FAIL";
  return {
    name,
    seconds,
    outcome: result.outcome,
    isShown,
    isBlamed,
    faulty,
    suspects: result.suspects,
  };
}

const KINDS = {
  wrong: ({ outcome, isShown }) => {
    if (outcome === "passed") return "missed";
    return outcome === "failed" ? "failed" : `unsure, ${isShown ? "with an" : "no"} input`;
  },
  accepted: ({ outcome, isBlamed }) => (isBlamed ? "blamed" : outcome),
};
const COLUMNS = {
  wrong: ["failed", "unsure, with an input", "unsure, no input", "missed"],
  accepted: ["passed", "unsure", "blamed"],
};

const runs = { wrong: [], accepted: [] };
for (const problem of readdirSync(root).sort()) {
  const [reference, second] = solutionsOf(problem, "accepted");
  if (!reference) continue;
  const programs = {
    wrong: solutionsOf(problem, "wrong_answer"),
    accepted: second ? [second] : [],
  };
  for (const [group, files] of Object.entries(programs)) {
    for (const file of files) {
      if (!new RegExp(options.only).test(`${problem} ${group}`)) continue;
      const run = stress(problem, reference, file);
      const kind = KINDS[group](run);
      runs[group].push({ ...run, kind });
      console.error(`${run.name} (${group}): ${kind}, ${run.seconds.toFixed(1)} s`);
    }
  }
}

for (const [group, all] of Object.entries(runs)) {
  if (all.length === 0) continue;
  const counts = COLUMNS[group].map((kind) => [
    kind,
    all.filter((run) => run.kind === kind).length,
  ]);
  const time = `${median(all.map(({ seconds }) => seconds)).toFixed(1)} s`;
  printTable(`${all.length} ${group} programs`, [{ ...Object.fromEntries(counts), median: time }]);
}

const located = runs.wrong.filter(({ outcome, faulty }) => outcome === "failed" && faulty);
for (const ending of new Set(located.map(({ name }) => extname(name)))) {
  const some = located.filter(({ name }) => extname(name) === ending);
  printSuspects(`The faulty line of ${some.length} failed ${ending} programs`, some);
}
