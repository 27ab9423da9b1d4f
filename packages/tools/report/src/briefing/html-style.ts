import { html, type Markup } from "../html/markup.js";

const SERIF = "Charter,'Iowan Old Style',Georgia,serif";
const SANS = "system-ui,'Segoe UI',Helvetica,Arial,sans-serif";

const STYLES = {
  page: `margin:0;background:#f7f5f0;color:#1f2328;font:16px/1.5 ${SANS};overflow-wrap:anywhere`,
  column: "max-width:680px;margin:0 auto;padding:32px 12px 48px",
  title: `margin:0 6px;font:700 28px/1.2 ${SERIF}`,
  extent: "margin:4px 6px 20px;color:#5c636b",
  section: `margin:28px 6px 12px;font:700 22px/1.2 ${SERIF}`,
  card: "margin:0 0 14px;padding:18px 20px;background:#fff;border:1px solid #dedad0;border-radius:10px",
  label:
    "margin:0;color:#14607a;font-size:12px;font-weight:700;letter-spacing:.06em;text-transform:uppercase",
  headline: `margin:4px 0 0;font:700 21px/1.25 ${SERIF}`,
  text: `margin:10px 0 0;font:17px/1.6 ${SERIF}`,
  mark: `color:#14607a;font:12px ${SANS};white-space:nowrap`,
  alert: "margin:10px 0;padding:6px 10px;background:#fdf0dc;color:#6b3a00;border-radius:4px;font-size:14px",
  sources: "margin:14px 0 0;padding:8px 0 0;border-top:1px solid #dedad0",
  source: "margin:2px 0 0;color:#5c636b;font-size:13px",
  list: "margin:0;padding:0;list-style:none",
  item: "margin:12px 0 0;line-height:1.35",
  note: "margin:6px;color:#5c636b;font-size:14px",
  link: "color:#14607a;text-decoration:none",
  plainLink: "color:inherit;text-decoration:none",
} as const;

/** The style stands on the element, since e-mail programs drop style sheets and CSS variables. */
export function styled(name: keyof typeof STYLES): Markup {
  return html`class="${name}" style="${STYLES[name]}"`;
}

/** Dark colours. They need a style sheet, which an e-mail program may drop, so nothing essential goes here. */
export function darkSheet(): Markup {
  return html`<style>
a:hover { text-decoration: underline !important; }
@media screen and (prefers-color-scheme: dark) {
  .page { background: #14171a !important; color: #e7e5e0 !important; }
  .card { background: #1d2126 !important; }
  .card, .sources { border-color: #363c44 !important; }
  .extent, .source, .note { color: #a2a9b1 !important; }
  .label, .mark, .link { color: #7cc6de !important; }
  .alert { background: #3a2c17 !important; color: #f3c07a !important; }
}
@media print { .page { background: none !important; } .card { break-inside: avoid; } }
</style>`;
}
