import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { limitsOf } from "@gridsmith/workbench/host";
import { describe, expect, it, vi } from "vitest";
import { folderWith } from "../../../scripts/test-support.js";
import { prepareSolution } from "../src/programs/judges.ts";
import { inFolder, isLinux, lacks, runFile, withProgram } from "./running.ts";

const printing = (expression) => `extern "C" int printf(const char *, ...);
  int main() { printf("%d", (int)(${expression})); }`;

// Each program recurses a million calls deep, and says whether it is told that it runs on a judge.
describe.each([
  [
    "fill.cpp",
    "g++",
    `#include <cstdio>
    int fill(int n) { volatile char pad[64] = {1}; return n ? fill(n - 1) + pad[0] : 0; }
    int main() {
    #ifdef ONLINE_JUDGE
      printf("%d true", fill(1000000));
    #endif
    }`,
  ],
  [
    "fill.py",
    "pypy3",
    `import os, sys
sys.setrecursionlimit(10**7)
def fill(n): return fill(n - 1) + 1 if n else 0
print(fill(10**5) * 10, str("ONLINE_JUDGE" in os.environ).lower())`,
  ],
  [
    "fill.js",
    process.execPath,
    `const fill = (n) => (n ? fill(n - 1) + 1 : 0);
    console.log(fill(1e6) + " " + ("ONLINE_JUDGE" in process.env));`,
  ],
  [
    "a fill.java",
    "javac",
    `\ufeff// class Decoy
    class Util { }
    public class Sol {
      class In { }
      static int fill(int n) { return n == 0 ? 0 : fill(n - 1) + 1; }
      public static void main(String[] a) {
        System.out.println(fill(4000000) / 4 + " " + System.getProperty("ONLINE_JUDGE"));
      }
    }`,
  ],
  [
    "fill.rs",
    "rustc",
    `fn fill(n: u32) -> u32 {
      let pad = [1u8; 64];
      if n == 0 { 0 } else { fill(n - 1) + unsafe { std::ptr::read_volatile(&pad) }[0] as u32 }
    }
    fn main() { println!("{} {}", fill(1000000), cfg!(ONLINE_JUDGE)); }`,
  ],
])("%s", (name, tool, code) => {
  it.skipIf(!isLinux || lacks(tool))("gets a judge's stack and its flag", async () => {
    expect(await runFile({ [name]: code }, { python: "pypy3" })).toMatchObject({
      status: 0,
      output: "1000000 true",
    });
  });
});

it.skipIf(lacks("javac"))("says when Java needs more stack than Kattis gives", async () => {
  const code = `public class A {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] a) { System.out.println(down(new java.util.Scanner(System.in).nextInt())); }
  }`;
  await withProgram({ "A.java": code }, {}, async (run) => {
    expect(await run("9000", { fresh: true })).toMatchObject({ output: "9000", notes: [] });
    expect(await run("6000000", { fresh: true })).toMatchObject({
      output: "6000000",
      notes: [expect.stringContaining("needs over 64 MiB of stack")],
    });
  });
});

it.skipIf(lacks("javac"))(
  "gives no verdict on reflection that only an older Java allows",
  async () => {
    const code = `public class A {
    public static void main(String[] a) throws Exception {
      String.class.getDeclaredField("value").setAccessible(true);
      System.out.println("open");
    }
  }`;
    const option = "--add-opens=java.base/java.lang=ALL-UNNAMED";
    await expect(runFile({ "A.java": code })).rejects.toThrow(`JDK_JAVA_OPTIONS=${option}`);
    vi.stubEnv("JDK_JAVA_OPTIONS", option);
    expect(await runFile({ "A.java": code })).toMatchObject({ output: "open" });
  },
);

