import type { TargetedSubmitEvent, VNode } from "preact";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";
import { Scroller } from "../controls/scroller.js";
import { count } from "../format.js";

/** The reader's messages name the command line's flags, so each field shows its flag. */
const FIELDS = [
  { name: "encoding", flag: "--encoding", label: "Encoding", placeholder: "Such as windows-1252" },
  { name: "textField", flag: "--text-field", label: "Text column" },
  { name: "titleField", flag: "--title-field", label: "Title column" },
  { name: "dateField", flag: "--date-field", label: "Date column" },
  {
    name: "dateOrder",
    flag: "--date-order",
    label: "Date order",
    placeholder: "dmy or mdy",
    pattern: "dmy|mdy",
  },
];

export function Problems({ library }: { readonly library: Library }): VNode | null {
  const problems = library.problems.value;
  if (problems.length === 0) return null;
  const unread = problems.filter(({ file }) => file);
  const retry = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const given = [...new FormData(event.currentTarget)].filter(([, value]) => value !== "");
    void library.retry(Object.fromEntries(given));
  };
  return (
    <ErrorNotice>
      <div class="heading">
        <strong>
          {unread.length > 0
            ? `${count(unread.length, "file")} could not be read`
            : "Not everything was read"}
        </strong>
        <Button look="quiet" onClick={() => library.dismissProblems()}>
          Dismiss
        </Button>
      </div>
      <Scroller label="Problems" class="problems">
        {problems.map(({ message }) => (
          <p>{message}</p>
        ))}
      </Scroller>
      {unread.length > 0 && (
        <details
          class="reading-options"
          open={unread.some(({ message }) => FIELDS.some(({ flag }) => message.includes(flag)))}
        >
          <summary>Reading options</summary>
          <form onSubmit={retry}>
            {FIELDS.map(({ flag, label, ...input }) => (
              <label key={flag}>
                {label} <code>{flag}</code>
                <input type="text" autocapitalize="off" spellcheck={false} {...input} />
              </label>
            ))}
            <button type="submit" class="button">
              Read again
            </button>
          </form>
        </details>
      )}
    </ErrorNotice>
  );
}
