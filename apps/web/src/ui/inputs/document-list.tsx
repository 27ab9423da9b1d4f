import { counted } from "@mas/report";
import type { Document } from "@mas/tree";
import { ChevronRight, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { originOf } from "../../format.js";
import { library } from "../../state/index.js";
import type { Group, Member } from "../../trace/groups.js";
import { Button } from "../controls/button.js";
import { PAGE, usePages } from "../controls/pages.js";

export function DocumentList({ label, members }: { label: string; members: readonly Member[] }): VNode {
  const [shown, more] = usePages(members, "documents");
  const rowOf = (member: Member): VNode =>
    "members" in member ? <GroupRow key={`group ${member.path}`} group={member} /> : documentRow(member);
  return (
    <>
      <ul class="documents" aria-label={label}>
        {shown.map(rowOf)}
      </ul>
      {more}
    </>
  );
}

function GroupRow({ group }: { group: Group }): VNode {
  const [isOpen, setOpen] = useState(library.documents.peek().length <= PAGE);
  return (
    <li>
      <div class="row">
        <button type="button" class="group" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight size={14} aria-hidden />
          <strong class="clipped">{group.name}</strong>{" "}
          <span class="hint">{counted(group.documents.length, "document")}</span>
        </button>
        <Actions documents={group.documents} name={group.path} />
      </div>
      {isOpen && <DocumentList label={`In ${group.path}`} members={group.members} />}
    </li>
  );
}

function documentRow(document: Document): VNode {
  const name = library.nameOf(document.id);
  const short = name.slice(name.lastIndexOf("/", name.includes("#") ? name.indexOf("#") : undefined) + 1);
  return (
    <li key={document.id} class="row document">
      <span class="names" title={[document.title, name].filter(Boolean).join("\n")}>
        <span class="clipped" dir="auto">
          {document.title ?? short}
        </span>
        <span class="clipped hint">{originOf(document, short)}</span>
      </span>
      <Actions documents={[document]} name={name} />
    </li>
  );
}

function Actions({ documents, name }: { documents: readonly Document[]; name: string }): VNode {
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
