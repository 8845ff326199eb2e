import { defineConfig } from "vite";
import {
  comparisonsFirst,
  gzippedAssets,
  licenceFile,
  notationPage,
  plainReadersFirst,
} from "./vite-plugins.js";

const licences = licenceFile();

export default defineConfig({
  // Relative addresses, so that the built files work under any path of any static host.
  base: "./",
  plugins: [
    comparisonsFirst(),
    plainReadersFirst(),
    gzippedAssets(),
    notationPage(),
    licences.collect,
    licences.write,
  ],
  worker: { format: "es", plugins: () => [licences.collect] },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    modulePreload: false,
    // What the first screen needs comes in one request.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] } },
    },
    // The first to have light-dark(), which the cells' colours need untouched.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
});
