import type { TargetedEvent, TargetedSubmitEvent, VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { NamedFile } from "../../files/gather.js";
import { library } from "../../state/index.js";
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

/** One file's form. It gains a field for each thing that the file turns out to need, and keeps the answers. */
export function ReadAgain({ attempt, columns }: { attempt: Attempt; columns?: readonly string[] }): VNode {
  const { name, questions } = attempt;
  const columnList = useId();
  const alike = library.problems.value
    .flatMap((problem) => problem.attempt ?? [])
    .filter((other) => questions.length > 0 && `${other.questions}` === `${questions}`);
  const retry = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (library.reading.value) return;
    const given = [...new FormData(event.currentTarget)].map(([field, value]) => [field, value || undefined]);
    void library.retry(event.submitter?.matches(".all") ? alike : [attempt], Object.fromEntries(given));
  };
  return (
    <form class="read-again" aria-label={`Read ${name} again`} onSubmit={retry}>
      {questions.map((question) => (
        <Answer key={question} name={question} given={attempt.options[question]} list={columnList} />
      ))}
      <datalist id={columnList}>
        {columns?.map((column) => (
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
      <ChooseAgain name={name} />
    </form>
  );
}

export function ChooseAgain({ name }: { name: string }): VNode {
  const replace = (files: NamedFile[]): void => void library.replace(name, files);
  return <Picker text="Choose it again" label={`Choose it again: ${name}`} onPick={replace} />;
}

function Answer({ name, given = "", list }: { name: Question; given?: string; list: string }): VNode {
  const { label, values } = FIELDS[name];
  const [value, setValue] = useState(given);
  useLayoutEffect(() => setValue(given), [given]);
  const onInput = (event: TargetedEvent<HTMLInputElement | HTMLSelectElement>): void =>
    setValue(event.currentTarget.value);
  const field = { id: useId(), name, value, onInput };
  const options = Object.entries(values ?? {}).map(([key, text]) => <option value={key}>{text}</option>);
  return (
    <div>
      <label for={field.id}>{label}</label>
      {values && <select {...field}>{options}</select>}
      {!values && <input type="text" list={list} autocapitalize="off" spellcheck={false} {...field} />}
    </div>
  );
}
