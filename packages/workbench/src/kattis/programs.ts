import { SetupError } from "@gridsmith/testing";
import type { Text } from "@gridsmith/testing/judge";
import { ending } from "../host/paths.ts";
import type { Protocol } from "../host/runner.ts";
import { languageOf } from "../languages/table.ts";

export interface PackageFile {
  /** With `/` between folders. */
  readonly path: string;
  readonly content: Text;
  readonly executable?: boolean;
}

/** A source file, and the headers or modules beside it that it needs. */
export interface Source {
  readonly name: string;
  readonly content: Text;
  readonly companions: readonly PackageFile[];
}

/** Its language's usual one. An "mjs" has to stay, as it says that the file is a module. */
export function endingOf(name: string): string {
  const given = ending(name).slice(1);
  return given === "mjs" ? given : (languageOf(name)?.extensions[0] ?? given);
}

/** A folder with the `build` and `run` scripts that judges call. `run` gets each program's command. */
function scripted(
  folder: string,
  sources: Readonly<Record<string, Source>>,
  run: (...commands: string[]) => string,
): PackageFile[] {
  const programs = Object.entries(sources).map(([role, source], at, all) => {
    const file = `${role}.${endingOf(source.name)}`;
    const recipe = languageOf(source.name)?.inPackage;
    if (!recipe) throw new SetupError(`a package cannot hold a ${role} such as ${source.name}`);
    const files = [{ path: file, content: source.content }, ...source.companions];
    if ("run" in recipe) return { files, builds: [], command: `${recipe.run} "$here/${file}"` };
    // Every recipe builds a file of this one name.
    const binary = at === all.length - 1 ? "program" : role;
    const builds = [recipe.build(file), ...(binary === role ? [`mv program ${role}`] : [])];
    return { files, builds, command: `"$here/${binary}"` };
  });
  const script = (path: string, body: string) => ({
    path,
    content: `#!/bin/sh\n${body}\n`,
    executable: true,
  });
  // Two programs may share a header.
  const files = new Map(programs.flatMap((each) => each.files).map((file) => [file.path, file]));
  const build = programs.flatMap(({ builds }) => builds).join(" &&\n");
  return [
    ...files.values(),
    script("build", build || "# Nothing to compile."),
    script("run", `here=$(dirname "$0")\n${run(...programs.map(({ command }) => command))}`),
  ].map((each) => ({ ...each, path: `${folder}/${each.path}` }));
}

const TESTLIB_VERDICT = `# A partial score is also the exit code. None but 0 is a verdict here.
grep -q '^partially correct (0)' "$3/judgemessage.txt" && exit 43
grep -q '^partially correct ([0-9]' "$3/judgemessage.txt" && exit 1
case $status in
  0 | 42) exit 42 ;;
  1 | 2 | 4 | 8 | 43) exit 43 ;;
  *) exit 1 ;;
esac`;

const callTestlibChecker = (command: string): string => `
# The judge calls "run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT", and wants exit code 42 or 43.
# The checker takes "INPUT OUTPUT ANSWER", and exits as testlib's do.
output="$3/output.txt"
cat > "$output" || exit 1
${command} "$1" "$output" "$2" > "$3/judgemessage.txt" 2>&1
status=$?
rm -f "$output"
${TESTLIB_VERDICT}`;

const callTestlibInteractor = (interactor: string, checker?: string): string => `
# The judge calls "run INPUT ANSWER FEEDBACK_FOLDER", joins its streams to the program's, and wants exit code 42 or 43.
# The interactor takes "INPUT OUTPUT ANSWER", and exits as testlib's do. A checker then judges OUTPUT.
output="$3/output.txt"
: > "$output" || exit 1
${interactor} "$1" "$output" "$2" 2> "$3/judgemessage.txt"${checker ? ` &&\n  ${checker} "$1" "$output" "$2" > "$3/judgemessage.txt" 2>&1` : ""}
status=$?
rm -f "$output"
# Python exits with code 1 when it crashes, which is no verdict on the program.
grep -q '^Traceback' "$3/judgemessage.txt" && exit 1
${TESTLIB_VERDICT}`;

/** The package's one output validator, if it needs any. No checker follows a Kattis interactor. */
export function outputValidator(
  folder: string,
  { checker, interactor, protocol }: { checker?: Source; interactor?: Source; protocol: Protocol },
): PackageFile[] {
  const judge: Record<string, Source> | undefined = interactor
    ? { interactor }
    : checker && { checker };
  if (!judge) return [];
  if (protocol === "kattis") return scripted(folder, judge, (command) => `exec ${command} "$@"`);
  const call = interactor ? callTestlibInteractor : callTestlibChecker;
  return scripted(folder, { ...judge, ...(checker && { checker }) }, call);
}

const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

const callBothValidators = (command: string, argLists: readonly (readonly string[])[]): string => `
# The input has to pass the validator made from the format, and then the setter's own in one of these calls.
input=$(mktemp) || exit 1
trap 'rm -f "$input"' EXIT
cat > "$input"
passes() {
  "$@" < "$input"
  case $? in 0 | 42) return 0 ;; *) return 1 ;; esac
}
passes python3 "$here/format_validator.py" "$@" || exit 43
${[...new Set(argLists.map((args) => ["passes", command, ...args.map(shellWord), "&& exit 42"].join(" ")))].join("\n")}
exit 43`;

/**
 * One program in any case, since DOMjudge takes no more. A judge gives arguments by folder, and a
 * test may lie in several, so `own` is tried with each list that some test was verified with.
 */
export function inputValidator(
  fromFormat: string,
  own?: Source,
  argLists: readonly (readonly string[])[] = [[]],
): PackageFile[] {
  if (!own) return [{ path: "input_validators/validate.py", content: fromFormat }];
  const companions = [...own.companions, { path: "format_validator.py", content: fromFormat }];
  return scripted("input_validators/validate", { validator: { ...own, companions } }, (command) =>
    callBothValidators(command, argLists),
  );
}
