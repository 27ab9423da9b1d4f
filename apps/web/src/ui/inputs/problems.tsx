import { counted } from "@mas/report";
import type { VNode } from "preact";
import { library } from "../../state/index.js";
import type { Problem } from "../../state/problems.js";
import { Button } from "../controls/button.js";
import { useOnNew } from "../controls/hooks.js";
import { ErrorNotice } from "../controls/notice.js";
import { Scroller } from "../controls/scroller.js";
import { ChooseAgain, ReadAgain } from "./read-again.js";

export function Problems(): VNode | null {
  const [problems, unfinished] = [library.problems.value, library.unfinished.value];
  const box = useOnNew(problems, [], (element) => {
    element.scrollIntoView({ block: "nearest" });
    element.querySelector(".problems")?.scrollTo({ top: 0 });
  });
  if (problems.length + unfinished.length === 0) return null;
  const unread = problems.filter(({ isUnread }) => isUnread).length;
  const title = unread > 0 ? `${counted(unread, "file")} could not be read` : "Not everything was read";
  const inUse = new Set(library.entries.value.flatMap(({ name, documents }) => (documents[0] ? name : [])));
  const itemOf = ({ name, message, isUnread, attempt, columns }: Problem): VNode => (
    <div key={isUnread ? name : message}>
      <p>{isUnread && inUse.has(name) ? `${message} Its earlier version stays in use.` : message}</p>
      {attempt ? <ReadAgain attempt={attempt} columns={columns} /> : isUnread && <ChooseAgain name={name} />}
    </div>
  );
  return (
    <div ref={box} class="file-problems">
      <ErrorNotice>
        <div class="heading">
          <strong>{title}</strong>
          <Button look="quiet" text="Dismiss" onClick={() => library.dismissProblems()} />
        </div>
        <Scroller aria-label="Problems" class="problems">
          {unfinished.length > 0 && (
            <p>
              The reading of {counted(unfinished.length, "file")} was not finished. Unless another tab is
              still at it, add {unfinished.length > 1 ? "them" : "it"} again: {unfinished.join(", ")}
            </p>
          )}
          {problems.map(itemOf)}
        </Scroller>
      </ErrorNotice>
    </div>
  );
}
