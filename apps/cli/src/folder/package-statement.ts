import { basename, join, resolve } from "node:path";
import { statementText } from "@gridsmith/infer";
import { cleanText, listed, oneLine } from "@gridsmith/io";
import { latexStatement, type Markup, type PackageFile } from "@gridsmith/testing/kattis";
import { UsageError } from "../system/errors.ts";
import { readWhole, statsOf } from "../system/inputs.ts";
import { warn } from "../system/terminal.ts";
import { ending, type Folder } from "./folder.ts";

/** The one that loses least on its way to LaTeX first. */
const MARKUPS: Record<string, Markup> = {
  ".tex": "latex",
  ".md": "markdown",
  ".txt": "text",
  ".html": "markdown",
  ".htm": "markdown",
};

const ENDINGS_TEX_ADDS = ["", ".pdf", ".png", ".jpg", ".jpeg", ".tex"];

/** The statement as LaTeX, the files that it shows, and a copy that DOMjudge can display. */
export function packageStatement(folder: Folder): { title: string; files: PackageFile[] } {
  const withEnding = (end: string) => folder.statements.find((path) => ending(path) === end);
  const [path] = Object.keys(MARKUPS).flatMap((end) => withEnding(end) ?? []);
  if (!path) {
    const lack = folder.statements[0]
      ? `cannot make LaTeX of ${folder.statements[0]}`
      : "there is no statement";
    const wanted = join(folder.path, "statement.md");
    throw new UsageError(`${lack}: write ${wanted}, or a .tex, .txt or .html one`);
  }
  const source = cleanText(readWhole(path));
  const text = ending(path).startsWith(".htm") ? statementText(source) : source;
  if (text.trim() === "") throw new UsageError(`the statement ${path} is empty`);
  const titles = { given: folder.details.title, fallback: basename(resolve(folder.path)) };
  const { title, latex, files, unprintable, asTyped } = latexStatement(
    text,
    MARKUPS[ending(path)],
    titles,
  );
  if (unprintable.length > 0) {
    warn(
      `${path} has characters that pdflatex may refuse: ${listed(unprintable.slice(0, 8), "and")}`,
    );
  }
  for (const formula of asTyped) {
    warn(
      `${oneLine(formula)} has an unknown command, and is printed as text; a statement.tex may use any`,
    );
  }
  const pdf = withEnding(".pdf");
  return {
    title,
    files: [
      { path: "problem.tex", content: latex },
      pdf
        ? { path: "problem.pdf", content: readWhole(pdf) }
        : { path: "problem.txt", content: text },
      ...files.map((name) => includedFile(folder.path, name)),
    ],
  };
}

function includedFile(folder: string, name: string): PackageFile {
  const path = ENDINGS_TEX_ADDS.map((end) => name.replace(/^\.\//, "") + end).find(
    (candidate) =>
      /^(\w[\w.-]*\/)*\w[\w.-]*$/.test(candidate) && statsOf(join(folder, candidate))?.isFile(),
  );
  if (path) return { path, content: readWhole(join(folder, path)) };
  throw new UsageError(`the statement includes ${name}, which is not a file of ${folder}`);
}
