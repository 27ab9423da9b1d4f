import { type Classifier, meanOf, type Reading, trainClassifier } from "@mas/experts";
import type { Kind } from "@mas/tree";
import { candidatesOf } from "./lines.js";
import { type KindModel, weighTerms } from "./model.js";
import { statementsOf } from "./statements.js";
import { describeTerms, termsOf } from "./terms.js";

type Text = Pick<Reading, "documents" | "sentences">;

export interface Example extends Text {
  readonly id: string;
  readonly references: readonly Text[];
  /** By sentence id, 0 for a sentence that has no place in a summary, 1 for one that would serve and 2 for one of the best. */
  readonly grades: readonly (number | undefined)[];
}

function trainTerms(examples: readonly Example[], kind: Kind): Classifier {
  const rows = examples.flatMap((example) => {
    const statements = statementsOf(example, kind);
    const terms = termsOf(statements);
    const told = example.references.map(
      (each) => new Set(termsOf(statementsOf(each, "news")).map(({ key }) => key)),
    );
    return describeTerms(terms, statements).map((row, at) => ({
      ...row,
      group: example.id,
      target: meanOf(told, (keys) => keys.has(terms[at].key)),
    }));
  });
  return trainClassifier(rows, "terms");
}

export function train(examples: readonly Example[], kind: Kind): KindModel {
  const terms = trainTerms(examples, kind);
  const rows = examples.flatMap((example) => {
    const statements = statementsOf(example, kind);
    return candidatesOf(statements, weighTerms(statements, terms), Infinity).flatMap((row) => {
      const grade = example.grades[row.statement.sentence.id];
      return grade === undefined ? [] : [{ ...row, group: example.id, target: grade / 2 }];
    });
  });
  return { terms, lines: trainClassifier(rows, "graded sentences") };
}
