import type { NamedFile } from "../files/gather.js";
import type { FileOptions } from "../files/reader.worker.js";
import { explain, flagsIn } from "../workers/failure.js";

export type Question = "encoding" | "textField" | "titleField" | "dateField" | "dateOrder";

/** The reader's remedies name the command line's flags. Here each becomes a question of the file's form. */
const QUESTIONS: readonly { flag: string; option: Question; remedy: string }[] = [
  { flag: "--encoding", option: "encoding", remedy: "Choose its encoding, or save it as UTF-8." },
  { flag: "--text-field", option: "textField", remedy: "Name the column that holds the text." },
  { flag: "--title-field", option: "titleField", remedy: "Name the column that holds the title." },
  { flag: "--date-field", option: "dateField", remedy: "Name the column that holds the date." },
  { flag: "--date-order", option: "dateOrder", remedy: "Choose the order of its dates." },
];

/** A file to read, and how. */
export interface Attempt {
  /** The name of the entry that it fills. */
  readonly name: string;
  readonly file: NamedFile;
  readonly options: FileOptions;
  /** Every option that its errors have asked for so far. */
  readonly questions: readonly Question[];
}

export interface Problem {
  readonly name: string;
  /** It names the file. */
  readonly message: string;
  /** Set when nothing of the file was read. */
  readonly isUnread?: boolean;
  /** How to try again. A page loses its hold on the file when it is reloaded. */
  readonly attempt?: Attempt;
  /** The file's columns, as far as the error names them. */
  readonly columns?: readonly string[];
}

export function problemOf(attempt: Attempt, error: unknown): Problem {
  const { name, file } = attempt;
  const flags = flagsIn(error);
  const open = QUESTIONS.filter(({ flag }) => flags.includes(flag));
  const asked = open.map(({ option }) => option);
  const message = [explain(error), ...open.map(({ remedy }) => remedy)].join(" ");
  const quoted = asked.some((option) => option.endsWith("Field")) ? String(error).match(/"[^"]+"/g) : [];
  return {
    name,
    message: message.startsWith(file.name) ? message : `${file.name}: ${message}`,
    isUnread: true,
    attempt: { ...attempt, questions: [...new Set([...attempt.questions, ...asked])] },
    columns: quoted?.map((column) => column.slice(1, -1)),
  };
}
