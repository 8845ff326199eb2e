/** What a Java source has to be called, and the class to start. */
export function javaNames(text: string): { file: string; mainClass: string } {
  const code = text.replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?\*\//g, " ");
  let [depth, outer, main] = [0, "Main", "Main"];
  let publicClass: string | undefined;
  for (const [token, isPublic, name] of code.matchAll(
    /[{}]|\bvoid\s+main\b|(public\s+(?:final\s+)?)?\bclass\s+(\w+)/g,
  )) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (!name) main = outer;
    else if (depth === 0) [outer, publicClass] = [name, isPublic ? name : publicClass];
  }
  const scope = /^\s*package\s+([\w.]+)\s*;/m.exec(code)?.[1];
  return { file: `${publicClass ?? main}.java`, mainClass: scope ? `${scope}.${main}` : main };
}
