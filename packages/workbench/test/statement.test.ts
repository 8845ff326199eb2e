import { describe, expect, it } from "vitest";
import { latexStatement } from "../src/kattis/index.ts";

const convert = (text, markup = "markdown") => latexStatement(text, markup, { fallback: "A" });
const body = (text, markup) =>
  convert(text, markup)
    .latex.replace(/^.*\n\n/, "")
    .trim();

describe("Markdown", () => {
  it("takes the title from the first heading, as text", () => {
    expect(convert("# 100% & \\input{x}\n\n## Input\nOne line.")).toMatchObject({
      title: "100% & \\input{x}",
      latex:
        "\\problemname{100\\% \\& \\textbackslash{}input\\{x\\}}\n\n\\section*{Input}\n\nOne line.\n",
      files: [],
    });
  });

  it.each([
    ["$a_1 * b_1 * c$ or a_1", "$a_1 * b_1 * c$ or a\\_1"],
    ["$$$1 \\lt n ≤ 5$$$", "$1 < n \\le  5$"],
    ["Input\n\n10^{5}", "\\section*{Input}\n\n10$^{5}$"],
    ["$$x$$", "\\[x\\]"],
    ["costs $5 or $6", "costs \\$5 or \\$6"],
    ["`#$x$`, **b** and n ≤ 3 &lt; 4", "\\texttt{\\#\\$x\\$}, \\textbf{b} and n $\\le$ 3 < 4"],
    ["- [a]", "\\begin{itemize}\n\\item{} [a]\n\\end{itemize}"],
    ["```\n# .\n--\n```", "\\begin{quote}\n\\texttt{\\#~.}\\\\\n\\texttt{-{}-}\n\\end{quote}"],
    ["a\n\n<!-- the trick is BFS -->", "a"],
  ])("writes %j in LaTeX", (text, latex) => {
    expect(body(text)).toBe(latex);
  });

  it("lists its pictures, and characters that pdflatex lacks", () => {
    expect(convert("![](map.png) é 迷")).toMatchObject({ files: ["map.png"], unprintable: ["迷"] });
  });
});

describe.each(["markdown", "text"])("a formula in %s", (markup) => {
  it.each([
    "$\\input{secret}$",
    "$$\\text{\\include{secret}}$$",
    "$$$\\csname input\\endcsname{secret}$$$",
    "$^^5cinput{secret}$",
    "$\\begin{input}{secret}$",
    "$\\def\\le{>}$",
    "$a\\\\\\input secret$",
    "$\\end{document}$",
  ])("stays text if it is %s", (formula) => {
    const { files, asTyped } = convert(formula, markup);
    expect(body(formula, markup).replace(/\\text(backslash|asciicircum)\{\}/g, "")).not.toMatch(
      /\\[a-z]|\^/,
    );
    expect([files, asTyped]).toEqual([[], [formula]]);
  });

  it.each([
    "$\\left\\lfloor \\frac{n}{2} \\right\\rfloor \\bmod 10^{9}$",
    "$f = \\begin{cases} 1 & \\text{if } x \\in \\{0\\} \\\\ 2 \\end{cases}$",
  ])("stays a formula if it is %s", (formula) => {
    expect(body(formula, markup)).toBe(formula);
  });
});

it("keeps the lines of plain text, and finds its headings", () => {
  expect(body("#.\n.#\n\nInput\n$n$ rows", "text")).toBe(
    "\\#.\\newline\n.\\#\n\n\n\\section*{Input}\n\n$n$ rows",
  );
});

it("leaves LaTeX as it is, but for a preamble and a missing name", () => {
  const named = "\\problemname{Maze}\n\\illustration{.3}{a}{b}\n% \\input{old}\n";
  expect(convert(named, "latex")).toMatchObject({ title: "Maze", latex: named, files: ["a"] });
  const whole = "\\documentclass{article}\\begin{document}Go.\\end{document}";
  expect(convert(whole, "latex").latex).toBe("\\problemname{A}\n\nGo.\n");
});
