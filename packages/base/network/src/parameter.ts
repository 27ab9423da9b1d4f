import { quantize, type Tensor } from "./tensor.js";
import { type Matrix, type Packed, rowAddress, type Workspace } from "./workspace.js";

/** A matrix that is being learned, with its gradient and Adam's running averages. */
export class Parameter {
  readonly value: Matrix;
  readonly gradient: Matrix;
  readonly #means: Matrix;
  readonly #squares: Matrix;
  readonly #space: Workspace;

  constructor(space: Workspace, rows: number, columns: number, initial: () => number) {
    this.#space = space;
    this.value = space.zeros(rows, columns);
    this.gradient = space.zeros(rows, columns);
    this.#means = space.zeros(rows, columns);
    this.#squares = space.zeros(rows, columns);
    const floats = space.floats(this.value);
    for (let at = 0; at < floats.length; at++) floats[at] = initial();
  }

  /** Adds the gradient of these weights, given that of `input` × weightsᵀ. Both come transposed. */
  learnAsWeights(input: Packed, outGradient: Packed): void {
    this.#space.multiply(outGradient, input, this.gradient);
  }

  learnAsBias({ at, stride, rows, columns }: Matrix): void {
    this.#space.kernels.add(at, stride, this.gradient.at, 0, rows, columns);
  }

  /** Takes a step against the gradient of some rows, or of all, and clears it. */
  update(rate: number, decay: number, first = 0, rows = this.value.rows): void {
    const addresses = [this.value, this.gradient, this.#means, this.#squares].map((part) =>
      rowAddress(part, first),
    );
    this.#space.kernels.adam(...addresses, rows * this.value.columns, rate, decay);
  }

  toTensor(): Tensor {
    return quantize(this.#space.floats(this.value), this.value.rows, this.value.columns);
  }
}
