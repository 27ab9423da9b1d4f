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

/** A page that may run no script and load nothing. */
export function htmlPage(title: string, styleSheet: Markup, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${styleSheet}
</head>
${body}
</html>
`.source;
}