describe.skipIf(lacks("g++"))("C++", () => {
  it("leaves the user's input.txt and output.txt alone", async () => {
    const code = `#include <cstdio>
      int main() {
      #ifndef ONLINE_JUDGE
        freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);
      #endif
        if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
        fclose(fopen("output.txt", "w"));
        putchar(getchar());
      }`;
    const files = { "a.cpp": code, "input.txt": "stale", "output.txt": "mine" };
    await withProgram(files, {}, async (run) => {
      expect((await run("7")).output).toBe("7");
      expect(readFileSync("output.txt", "utf8")).toBe("mine");
    });
  });

  it("falls back to an older standard, and says so", async () => {
    const code = `#include <iostream>
      char g[9][9];
      int main() { std::cin >> (g[0] + 1); std::cout << g[0][2]; }`;
    expect(await runFile({ "a.cpp": code }, {}, "xyz")).toMatchObject({
      output: "y",
      notes: ["a.cpp does not compile as C++20, so it was built as C++17"],
    });
  });

  it("shows a mistake as the usual standard sees it", async () => {
    await expect(runFile({ "a.cpp": "int main() { return x; }" })).rejects.toThrow(
      /^a\.cpp does not compile:\n.*not declared|undeclared/s,
    );
  });

  it.each(["sol.cc", "sol.cxx", "sol.c++", "SOL.CPP"])("compiles %s", async (name) => {
    expect((await runFile({ [name]: printing("__cplusplus > 201703") })).output).toBe("1");
  });

  it("rebuilds when CXX, CXXFLAGS, --cflags or a header changes, and only then", async () => {
    const files = {
      "a.cpp": `#include "my lib.h"\n${printing("__cplusplus / 100 + A + B + C")}`,
      "my lib.h": "#define C 0",
      "counting.sh": 'case "$*" in *" -E") ;; *) echo >> builds ;; esac; exec g++ "$@"',
    };
    await inFolder(files, async (workspace) => {
      const build = async (standard, a, b) => {
        vi.stubEnv("CXX", `sh counting.sh -std=c++${standard}`);
        vi.stubEnv("CXXFLAGS", `-DA=${a}`);
        const run = await prepareSolution(workspace, ["a.cpp"], limitsOf({}, {}), {
          cflags: `-O0 -DB=${b}`,
        });
        return [Number((await run("", { fresh: true })).output), readFileSync("builds").length];
      };
      // A file that is no older than its build is not trusted.
      const written = Math.max(...Object.keys(files).map((name) => statSync(name).ctimeMs));
      await expect.poll(Date.now).toBeGreaterThan(written);
      expect(await build(17, 0, 0)).toEqual([2017, 1]);
      expect(await build(17, 0, 0)).toEqual([2017, 1]);
      expect(await build(14, 0, 0)).toEqual([2014, 2]);
      expect(await build(17, 1, 0)).toEqual([2018, 3]);
      expect(await build(17, 0, 2)).toEqual([2019, 4]);
      writeFileSync("my lib.h", "#define C 5");
      expect(await build(17, 0, 0)).toEqual([2022, 5]);
    });
  });

  it.each([
    ["a header of a second source changes", "n.c", "n.h"],
    ["a header appears for __has_include", "n.c", "optional.h"],
    ["a header hides another", "n.c -I near -I far", "near/n.h"],
  ])("rebuilds when %s", async (_, cflags, header) => {
    const files = {
      "a.c": `#include <stdio.h>
        #if __has_include("optional.h")
        #include "optional.h"
        #else
        extern int n;
        #define N n
        #endif
        int main() { printf("%d", N); }`,
      "n.c": '#include "n.h"\nint n = N;',
      [cflags.includes("far") ? "far/n.h" : "n.h"]: "#define N 1",
      "near/other.h": "",
    };
    await inFolder({ ...files, "last.c": "int last;" }, async (workspace) => {
      const output = async () => {
        const run = await prepareSolution(workspace, ["a.c"], limitsOf({}, {}), {
          cflags: `${cflags} last.c`,
        });
        return String((await run("", { fresh: true })).output);
      };
      // The first build may be too soon after its files to be kept.
      expect([await output(), await output()]).toEqual(["1", "1"]);
      writeFileSync(header, "#define N 2");
      expect(await output()).toBe("2");
    });
  });

  it("precompiles the opening headers, and means the same with them", async () => {
    const cache = folderWith();
    vi.stubEnv("XDG_CACHE_HOME", cache);
    const sets = () =>
      readdirSync(cache, { recursive: true }).filter((name) => name.endsWith(".gch"));
    const main = (n) => `int main() { assert(${n} < 4); return ${n}; }`;
    const status = async (code) => (await runFile({ "a.cpp": code })).status;
    for (const n of [1, 2, 3]) {
      expect(sets()).toEqual([]);
      expect(await status(`#include <cassert>\n${main(n)}`)).toBe(n);
    }
    const made = join(cache, sets()[0]);
    expect(await status(`#define NDEBUG\n#include <cassert>\n${main(5)}`)).toBe(5);
    await expect(runFile({ "a.cpp": "#include <cassert>\nint main() { x; }" })).rejects.toThrow(
      /a\.cpp:2/,
    );
    // One that was cut short is not used.
    truncateSync(made, 2000);
    expect(await status(`#include <cassert>\n${main(0)}`)).toBe(0);
  });

  it("works where the cache cannot be written", async () => {
    vi.stubEnv("XDG_CACHE_HOME", process.execPath);
    expect((await runFile({ "a.cpp": printing(4) })).output).toBe("4");
  });

  it.skipIf(!isLinux)("with --sanitize, names the fault and its line", async () => {
    const code = `#include <cstdio>
      #include <vector>
      int main() {
        int n; scanf("%d", &n); std::vector<int> v(2); int *leaked = new int[2]();
        if (n == 1) n = v[n + 1];
        if (n == 2) n = leaked[n];
        if (n == 3) n *= 1 << 30;
        printf("%d", n);
      }`;
    await withProgram({ "a.cpp": code }, { sanitize: true, memoryLimit: 8 }, async (run) => {
      expect(await run("0")).toMatchObject({ status: 0, output: "0" });
      expect((await run("0")).failure).toBeUndefined();
      expect((await run("1")).failure.reason).toMatch(/a\.cpp:5: .*out-of-bounds index 2/);
      expect((await run("2")).failure.reason).toMatch(/a\.cpp:6: .*(heap-buffer|insufficient)/);
      expect((await run("3")).failure.reason).toMatch(/a\.cpp:7: signed integer overflow/);
    });
  });
});

