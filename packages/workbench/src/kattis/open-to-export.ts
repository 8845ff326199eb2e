import { listed, oneLine, toText } from "@gridsmith/io";
import { type Problem, SetupError } from "@gridsmith/testing";
import type { Details } from "../folder/folder.ts";
import { confined } from "../folder/packages/confined.ts";
import type { Host } from "../host/files.ts";
import { join } from "../host/paths.ts";
import { languageOf } from "../languages/table.ts";
import { JUDGE_MACRO } from "../open/judge-macro.ts";
import { openFolder } from "../open/open-folder.ts";
import type { ProblemArgs } from "../open/opened.ts";
import { type SettersProblem, solutionsOf } from "../setting/prepare-jury.ts";
import { type PackageStatement, packageStatement } from "./package-statement.ts";
import type { Source } from "./programs.ts";
import { readSource } from "./read-source.ts";
import { requirePackable } from "./sections.ts";
import type { PackedSolution } from "./submissions.ts";
import { KATTIS_VERSIONS, type KattisVersion } from "./versions.ts";

export interface ExportArgs extends ProblemArgs {
  /** The default is "legacy". */
  readonly kattisVersion?: KattisVersion;
}

/** A problem with all that goes into its package, but for what running it will show. */
export interface Exportable extends SettersProblem<Problem> {
  readonly details: Details;
  readonly version: KattisVersion;
  readonly statement: PackageStatement;
  readonly programs: {
    readonly checker?: Source;
    readonly interactor?: Source;
    readonly validator?: Source;
    readonly submissions: readonly Omit<PackedSolution, "folder">[];
  };
}

/** Throws whatever can be found missing without running anything. */
export async function openToExport(host: Host, given: ExportArgs): Promise<Exportable> {
  const { kattisVersion: version = "legacy" } = given;
  if (!KATTIS_VERSIONS.includes(version)) {
    throw new SetupError(
      `the version of the Kattis format must be ${listed(KATTIS_VERSIONS, "or")}`,
    );
  }
  const { problem, args, tests, groups, folder } = await openFolder(host, given);
  if (folder.package?.layout === "Kattis") {
    throw new SetupError(`${oneLine(folder.path)} is a Kattis package already`);
  }
  if (args.checkerArgs?.length) {
    throw new SetupError(
      "cannot export a checker that asks for Polygon's --group or --testset, as the package would not pass them; --checker names another",
    );
  }
  // What a package's statement or programs include has to lie in it too.
  const inFolder = folder.package ? { ...host, files: confined(host.files, folder.path) } : host;
  const statement = packageStatement(inFolder, folder);
  const solutions = solutionsOf(host.files, folder, args).filter(({ obstacle }) => !obstacle);
  if (solutions[0].expected !== "accepted") {
    const accepted = join(folder.path, "solutions", "accepted");
    throw new SetupError(`there is no accepted solution: put one in ${accepted}`);
  }
  if (!problem) {
    throw new SetupError(`there is no .format file to make the validator from: "infer" writes one`);
  }
  const { settings, doubts } = problem.format;
  if (settings.answers === "many" && (args.checker ?? args.interactor) === undefined) {
    throw new SetupError(
      'the format says "answers: many", so the package needs a checker.*, or an output block with all its rules',
    );
  }
  if (doubts.guessed.length + doubts.unstated.length > 0) {
    host.onWarning(
      `the validator is made from ${folder.formatFile}, which has guessed or unstated lines`,
    );
  }
  requirePackable(version, groups ?? [], tests);
  const hasPoints = Boolean(groups?.length || problem.format.subtasks);
  if (statement.tellsOfSubtasks !== hasPoints) {
    host.onWarning(
      hasPoints
        ? "the package has subtasks, and the statement does not seem to tell of them"
        : 'the statement tells of subtasks, but the format has none, so the package is pass or fail; add lines such as "subtask small: 20 points"',
    );
  }
  const [checker, interactor, validator] = (["checker", "interactor", "validator"] as const).map(
    (role) => {
      const path = args[role];
      return path === undefined ? undefined : readSource(given[role] ? host : inFolder, path);
    },
  );
  const submissions = solutions
    .filter(({ expected }) => expected !== "reference")
    .map(({ path }) => {
      const source = readSource(inFolder, path);
      return {
        ...source,
        fixedName: languageOf(path)?.fixedName?.(toText(source.content)),
      };
    });
  const programs = { checker, interactor, validator, submissions };
  const withoutJudgeMacro = warnOfJudgeMacro(host, [
    checker,
    interactor,
    validator,
    ...submissions,
  ]);
  const { details } = folder;
  return {
    problem,
    args: { ...args, withoutJudgeMacro },
    tests,
    groups,
    solutions,
    details,
    version,
    statement,
    programs,
  };
}

/** Whether any program could behave otherwise under problemtools, which does not define the macro. */
function warnOfJudgeMacro(host: Host, programs: readonly (Source | undefined)[]): boolean {
  const users = programs.flatMap((program) =>
    program &&
    [program, ...program.companions].some(({ content }) => JUDGE_MACRO.test(toText(content)))
      ? oneLine(program.name)
      : [],
  );
  if (users.length === 0) return false;
  host.onWarning(
    `problemtools does not define ONLINE_JUDGE, so ${listed(users, "and")} must work without it`,
  );
  return true;
}
