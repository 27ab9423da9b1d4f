import type { Citation } from "@mas/report";
import { ExternalLink } from "lucide-preact";
import type { VNode } from "preact";
import { library } from "../../state/index.js";

/** The headline, or else the file's name. It links to the article, where that has an address. */
export function Headline({ citation: { id, headline, url } }: { citation: Citation }): VNode {
  const text = headline === id ? library.nameOf(id) : headline;
  if (!url) return <>{text}</>;
  return (
    <a href={url} target="_blank" rel="noreferrer" title={url}>
      <ExternalLink size="0.85em" class="external" aria-hidden />
      {text}
    </a>
  );
}

/** One line: the document's number, outlet, headline and date, and the section, page or speaker. */
export function Cited({ citation, place }: { citation: Citation; place?: string }): VNode {
  const { number, outlet, date } = citation;
  const when = [date, place].filter(Boolean).join(", ");
  return (
    <span class="cited">
      <span class="citation">
        <span class="unseen">Source </span>
        {number}
      </span>
      <span class="clipped" dir="auto">
        {outlet && <strong>{outlet} </strong>}
        <Headline citation={citation} />
      </span>
      {when && <span class="when">{when}</span>}
    </span>
  );
}
