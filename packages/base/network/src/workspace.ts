import { fromBase64 } from "./base64.js";
import { KERNELS } from "./kernels.generated.js";

/** Floats in a workspace's memory. `at` is in bytes; `stride` is the floats from one row to the next. */
export interface Matrix {
  readonly at: number;
  readonly rows: number;
  readonly columns: number;
  readonly stride: number;
}

/** A matrix rounded to 16-bit integers and laid out for `multiply`. */
export interface Packed {
  readonly at: number;
  readonly scales: number;
  readonly rows: number;
  readonly columns: number;
}

type KernelName =
  | "adam"
  | "add"
  | "addMultiple"
  | "dropOut"
  | "lstm"
  | "lstmStepBack"
  | "multiply"
  | "pack"
  | "pool"
  | "scoreSpans"
  | "spanChances"
  | "spanVector"
  | "spanVectorBack"
  | "transpose";

/** The functions of assembly/, where their parameters are described. */
interface Kernels extends Record<KernelName, (...parameters: number[]) => void> {
  readonly memory: WebAssembly.Memory;
  bestSplits(...parameters: number[]): number;
}

const PAGE_BYTES = 65_536;
/** The kernels keep tables of their own at the start of the memory. */
const RESERVED_BYTES = 4096;

let compiled: WebAssembly.Module | undefined;

/** The kernels work on rows whose length is a multiple of 8. */
export function padded(length: number): number {
  return Math.ceil(length / 8) * 8;
}

export function rowAddress(matrix: Matrix, row: number): number {
  return matrix.at + row * matrix.stride * 4;
}

export function sliceRows({ at, columns, stride }: Matrix, first: number, rows: number): Matrix {
  return { at: at + first * stride * 4, rows, columns, stride };
}

export function sliceColumns({ at, rows, stride }: Matrix, first: number, columns: number): Matrix {
  return { at: at + first * 4, rows, columns, stride };
}

/** The WebAssembly SIMD kernels with their memory, which is handed out as a stack. */
export class Workspace {
  readonly kernels: Kernels;
  #top = RESERVED_BYTES;
  /** A view of all the memory. Asking WebAssembly for its buffer each time is slow. */
  #heap = new Float32Array();

  constructor() {
    compiled ??= new WebAssembly.Module(fromBase64(KERNELS));
    this.kernels = new WebAssembly.Instance(compiled).exports as unknown as Kernels;
  }

  /** Frees whatever `work` allocates. */
  scoped<Result>(work: () => Result): Result {
    const top = this.#top;
    try {
      return work();
    } finally {
      this.#top = top;
    }
  }

  zeros(rows: number, columns: number): Matrix {
    const at = this.#allocate(rows * columns * 4);
    this.#heap.fill(0, at / 4, at / 4 + rows * columns);
    return { at, rows, columns, stride: columns };
  }

  /** A view of a matrix of whole rows. The next allocation may detach it. */
  floats({ at, rows, columns }: Matrix): Float32Array {
    return this.#heap.subarray(at / 4, at / 4 + rows * columns);
  }

  pack({ at: source, rows, columns, stride }: Matrix): Packed {
    const at = this.#allocate(padded(rows) * columns * 2);
    const scales = this.#allocate(rows * 4);
    this.kernels.pack(source, rows, columns, stride, at, scales);
    return { at, scales, rows, columns };
  }

  packTransposed({ at, rows, columns, stride }: Matrix): Packed {
    const transposed = this.zeros(columns, padded(rows));
    this.kernels.transpose(at, rows, columns, stride, transposed.at, transposed.stride);
    return this.pack(transposed);
  }

  /** out += a × bᵀ */
  multiply(a: Packed, b: Packed, out: Matrix): void {
    this.kernels.multiply(a.at, a.scales, a.rows, b.at, b.scales, b.rows, a.columns, out.at, out.stride);
  }

  /** input × weightsᵀ + bias */
  affine(input: Packed, weights: Packed, bias: Matrix): Matrix {
    const out = this.zeros(input.rows, weights.rows);
    this.kernels.add(bias.at, 0, out.at, out.stride, out.rows, out.columns);
    this.multiply(input, weights, out);
    return out;
  }

  #allocate(bytes: number): number {
    const at = this.#top;
    this.#top += Math.ceil(bytes / 64) * 64;
    const missing = this.#top - this.#heap.byteLength;
    if (missing > 0) {
      this.kernels.memory.grow(Math.ceil(missing / PAGE_BYTES) + 32);
      this.#heap = new Float32Array(this.kernels.memory.buffer);
    }
    return at;
  }
}