describe.skipIf(lacks("python3"))("Python", () => {
  it("starts each run in an empty folder, and finds the modules beside the source", async () => {
    const code = `import os, helper\nprint(os.listdir("."), helper.N)\nopen("input.txt", "w")`;
    await withProgram({ "a.py": code, "helper.py": "N = 3", "input.txt": "" }, {}, async (run) => {
      for (let turn = 0; turn < 3; turn++) expect((await run()).output).toBe("[] 3");
      expect(readdirSync(".").sort()).toEqual(["a.py", "helper.py", "input.txt"]);
    });
  });

  it("recognises Python 2, by its syntax or by its names", async () => {
    await expect(runFile({ "a.py": 'print "NO"' })).rejects.toThrow(/SyntaxError.*like Python 2/s);
    await expect(runFile({ "a.py": "print(1" })).rejects.not.toThrow(/Python 2/);
    const { failure } = await runFile({ "a.py": "print(raw_input())" });
    expect(failure.reason).toMatch(/raw_input.*like Python 2/);
  });

  it("says so when the answer went to a file", async () => {
    const { notes } = await runFile({ "a.py": 'print(1, file=open("output.txt", "w"))' });
    expect(notes).toEqual(["a.py wrote to output.txt, but only standard output is judged"]);
  });
});

it("runs a command in the user's folder", async () => {
  expect((await runFile({ mine: "here" }, { words: ["cat", "mine"] })).output).toBe("here");
});
