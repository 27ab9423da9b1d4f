import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../format.js";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";
import { Scroller } from "../controls/scroller.js";
import { ChooseAgain, ReadAgain } from "./read-again.js";

export function Problems({ library }: { readonly library: Library }): VNode | null {
  const [problems, unfinished] = [library.problems.value, library.unfinished.value];
  const box = useRef<HTMLDivElement>(null);
  const seen = useRef(new WeakSet());
  useLayoutEffect(() => {
    if (problems.some((problem) => !seen.current.has(problem))) {
      box.current?.scrollIntoView({ block: "nearest" });
      box.current?.querySelector(".problems")?.scrollTo({ top: 0 });
    }
    for (const problem of problems) seen.current.add(problem);
  }, [problems]);
  if (problems.length + unfinished.length === 0) return null;
  const unread = problems.filter(({ isUnread }) => isUnread).length;
  const inUse = new Set(
    library.entries.value.flatMap(({ name, documents }) => (documents.length > 0 ? name : [])),
  );
  return (
    <div ref={box} class="file-problems">
      <ErrorNotice>
        <div class="heading">
          <strong>
            {unread > 0 ? `${count(unread, "file")} could not be read` : "Not everything was read"}
          </strong>
          <Button look="quiet" onClick={() => library.dismissProblems()}>
            Dismiss
          </Button>
        </div>
        <Scroller label="Problems" class="problems">
          {unfinished.length > 0 && (
            <p>
              The reading of {count(unfinished.length, "file")} was not finished. Unless another tab is still
              at it, add {unfinished.length > 1 ? "them" : "it"} again: {unfinished.join(", ")}
            </p>
          )}
          {problems.map(({ name, message, isUnread, attempt, columns }) => (
            <div key={isUnread ? name : message}>
              <p>
                {message}
                {isUnread && inUse.has(name) && " Its earlier version stays in use."}
              </p>
              {attempt && <ReadAgain {...{ library, attempt, columns }} />}
              {isUnread && !attempt && <ChooseAgain {...{ library, name }} />}
            </div>
          ))}
        </Scroller>
      </ErrorNotice>
    </div>
  );
}
