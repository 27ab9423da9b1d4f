/** One line of an editor's answer. */
export interface Line {
  /** The number of a sentence in the brief. */
  readonly number: number;
  readonly text: string;
  readonly startsParagraph: boolean;
}

export interface Answer {
  readonly lines: readonly Line[];
  /** Text among the lines that has no number. */
  readonly strays: readonly string[];
}

/** "[12] …", as the brief asks, or a chat model's habits: "12. …", "- **[12]** …", "1. [12] …". */
const NUMBERED = /^[\s*•>-]*(?:(?:\d+[.)][\s*]+)?\[(\d+)\]|(\d+)[.:)](?=[\s*]))[*:]*\s*(.*)$/;
/** Some servers leave a reasoning model's thoughts in its answer. The opening mark may be part of the prompt. */
const START_OF_THOUGHTS = /<think>|\[THINK\]/;
const END_OF_THOUGHTS = /<\/think>|\[\/THINK\]/;

/** What comes before the first numbered line or after the last, such as a greeting, is not part of the summary. */
export function readAnswer(answer: string): Answer {
  const [said] = (answer.split(END_OF_THOUGHTS).at(-1) as string).split(START_OF_THOUGHTS);
  const rows = said.split(/\r\n?|\n/).map((row) => row.trim());
  const isNumbered = (row: string): boolean => NUMBERED.test(row);
  const body = rows.slice(Math.max(0, rows.findIndex(isNumbered)), rows.findLastIndex(isNumbered) + 1);
  // A blank line after every line is only a way of spacing them.
  const hasParagraphs = body.some((row, at) => row !== "" && Boolean(body[at - 1]));
  const lines = body.flatMap((row, at) => {
    const [, bracketed, bare, text] = NUMBERED.exec(row) ?? [];
    if (text === undefined) return [];
    return [
      { number: Number(bracketed ?? bare), text, startsParagraph: hasParagraphs && body[at - 1] === "" },
    ];
  });
  return { lines, strays: body.filter((row) => row !== "" && !isNumbered(row)) };
}
