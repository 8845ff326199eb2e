import {
  codeIn,
  expectText,
  expectValue,
  inBrowser,
  it,
  linkWith,
  openPage,
  paste,
  soon,
  withInput,
} from "./browser.ts";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

inBrowser("typing at the end of a line that shows an error", () => {
  it("keeps the line break in a format", async () => {
    const format = (most) => `K\nS[K] of "S."\n1 <= K <= ${most}\ncount(S, "S") = 1\n`;
    const { page, field } = await openPage(
      linkWith("own", { format: format(""), input: "1\nS\n" }),
    );
    await field("Format").locator(".cm-line.mark-error").waitFor();
    await field("Format").focus();
    await press(page, "Control+Home", "ArrowDown", "ArrowDown", "End", ..."5000");
    await soon(() => codeIn(field("Format"))).toBe(format(5000));

    await press(page, "+");
    await field("Format").locator(".cm-line[data-message*=expected]").waitFor();
    await press(page, "ArrowDown", "Home", "Space", "Backspace", "ArrowUp", "End", "1");
    await soon(() => codeIn(field("Format"))).toBe(format("5000+1"));
  });

  it("keeps the line break in a program", async () => {
    const source = (value) => `console.log(1);\nconsole.log(nothing${value}\n);\n`;
    const programs = {
      solution: { language: "javascript", source: source("") },
      reference: { language: "javascript", source: "" },
    };
    const { page, field, button, tab } = await openPage(
      linkWith("mine-hints", { input: "1 1\n.\n", programs }),
    );
    await tab("Find my bug");
    await button("Run on the board's input").click();
    await field("Solution").locator(".cm-line.mark-error").waitFor();
    await field("Solution").focus();
    await press(page, "Control+Home", "ArrowDown", "End", ..."123");
    await soon(() => codeIn(field("Solution"))).toBe(source(123));
  });
});

inBrowser("Ctrl+Z in a text box", () => {
  it("takes back a stroke, and then a paste", async () => {
    const { page, input, cell } = await withInput("mine-hints", "1 2\n..\n");
    await input.focus();
    await press(page, "Control+End", "ArrowLeft", "Backspace", "#");
    await paste(input, "2 1\n.\n.\n");
    await cell(0).click();
    await expectValue(input).toBe("2 1\n#\n.\n");
    await input.focus();
    for (const text of ["2 1\n.\n.\n", "1 2\n.#\n"]) {
      await press(page, "Control+Z");
      await expectValue(input).toBe(text);
    }
    await press(page, "Control+Shift+Z");
    await expectValue(input).toBe("2 1\n.\n.\n");
  });

  it("takes back a dropped output, and leaves the caret where the text changed", async () => {
    const { page, field, tab, drop } = await withInput("mine-hints", "1 2\n..\n");
    const output = field("Your output");
    await tab("Check my output");
    await paste(output, "1\n");
    await drop(output, "a.out", "00\n");
    await expectValue(output).toBe("00\n");
    await press(page, "Control+Z");
    await expectValue(output).toBe("1\n");
    await press(page, "2");
    await expectValue(output).toBe("12\n");
  });

  it("does not mix what was typed into a statement from a file", async () => {
    const { page, field, button, drop } = await openPage();
    const statement = field("Statement");
    await button("Paste your own").click();
    await statement.focus();
    await press(page, ..."old");
    await paste(statement, "typed");
    await drop(statement, "a.txt", "opened");
    await expectValue(statement).toBe("opened");
    await statement.focus();
    await press(page, "Control+Z", "End", "!");
    await expectValue(statement).toBe("opened!");
  });
});

inBrowser("a grid of numbers", () => {
  it("starts a new number after Undo, and in another case", async () => {
    const { page, input, cell, field, button } = await withInput(
      "watersheds",
      "2\n1 2\n1 2\n1 2\n3 4\n",
    );
    await cell(0).click();
    await press(page, "5", "Control+Z", "3");
    await expectValue(input).toBe("2\n1 2\n3 2\n1 2\n3 4\n");
    // As a touch does, this leaves the focus on the board.
    await button("Next case").dispatchEvent("click");
    await expectText(field("Input board")).toBe("34");
    await press(page, "7", "8");
    await expectValue(input).toBe("2\n1 2\n3 2\n1 2\n78 4\n");
  });
});
