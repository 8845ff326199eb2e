import { DEFAULT_SEED } from "@gridsmith/testing/generate";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Mark } from "./code-editor.tsx";
import { LANGUAGES, needsCompiler } from "./languages.ts";
import type { FindBugProps, Program } from "./props.ts";
import type { Role } from "./search/search.worker.ts";
import type { Report, Task } from "./search/session.ts";
import { start, stateOf, stop } from "./search/state.ts";
import { OtherLanguages } from "./views/other-languages.tsx";
import { ProgramBox } from "./views/program-box.tsx";
import { ProgressBar } from "./views/progress-bar.tsx";
import { ReportView } from "./views/report.tsx";
import "./find-bug.css";

const EMPTY: Program = { language: "python", source: "" };
const BUDGET = { seed: DEFAULT_SEED, shrinkTime: 15 };

const PLACEHOLDERS: Record<Role, string> = {
  solution: "Paste the program that fails",
  reference: "Paste a right one, however slow",
};

export function FindBug(props: FindBugProps): VNode {
  const { subject, programs = { solution: EMPTY, reference: EMPTY }, input } = props;
  const state = stateOf(subject);
  const report = state.report.value;
  const busy = useComputed(() => state.progress.value !== undefined).value;
  const roles: Role[] = "id" in subject ? ["solution"] : ["solution", "reference"];
  const { solution } = programs;
  const reference =
    roles.includes("reference") && programs.reference.source.trim()
      ? programs.reference
      : undefined;
  const compiled = roles.some((role) => needsCompiler(programs[role].source));
  const ready = solution.source.trim() !== "" && !compiled && !busy;
  const run = (changes: Partial<Task> = {}) =>
    ready && start({ subject, solution, reference, ...BUDGET, ...changes });

  const results = useRef<HTMLDivElement>(null);
  const shown = useRef(report);
  useEffect(() => {
    if (report && report !== shown.current) results.current?.scrollIntoView({ block: "nearest" });
  }, [report]);

  const isUnsupported = !compiled && report?.fault?.kind === "unsupported";
  const asked = report && [report.task.subject, report.task.solution, report.task.reference];
  return (
    <div class="find-bug stack">
      <div class="programs">
        {roles.map((role) => (
          <ProgramBox
            key={role}
            name={role === "solution" ? "Solution" : "Reference"}
            placeholder={PLACEHOLDERS[role]}
            program={programs[role]}
            marks={marksOf(report, role, programs[role])}
            onChange={(program) => props.onPrograms({ ...programs, [role]: program })}
          />
        ))}
      </div>
      <div class="stack" ref={results}>
        <div class="actions">
          <button
            type="button"
            class="primary"
            aria-disabled={!ready && !busy}
            onClick={() => (busy ? stop() : run())}
          >
            {busy ? "Stop" : "Find my bug"}
          </button>
          {!busy && (
            <button
              type="button"
              aria-disabled={!ready || !input}
              onClick={() => input && run({ input, shrinkTime: 0 })}
            >
              Run on the board's input
            </button>
          )}
          <ProgressBar of={state.progress} />
        </div>
        {compiled && (
          <p class="message warn" role="status">
            Only Python and JavaScript run in the page. For this language, use the command below.
          </p>
        )}
        {report ? (
          <ReportView
            report={report}
            outdated={JSON.stringify(asked) !== JSON.stringify([subject, solution, reference])}
            onInput={props.onInput}
            onAgain={run}
          />
        ) : (
          <p class="hint">
            Your program is tried on many inputs, and the first that it gets wrong is shrunk until
            it is easy to read. It runs in this browser, and is sent nowhere.
          </p>
        )}
      </div>
      <OtherLanguages
        subject={subject}
        reference={reference && !needsCompiler(reference.source) ? reference : undefined}
        extension={isUnsupported ? LANGUAGES[solution.language].extension : "cpp"}
        open={compiled || isUnsupported}
      />
    </div>
  );
}

function marksOf(report: Report | undefined, role: Role, { source }: Program): Mark[] {
  const fault = report?.fault;
  if (!fault?.line || fault.role !== role || report?.task[role]?.source !== source) return [];
  const { line, column, kind, message } = fault;
  const isError = kind === "syntax" || kind === "crash";
  return [
    { line, column, kind: isError ? "error" : "highlight", message: isError ? message : undefined },
  ];
}
