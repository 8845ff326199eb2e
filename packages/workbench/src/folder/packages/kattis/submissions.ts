import { oneLine } from "@gridsmith/io";
import { SetupError } from "@gridsmith/testing";
import type { Verdict } from "@gridsmith/testing/judge";
import type { Files } from "../../../host/files.ts";
import { visibleIn } from "../../../host/listing.ts";
import { basename, join } from "../../../host/paths.ts";
import { checked } from "../../details.ts";
import {
  type Demand,
  FOLDER_VERDICTS,
  type SolutionFile,
  type SolutionFolder,
} from "../../folder.ts";
import { NO_SOLUTION } from "../../solutions.ts";
import { PYTHON_2 } from "../programs.ts";
import { DEMAND, readYaml, type StatedDemand, SUBMISSIONS } from "./settings.ts";

const VERDICTS: Record<string, readonly Verdict[]> = {
  AC: ["AC"],
  WA: ["WA", "PE", "OLE"],
  TLE: ["TLE"],
  RTE: ["RE", "MLE"],
};

/** What a folder stands for in `2025-09`. `submissions.yaml` may replace a part of that. */
const DEFAULTS: Partial<Record<string, StatedDemand>> = {
  accepted: { permitted: ["AC"] },
  rejected: { required: ["RTE", "TLE", "WA"] },
  wrong_answer: { permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { permitted: ["AC", "RTE"], required: ["RTE"] },
  brute_force: { permitted: ["AC", "RTE", "TLE"], required: ["RTE", "TLE"] },
};

/** What these values of `use_for_time_limit` stand for. */
const BOUNDS = { lower: { permitted: ["AC", "WA", "RTE"] }, upper: { required: ["TLE"] } };

type Rule = StatedDemand & Pick<Demand, "place">;

/** A pattern with `*` and `{a,b}`, which also matches whatever is under a folder that it matches. */
function patternOf(glob: string, file: string): RegExp {
  const signs: Record<string, string> = { "*": "[^/]*", "{": "(?:", "}": ")", ",": "|", " ": "" };
  const source = glob.replace(/\/$/, "").replace(/\*+|\W/g, ([sign]) => signs[sign] ?? `\\${sign}`);
  try {
    return new RegExp(`^(?:${source})(/|$)`);
  } catch {
    throw new SetupError(oneLine(`${file}: the braces of ${glob} do not match`));
  }
}

/** An entry, and then its parts for single groups of tests. */
function rulesOf(stated: StatedDemand, file: string, place?: Demand["place"]): Rule[] {
  const parts = Object.entries(stated).filter(
    ([key, value]) => key !== "authors" && typeof value === "object" && !Array.isArray(value),
  );
  return [
    { ...stated, place },
    ...parts.flatMap(([name, part]) =>
      rulesOf(checked(DEMAND, part, `${file}: ${name}`), file, {
        name,
        tests: patternOf(name, file),
      }),
    ),
  ];
}

function demandsOf(rule: Rule): Demand[] {
  const { place, permitted, required, score, message, use_for_time_limit: use } = rule;
  const verdicts = (names?: readonly string[]) => names?.flatMap((name) => VERDICTS[name]);
  const demand: Demand = {
    place,
    permitted: verdicts(permitted),
    required: verdicts(required),
    score: typeof score === "number" ? [score, score] : score,
    message,
  };
  return [
    ...((permitted ?? required ?? score ?? message) === undefined ? [] : [demand]),
    ...(typeof use === "string" ? demandsOf({ ...BOUNDS[use], place }) : []),
  ];
}

/** The time limit has to leave room for any run that may not be too slow, unless its rule opts out. */
function isTimed({ permitted, use_for_time_limit: use = true }: Rule): boolean {
  return use === "lower" || (use === true && permitted?.includes("TLE") === false);
}

/** `obstacleTo` tells why a program cannot be run. */
export function readSubmissions(
  files: Files,
  root: string,
  isLegacy: boolean,
  obstacleTo: (path: string) => string | undefined,
): SolutionFile[] {
  const file = join(root, "submissions.yaml");
  const stated = readYaml(files, file, SUBMISSIONS);
  const entries = Object.keys({ ...DEFAULTS, ...stated }).map((glob) => {
    const entry = stated[glob] ?? {};
    const rules = rulesOf({ ...DEFAULTS[glob], ...entry }, file);
    const isRedefined = Object.hasOwn(DEFAULTS, glob) && Boolean(entry.permitted ?? entry.required);
    // In a legacy package, a folder does not forbid other failures beside its own.
    const demands = (isLegacy && !isRedefined ? rulesOf(entry, file) : rules).flatMap(demandsOf);
    const timedOn = rules.filter(isTimed).map(({ place }) => place?.tests ?? /^/);
    // A right solution stays trusted if the file only repeats that.
    const redefines = isRedefined && String(entry.permitted ?? "") !== "AC" ? glob : undefined;
    return { ...entry, pattern: patternOf(glob, file), demands, timedOn, redefines };
  });
  const paths = visibleIn(files, root).flatMap((folder) =>
    visibleIn(files, folder).map((path) => [basename(folder), path]),
  );
  return paths
    .filter(([, path]) => !NO_SOLUTION.test(path))
    .map(([folder, path]): SolutionFile => {
      const name = `${folder}/${basename(path)}`;
      const own = entries.filter(({ pattern }) => pattern.test(name));
      const demands = own.flatMap((entry) => entry.demands);
      const isUsual =
        Object.hasOwn(FOLDER_VERDICTS, folder) &&
        own.every(({ redefines }) => redefines !== folder);
      const entrypoint = own.findLast((entry) => entry.entrypoint)?.entrypoint;
      const start = entrypoint && /\.(py3?|js)$/.test(entrypoint) ? join(path, entrypoint) : path;
      const program = files.stat(path)?.isDirectory() ? start : path;
      const obstacle =
        (own.some(({ language }) => language === "python2") ? PYTHON_2 : obstacleTo(program)) ??
        (isUsual || demands.length > 0 ? undefined : `nothing says what ${folder} should get`);
      const expected = isUsual ? (folder as SolutionFolder) : "stated";
      const timedOn = own.flatMap((entry) => entry.timedOn);
      return { name, path: program, expected, obstacle, demands, timedOn };
    });
}
