import { useSignal } from "@preact/signals";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import type { FileOptions } from "../../files/client.js";
import type { Library } from "../../state/library.js";
import type { Attempt, Question } from "../../state/problems.js";
import { Picker } from "./picker.js";

interface Field {
  readonly label: string;
  /** What each value is called. Without them, the answer is the name of a column. */
  readonly values?: Readonly<Record<string, string>>;
}

/** The empty value is the reader's default, so a file that was mended meanwhile is read as it is. */
const FIELDS: Readonly<Record<Question, Field>> = {
  encoding: {
    label: "Encoding",
    values: {
      "": "UTF-8",
      "windows-1252": "ANSI (windows-1252)",
      "utf-16le": "Unicode (UTF-16 LE)",
      "utf-16be": "Unicode (UTF-16 BE)",
      macintosh: "Mac Roman",
      "windows-1250": "Central European (windows-1250)",
      "windows-1251": "Cyrillic (windows-1251)",
      gb18030: "Chinese (GB18030)",
      shift_jis: "Japanese (Shift JIS)",
    },
  },
  textField: { label: "Text column" },
  titleField: { label: "Title column" },
  dateField: { label: "Date column" },
  dateOrder: { label: "Date order", values: { "": "Not chosen", dmy: "Day first", mdy: "Month first" } },
};

interface Props {
  readonly library: Library;
  readonly attempt: Attempt;
  readonly columns?: readonly string[];
}

/** One file's form. It gains a field for each thing that the file turns out to need, and keeps the answers. */
export function ReadAgain({ library, attempt, columns = [] }: Props): VNode {
  const { name, questions } = attempt;
  const columnList = useId();
  const alike = library.problems.value.flatMap((problem) =>
    questions.length > 0 && `${problem.attempt?.questions}` === `${questions}` ? (problem.attempt ?? []) : [],
  );
  const retry = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (library.reading.value) return;
    const given = [...new FormData(event.currentTarget)].map(([option, value]) => [
      option,
      value || undefined,
    ]);
    void library.retry(
      event.submitter?.matches(".all") ? alike : [attempt],
      Object.fromEntries(given) as FileOptions,
    );
  };
  return (
    <form class="read-again" aria-label={`Read ${name} again`} onSubmit={retry}>
      {questions.map((question) => (
        <Answer key={question} question={question} given={attempt.options[question]} list={columnList} />
      ))}
      <datalist id={columnList}>
        {columns.map((column) => (
          <option value={column} />
        ))}
      </datalist>
      <button type="submit" class="button">
        Read again
      </button>
      {alike.length > 1 && (
        <button type="submit" class="button all">
          Read all {alike.length} this way
        </button>
      )}
      <ChooseAgain library={library} name={name} />
    </form>
  );
}

export function ChooseAgain({ library, name }: { readonly library: Library; readonly name: string }): VNode {
  return (
    <Picker
      text="Choose it again"
      label={`Choose it again: ${name}`}
      onPick={(files) => library.replace(name, files)}
    />
  );
}

interface AnswerProps {
  readonly question: Question;
  readonly given: string | undefined;
  readonly list: string;
}

function Answer({ question, given = "", list }: AnswerProps): VNode {
  const { label, values } = FIELDS[question];
  const id = useId();
  const answer = useSignal(given);
  useLayoutEffect(() => {
    answer.value = given;
  }, [given]);
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    answer.value = currentTarget.value;
  };
  const field = { id, name: question, value: answer.value, onInput };
  return (
    <div>
      <label for={id}>{label}</label>
      {values ? (
        <select {...field}>
          {Object.entries(values).map(([value, text]) => (
            <option value={value}>{text}</option>
          ))}
        </select>
      ) : (
        <input type="text" list={list} autocapitalize="off" spellcheck={false} {...field} />
      )}
    </div>
  );
}
