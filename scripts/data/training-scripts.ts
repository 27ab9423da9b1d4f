/**
 * The shipped models that have a script of their own under scripts/, each with its arguments, in the order in which
 * they are trained. All others are in shipped-models.ts, except the parser, which has its own recipe.
 */
export const TRAINING_SCRIPTS: Readonly<Record<string, readonly [script: string, ...args: string[]]>> = {
  statements: ["train-readers.ts", "statements"],
  notices: ["train-readers.ts", "notices"],
  frequencies: ["train-frequencies.ts"],
  gravity: ["train-gravity.ts"],
  relevance: ["train-relevance.ts"],
  figures: ["statements/train.ts", "figures"],
  entailment: ["statements/train.ts", "entailment"],
  kinds: ["train-kinds.ts"],
};
