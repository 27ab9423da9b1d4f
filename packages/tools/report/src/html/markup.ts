import { printable } from "../printable.js";

/** HTML that is safe to put in a page. Only the `html` tag makes it. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values are escaped, unless they are themselves markup. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return { source: template.map((part, at) => part + sourceOf(values[at])).join("") };
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object")
    return printable(`${content}`).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
  return "source" in content ? content.source : content.map(sourceOf).join("");
}
