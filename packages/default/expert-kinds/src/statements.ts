import type { Reading } from "@mas/experts";
import { wordTableOf } from "@mas/text";
import { type Document, isWordlike, type Kind, type RawSentence, type Turn } from "@mas/tree";
import { fillersIn } from "./speech.js";

/** A sentence in its place in a document. */
export interface Statement {
  readonly sentence: RawSentence;
  readonly document: Document;
  readonly turn?: Turn;
  /** For each token, whether it is left out of print. */
  readonly fillers: readonly boolean[];
  /** Its words, less the fillers. */
  readonly words: readonly Word[];
  /** How far through the input it stands, and through its document, from 0 to 1. */
  readonly inInput: number;
  readonly inDocument: number;
}

export interface Word {
  readonly token: number;
  /** In lower case. */
  readonly text: string;
  readonly stem: string;
  readonly isContent: boolean;
}

export function statementsOf(
  { sentences, documents }: Pick<Reading, "sentences" | "documents">,
  kind: Kind,
): Statement[] {
  const byId = new Map(documents.map((document) => [document.id, document]));
  const table = wordTableOf({ sentences });
  const lasts = new Map(sentences.map(({ document, index }) => [document, index]));
  return sentences.map((sentence) => {
    const { tokens, start, id, index } = sentence;
    const document = byId.get(sentence.document) as Document;
    const fillers = kind === "meeting" || kind === "captions" ? fillersIn(sentence) : tokens.map(() => false);
    const words = table.wordsIn(sentence).flatMap(({ text, stem, isStop }, token) => {
      const isPrinted = !fillers[token] && isWordlike(text);
      return isPrinted ? [{ token, text: text.toLowerCase(), stem, isContent: !isStop }] : [];
    });
    const turn = document.turns?.findLast((turn) => turn.start <= start);
    const [inInput, inDocument] = [id / sentences.length, index / (lasts.get(document.id) || 1)];
    return { sentence, document, turn, fillers, words, inInput, inDocument };
  });
}

/** Code, addresses, formulas and tables are made of these. */
export function symbolShare({ text }: RawSentence): number {
  return (text.match(/[^\p{L}\p{N}\p{Sc}\s.,'’`%-]|(?<=\. ?)\./gu)?.length ?? 0) / text.length;
}
