import { isTimeWord, isWeekday, type PronounKind, perWord, pronounKind, type Word } from "@mas/text";

/** What a token is, wherever it stands. */
export interface Traits {
  readonly spelling: Word;
  readonly lower: string;
  readonly isName: boolean;
  readonly isNumber: boolean;
  readonly isWeekday: boolean;
  readonly pronoun: PronounKind | undefined;
}

export function traitReader(): (spelling: Word) => Traits {
  return perWord((spelling) => {
    const { text, isStop } = spelling;
    return {
      spelling,
      lower: text.toLowerCase(),
      isName: !isStop && /^\p{Lu}/u.test(text) && !isTimeWord(text),
      isNumber: /^\p{N}/u.test(text),
      isWeekday: isWeekday(text),
      pronoun: pronounKind(text),
    };
  });
}
