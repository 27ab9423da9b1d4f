import type { Document } from "@mas/tree";
import { useComputed, useSignal } from "@preact/signals";
import { ChevronRight, X } from "lucide-preact";
import type { VNode } from "preact";
import { count, originOf } from "../../format.js";
import type { Library } from "../../state/library.js";
import { type Group, grouped, isGroup } from "../../trace/groups.js";
import { Button } from "../controls/button.js";

const PAGE = 50;

export function DocumentList({ library }: { readonly library: Library }): VNode {
  const members = useComputed(() => grouped(library.entries.value));
  return <Members library={library} label="Documents" members={members.value} />;
}

interface MembersProps {
  readonly library: Library;
  readonly label: string;
  readonly members: readonly (Group | Document)[];
}

function Members({ library, label, members }: MembersProps): VNode {
  const shown = useSignal(PAGE);
  const showMore = (): void => {
    shown.value += PAGE;
  };
  return (
    <>
      <ul class="documents" aria-label={label}>
        {members
          .slice(0, shown.value)
          .map((member) =>
            isGroup(member) ? (
              <GroupRow key={`group ${member.path}`} library={library} group={member} />
            ) : (
              <DocumentRow key={member.id} library={library} document={member} />
            ),
          )}
      </ul>
      {members.length > shown.value && <Button onClick={showMore}>Show more documents</Button>}
    </>
  );
}

function GroupRow({ library, group }: { readonly library: Library; readonly group: Group }): VNode {
  const open = useSignal(library.documents.peek().length <= PAGE);
  const toggle = (): void => {
    open.value = !open.value;
  };
  return (
    <li>
      <div class="row">
        <button type="button" class="group" aria-expanded={open.value} onClick={toggle}>
          <ChevronRight size={14} aria-hidden />
          <strong class="clipped">{group.name}</strong>{" "}
          <span class="hint">{count(group.documents.length, "document")}</span>
        </button>
        <Actions library={library} documents={group.documents} name={group.path} />
      </div>
      {open.value && <Members library={library} label={`In ${group.path}`} members={group.members} />}
    </li>
  );
}

function DocumentRow({
  library,
  document,
}: {
  readonly library: Library;
  readonly document: Document;
}): VNode {
  const name = library.nameOf(document.id);
  const short = name.slice(name.lastIndexOf("/", name.includes("#") ? name.indexOf("#") : undefined) + 1);
  return (
    <li class="row document">
      <span class="names" title={[document.title, name].filter(Boolean).join("\n")}>
        <span class="clipped" dir="auto">
          {document.title ?? short}
        </span>
        <span class="clipped hint">{originOf(document, short)}</span>
      </span>
      <Actions library={library} documents={[document]} name={name} />
    </li>
  );
}

interface ActionsProps {
  readonly library: Library;
  readonly documents: readonly Document[];
  readonly name: string;
}

function Actions({ library, documents, name }: ActionsProps): VNode {
  const known = documents.filter((document) => library.isKnown(document)).length;
  return (
    <>
      <input
        type="checkbox"
        aria-label={`Already known: ${name}`}
        checked={known === documents.length}
        indeterminate={known > 0 && known < documents.length}
        onChange={(event) => library.markKnown(documents, event.currentTarget.checked)}
      />
      <Button
        look="quiet"
        icon={X}
        label={`Remove ${name}`}
        onClick={() => library.remove(documents, name)}
      />
    </>
  );
}
