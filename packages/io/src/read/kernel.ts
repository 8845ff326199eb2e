import { KERNEL } from "../../generated/kernel.ts";
import { type Scanner, WINDOW } from "./scanner.ts";

interface Kernel {
  packRows(...args: number[]): number;
  mapRows(...args: number[]): number;
  numberRows(...args: number[]): number;
}

// Node and browsers both have this, but the language's own typings do not.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

// The kernel's memory: a copy of the window, some slack, a table or limits, and then the results.
// Numbers of one digit take the most room: two bytes in, eight out.
const TABLE = WINDOW + 64;
const LIMIT_BYTES = 24;
export const MOST_LIMITS = 32;
const PACKED = TABLE + MOST_LIMITS * LIMIT_BYTES;
const PAGE = 65536;

function startKernel() {
  try {
    // Made at its full size: growing it would detach a buffer, after which V8 checks for that on
    // every access to any typed array in the program.
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((PACKED + 4 * WINDOW + 64) / PAGE),
    });
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(KERNEL), {
      env: { memory },
    });
    return { kernel: exports, buffer: memory.buffer };
  } catch (error) {
    // V8 reserves 10 GiB of addresses for any memory, which `ulimit -v` may forbid. Then no row
    // counts as clean, and the byte loop reads them all.
    if (!(error instanceof RangeError)) throw error;
    const none = () => 0;
    return {
      kernel: { packRows: none, mapRows: none, numberRows: none } as Kernel,
      buffer: new ArrayBuffer(PACKED),
    };
  }
}

const { kernel, buffer } = startKernel();
const kernelText = new Uint8Array(buffer);
const kernelFields = new DataView(buffer);
const kernelNumbers = new Float64Array(buffer, PACKED);
const kernelWords = new Int32Array(buffer, PACKED);

/** Whose window the kernel holds. Each is copied in once, however many cases it has. */
const loaded: { scanner?: Scanner; fills: number } = { scanner: undefined, fills: 0 };

function load(scanner: Scanner): void {
  kernelText.set(scanner.bytes.subarray(0, scanner.end));
  kernelText.fill(0, scanner.end, scanner.end + 2);
  loaded.scanner = scanner;
  loaded.fills = scanner.fills;
}

/** Below this, a loop is quicker than making the view that a bulk copy needs. */
const FEW_WORDS = 12;

/**
 * Turns the clean rows that are next in the scanner's window, up to `rows` of them, into bits at
 * `words[at]`, and says how many there were. A clean row is `cols` > 0 of the two symbols and a
 * line end. The scanner does not move, and whatever stopped the packing is the caller's to read.
 */
export function packRows(
  scanner: Scanner,
  rows: number,
  cols: number,
  symbols: number,
  words: Int32Array,
  at: number,
): number {
  if (loaded.scanner !== scanner || loaded.fills !== scanner.fills) load(scanner);
  const length = scanner.rowLength(cols);
  const end = Math.min(scanner.end, scanner.at + rows * length);
  const packed = kernel.packRows(scanner.at, end, PACKED, cols, symbols, length);
  const count = packed * ((cols + 31) >> 5);
  if (count > FEW_WORDS) words.set(kernelWords.subarray(0, count), at);
  else for (let word = 0; word < count; word++) words[at + word] = kernelWords[word];
  return packed;
}

/** As `packRows`, into a byte a cell by the table `values`. The next call overwrites the result. */
export function mapRows(
  scanner: Scanner,
  rows: number,
  cols: number,
  values: Int8Array,
): Uint8Array {
  if (loaded.scanner !== scanner || loaded.fills !== scanner.fills) load(scanner);
  kernelText.set(values, TABLE);
  const length = scanner.rowLength(cols);
  const end = Math.min(scanner.end, scanner.at + rows * length);
  return kernelText.subarray(
    PACKED,
    PACKED + cols * kernel.mapRows(scanner.at, end, PACKED, cols, TABLE, length),
  );
}

/** What a column's numbers keep to: a range, and the values so many columns back, if not 0. */
export interface ColumnLimit {
  readonly min: number;
  readonly max: number;
  readonly notBelow: number;
  readonly notAbove: number;
}

/**
 * Passes the clean lines of `cols` > 0 numbers that are next in the window, up to `rows` of them,
 * and gives their numbers, which the next call overwrites. One limit serves for all the columns.
 */
export function numberRows(
  scanner: Scanner,
  rows: number,
  cols: number,
  limits: readonly ColumnLimit[],
): Float64Array {
  if (loaded.scanner !== scanner || loaded.fills !== scanner.fills) load(scanner);
  for (const [index, { min, max, notBelow, notAbove }] of limits.entries()) {
    const at = TABLE + index * LIMIT_BYTES;
    kernelFields.setFloat64(at, min, true);
    kernelFields.setFloat64(at + 8, max, true);
    kernelFields.setUint32(at + 16, 8 * notBelow, true);
    kernelFields.setUint32(at + 20, 8 * notAbove, true);
  }
  const step = limits.length > 1 ? LIMIT_BYTES : 0;
  const count = kernel.numberRows(
    scanner.at,
    scanner.end,
    PACKED,
    Math.min(rows, WINDOW),
    cols,
    TABLE,
    step,
    Number(!scanner.strict),
  );
  if (count > 0) scanner.passLines(count, kernelFields.getUint32(TABLE - 4, true));
  return kernelNumbers.subarray(0, count * cols);
}
