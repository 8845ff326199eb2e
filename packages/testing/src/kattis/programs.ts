import type { Text } from "../judge/index.ts";
import { SetupError } from "../setup-error.ts";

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

/** Shell lines for a source file named `file`: `build` runs in its folder, `run` anywhere. */
type Recipe = (file: string) => { build?: string; run: string };

const compiled =
  (compile: (file: string) => string): Recipe =>
  (file) => ({ build: compile(file), run: '"$here/program"' });

const RECIPES: Record<string, Recipe | undefined> = {
  c: compiled((file) => `gcc -O2 -o program ${file} -lm`),
  cpp: compiled((file) => `g++ -O2 -std=gnu++20 -o program ${file} || g++ -O2 -o program ${file}`),
  go: compiled((file) => `go build -o program ${file}`),
  rs: compiled((file) => `rustc -O --edition=2021 -o program ${file}`),
  py: (file) => ({ run: `python3 "$here/${file}"` }),
  js: (file) => ({ run: `node "$here/${file}"` }),
  java: (file) => ({ run: `java "$here/${file}"` }),
};

/** The languages that a Kattis judge is bound to have for a problem's own programs. */
export function isPortable({ name }: Source): boolean {
  return ["c", "cpp", "py"].includes(endingOf(name));
}

const USUAL_ENDINGS: Record<string, string | undefined> = {
  cc: "cpp",
  cxx: "cpp",
  "c++": "cpp",
  py3: "py",
  cjs: "js",
};

export function endingOf(name: string): string {
  const ending = name.slice(name.lastIndexOf(".") + 1);
  return ending === "C" ? "cpp" : (USUAL_ENDINGS[ending.toLowerCase()] ?? ending.toLowerCase());
}

/** A name of the few characters that a package allows. */
export function packageName(name: string): string {
  return (
    name
      .replace(/[^\w-]+/g, "-")
      .replace(/^[-_]+|[-_]+$/g, "")
      .slice(0, 100) || "unnamed"
  );
}

/** A folder with the `build` and `run` scripts that judges call. `run` gets the command to wrap. */
function scripted(
  folder: string,
  role: string,
  source: Source,
  run: (command: string) => string,
): PackageFile[] {
  const ending = endingOf(source.name);
  const recipe = RECIPES[ending]?.(`${role}.${ending}`);
  if (!recipe) throw new SetupError(`a package cannot hold a ${role} such as ${source.name}`);
  const script = (path: string, body: string) => ({
    path,
    content: `#!/bin/sh\n${body}\n`,
    executable: true,
  });
  return [
    { path: `${role}.${ending}`, content: source.content },
    ...source.companions,
    script("build", recipe.build ?? "# Nothing to compile."),
    script("run", `here=$(dirname "$0")\n${run(recipe.run)}`),
  ].map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

const callTestlibChecker = (command: string): string => `
# The judge calls "run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT", and wants exit code 42 or 43.
# The checker takes "INPUT OUTPUT ANSWER", and exits as testlib's do.
output="$3/output.txt"
cat > "$output" || exit 1
${command} "$1" "$output" "$2" > "$3/judgemessage.txt" 2>&1
status=$?
rm -f "$output"
# A partial score is also the exit code. None but 0 is a verdict here.
grep -q '^partially correct (0)' "$3/judgemessage.txt" && exit 43
grep -q '^partially correct ([0-9]' "$3/judgemessage.txt" && exit 1
case $status in
  0 | 42) exit 42 ;;
  1 | 2 | 4 | 8 | 43) exit 43 ;;
  *) exit 1 ;;
esac`;

export function outputValidator(checker: Source, protocol: "testlib" | "kattis"): PackageFile[] {
  const run = protocol === "testlib" ? callTestlibChecker : (line: string) => `exec ${line} "$@"`;
  return scripted("output_validators/checker", "checker", checker, run);
}

const callBothValidators = (command: string): string => `
# The input has to pass the validator made from the format, and then the setter's own.
input=$(mktemp) || exit 1
trap 'rm -f "$input"' EXIT
cat > "$input"
for check in format own; do
  case $check in
    format) python3 "$here/format_validator.py" < "$input" ;;
    own) ${command} < "$input" ;;
  esac
  case $? in
    0 | 42) ;;
    *) exit 43 ;;
  esac
done
exit 42`;

/** One program in any case, since DOMjudge takes no more. */
export function inputValidator(fromFormat: string, own?: Source): PackageFile[] {
  if (!own) return [{ path: "input_validators/validate.py", content: fromFormat }];
  const companions = [...own.companions, { path: "format_validator.py", content: fromFormat }];
  const folder = "input_validators/validate";
  return scripted(folder, "validator", { ...own, companions }, callBothValidators);
}
