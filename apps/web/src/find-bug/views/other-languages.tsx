import type { GivenProblem } from "@gridsmith/workbench/open";
import type { VNode } from "preact";
import { CopyButton } from "../../controls/exports.tsx";
import { download } from "../../state/files.ts";
import type { Program } from "../../state/programs.ts";
import { FOLDER, problemFolder, zipped } from "../problem-folder.ts";

interface OtherLanguagesProps {
  readonly subject: GivenProblem;
  readonly solution: Program;
  readonly reference?: Program;
  readonly checker?: Program;
  readonly open: boolean;
}

export function OtherLanguages({
  subject,
  solution,
  reference,
  checker,
  open,
}: OtherLanguagesProps): VNode {
  const folder = problemFolder(subject, solution, reference, checker);
  const commands = folder.commands.join("\n");
  const hasSolution = solution.source.trim() !== "";
  return (
    <details class="elsewhere" open={open}>
      <summary>C++ and other languages</summary>
      <p class="hint">
        The command line does the same for any language, and runs it as a judge does.{" "}
        {hasSolution ? "Download" : "Paste your program above, then download"} the problem folder,
        unzip it, and run this in it:
      </p>
      <pre>{commands}</pre>
      <div class="actions">
        <button
          type="button"
          aria-disabled={!hasSolution}
          onClick={() =>
            hasSolution && download(`${FOLDER}.zip`, zipped(folder), "application/zip")
          }
        >
          Download the problem folder
        </button>
        <CopyButton label="Copy the command" text={() => commands} />
      </div>
      <p class="hint">
        To get <code>gridsmith</code>, install Node 20.19 or later, run <code>npm pack</code> in a
        clone of its source, and then <code>npm install -g</code> on the file that this makes. It
        uses the compiler that you have
        {folder.commands.length > 1 && ", and for C# that is Mono"}.
      </p>
    </details>
  );
}
