// The docs' own examples hold the public surface: each is run against the build, as it is printed.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CLI, example, folderWith, root, startServer } from "../../scripts/test-support.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const has = (program) => !spawnSync(program, ["--version"]).error;

function blocksOf(page, languages) {
  const fenced = new RegExp(`^\`\`\`(?:${languages})\n(.*?)^\`\`\`$`, "gms");
  const blocks = [...read(page).matchAll(fenced)].map(([, text]) => text);
  if (blocks.length === 0) throw new Error(`${page} has no ${languages} block`);
  return blocks;
}

/** A user's project, with gridsmith installed. */
function projectWith(files) {
  const folder = folderWith({ "package.json": '{ "type": "module" }', ...files });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(root, join(folder, "node_modules/gridsmith"), "junction");
  return folder;
}

function run(program, args, cwd) {
  const env = { ...process.env, no_proxy: "*", NO_COLOR: "1" };
  return spawnSync(program, args, { cwd, env, input: "", encoding: "utf8", timeout: 55_000 });
}

describe("code", () => {
  const programs = ["library", "engine"].flatMap((page) =>
    blocksOf(`docs/${page}.md`, "js|ts").map((code, at) => [`${page}-${at + 1}`, code]),
  );
  programs.push(["consumer", read(".ci/consumer.ts")]);
  const readsInput = ([, code]) => code.includes("readFileSync(0)");

  it("passes tsc --strict", () => {
    const files = Object.fromEntries(programs.map(([name, code]) => [`${name}.ts`, code]));
    const args = [
      join(root, "node_modules/typescript/bin/tsc"),
      ..."--noEmit --strict --module nodenext --target es2022 --types node".split(" "),
      ...["--typeRoots", join(root, "node_modules/@types"), ...Object.keys(files)],
    ];
    expect(run(process.execPath, args, projectWith(files))).toMatchObject({
      stdout: "",
      status: 0,
    });
  });

  it.each(programs.filter((program) => !readsInput(program)))(
    "%s gives what it shows",
    (_, code) => {
      const asserting = code.replace(/^(\S.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
      expect(asserting).not.toContain("// =>");
      const source = `import assert from "node:assert/strict";\n${asserting}`;
      const cwd = projectWith({ "main.js": transformSync(source, { loader: "ts" }).code });
      expect(run(process.execPath, ["main.js"], cwd)).toMatchObject({ stderr: "", status: 0 });
    },
  );

  it("that reads an input is the file that the commands run", () => {
    expect(programs.filter(readsInput).map(([, code]) => code)).toEqual(
      ["maze.js", "islands.js"].map((name) => read(`examples/${name}`)),
    );
  });
});

describe.each([
  ["README.md", "python3"],
  ["docs/library.md", "bash"],
  ["docs/api.md", "curl"],
])("the commands of %s", (page, needed) => {
  const commands = blocksOf(page, "console")
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((text) => /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(text).slice(1));
  let server;
  beforeAll(async () => {
    if (needed === "curl") server = await startServer("--log-level=silent");
  });
  afterAll(() => server?.stop());

  it.runIf(has("bash") && has(needed)).each(commands)("%s", (command, shown) => {
    const cwd = projectWith({});
    cpSync(example(""), join(cwd, "examples"), { recursive: true });
    // Whoever has tried the README's command has left this behind.
    rmSync(join(cwd, "examples/robot/problem.format"), { force: true });
    const line = command
      .replace("npm start -s --", 'node "$0"')
      // What is found in the usual time hangs on how busy the machine is.
      .replace(" stress ", " stress --locate-time 40 ")
      .replaceAll("http://127.0.0.1:8080", server?.url);
    const { stdout } = run("bash", ["-c", `exec 2>&1; ${line}`, CLI], cwd);
    const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pieces = shown
      .trimEnd()
      .split(/^\.\.\.$\n?/m)
      .map((piece) => literal(piece).replace(/passed \d+ cases/, "passed \\d+ cases"));
    expect(stdout.trimEnd()).toMatch(new RegExp(`^${pieces.join("[^]*")}$`));
  });
});
