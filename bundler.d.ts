// What Vite gives the page and the tests, and scripts/bundle.js gives everything else.

/** A file as text. */
declare module "*?raw" {
  const text: string;
  export default text;
}

interface ImportMeta {
  /** The modules whose paths match, by path. */
  glob<Module>(pattern: string, options: { eager: true; query?: "?raw" }): Record<string, Module>;
}
