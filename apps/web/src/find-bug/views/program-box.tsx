import type { VNode } from "preact";
import { FileButton } from "../../controls/file-button.tsx";
import { readForBox } from "../../state/files.ts";
import type { PageLanguage, Program } from "../../state/programs.ts";
import { CodeEditor, type Mark } from "../code-editor.tsx";
import { compiledLanguageOf, PAGE_LANGUAGES, pageLanguageOf } from "../languages.ts";

const MOST_SOURCE_BYTES: number = 1 << 18;

interface ProgramBoxProps {
  readonly name: "Solution" | "Reference" | "Checker";
  readonly placeholder: string;
  readonly program: Program;
  readonly marks: readonly Mark[];
  onChange(program: Program): void;
}

export function ProgramBox({ name, program, onChange, ...rest }: ProgramBoxProps): VNode {
  /** The language follows the text, but one that was chosen stays until the text shows another. */
  function edit(source: string): void {
    const shown = pageLanguageOf(source);
    const language = shown && shown !== pageLanguageOf(program.source) ? shown : program.language;
    onChange({ language, source });
  }
  const compiled = compiledLanguageOf(program.source);
  const open = (file: File) => readForBox(file, MOST_SOURCE_BYTES, edit);
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  }
  return (
    <div class="program" onDropCapture={drop}>
      <div class="toolbar">
        <h2>{name}</h2>
        <div class="actions">
          <select
            aria-label={`${name} language`}
            value={compiled ? compiled.extensions[0] : program.language}
            disabled={compiled !== undefined || name === "Checker"}
            onChange={({ currentTarget }) =>
              onChange({ ...program, language: currentTarget.value as PageLanguage })
            }
          >
            {Object.entries(PAGE_LANGUAGES).map(([language, { name }]) => (
              <option key={language} value={language}>
                {name}
              </option>
            ))}
            {compiled && <option value={compiled.extensions[0]}>{compiled.name}</option>}
          </select>
          <FileButton what={name.toLowerCase()} onFile={open} />
        </div>
      </div>
      <CodeEditor
        label={name}
        language={program.language}
        value={program.source}
        onChange={edit}
        {...rest}
      />
    </div>
  );
}
