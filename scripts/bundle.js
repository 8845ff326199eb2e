import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build } from "esbuild";

export const root = resolve(import.meta.dirname, "..");

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** The options that both programs are bundled with. */
export const PROGRAM = {
  define: { GRIDSMITH_VERSION: JSON.stringify(version) },
  // Bundled CommonJS dependencies still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

const GLOB = /import\.meta\.glob<\w+>\("(\.[\w/]*)\/\*\/([\w.]+)", \{ eager: true.*?\}\)/g;

/** Vite's `import.meta.glob`, as far as the rules and the catalogue use it: one file from each of some folders. */
const folderImports = {
  name: "folder-imports",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]src[\\/](rules[\\/][^\\/]+|catalogue)\.ts$/ }, ({ path }) => {
      const imports = [];
      const source = readFileSync(path, "utf8").replace(GLOB, (_, parent, file) => {
        const entries = readdirSync(join(dirname(path), parent))
          .map((folder) => `${parent}/${folder}/${file}`)
          .filter((found) => existsSync(join(dirname(path), found)))
          .map((found) => `"${found}": found${imports.push(found) - 1}`);
        return `{ ${entries} }`;
      });
      const header = imports.map((found, at) => `import * as found${at} from "${found}";`);
      return { contents: header.join("") + source, loader: "ts" };
    });
  },
};

/** Bundles `options.entryPoints` into dist/NAME, beside the licences of the code that went in. */
export async function bundle(name, options) {
  const outdir = join(root, "dist", name);
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    metafile: true,
    loader: { ".py": "text", ".h": "text" },
    plugins: [folderImports],
    outdir,
    ...options,
  });
  writeFileSync(join(outdir, "LICENSES.txt"), licences(Object.keys(metafile.inputs)));
}

export function licences(inputs) {
  const packages = new Map();
  for (const input of inputs) {
    const match = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input);
    if (match) packages.set(match[1], match[0]);
  }
  const notices = [...packages].sort().flatMap(([name, folder]) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${name}\n\n${readFileSync(join(folder, file), "utf8")}`),
  );
  return notices.join("\n\n");
}
