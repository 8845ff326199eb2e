// Builds the three typed entry points of the root package.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { bundle, root } from "./bundle.js";

const entry = (name) => join(root, "packages", name, "src/public.ts");
await bundle("library", {
  entryPoints: { gridsmith: entry("workbench"), engine: entry("engine"), io: entry("io") },
  platform: "neutral",
});

execSync("tsc --project packages", { cwd: root, stdio: "inherit" });

// Workspace packages do not exist where gridsmith is installed: point at their files instead.
const types = join(root, "dist/library/types");
for (const file of readdirSync(types, { recursive: true })) {
  if (!file.endsWith(".d.ts")) continue;
  const path = join(types, file);
  const text = readFileSync(path, "utf8")
    .replace(/"@gridsmith\/(\w+)(\/[\w-]+)?"/g, (_, name, part = "") => {
      const target = relative(dirname(path), join(types, name, "src", part, "index.ts"));
      return `"${target.replaceAll("\\", "/")}"`;
    })
    .replace(/(from "\.[^"]*)\.ts"/g, '$1.js"');
  writeFileSync(path, text);
}
