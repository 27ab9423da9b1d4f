import { html, type Markup } from "./markup.js";

export function styleSheet(): Markup {
  return html`<style>
:root {
  --page: #f7f5f0; --card: #fff; --ink: #1f2328; --quiet: #5c636b; --line: #dedad0;
  --accent: #14607a; --cited: #fbf3d0; --chosen: #f8e28e; --dropped: #9c2f24; --added: #17623a; --warn: #8a4b00; --warned: #fdf0dc;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #14171a; --card: #1d2126; --ink: #e7e5e0; --quiet: #a2a9b1; --line: #363c44;
    --accent: #7cc6de; --cited: #37331f; --chosen: #50461a; --dropped: #ffb0a6; --added: #93e0b0; --warn: #f3c07a; --warned: #3a2c17;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 48rem; margin: 0 auto; padding: 2.5rem 1rem 5rem; }
h1 { margin: 0; font-size: 1.9rem; letter-spacing: -.02em; }
h2 { margin: 2.5rem 0 0; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1.05rem; }
article, .card { margin-top: 1rem; padding: clamp(1rem, 4vw, 1.6rem); background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
article p, .summary { font-family: Charter, "Iowan Old Style", Georgia, serif; }
article p { margin: .8rem 0; font-size: 1.08rem; line-height: 1.7; }
p.quiet { margin: .2rem 0 0; color: var(--quiet); font: .875rem/1.5 system-ui, sans-serif; }
.summary { font-size: clamp(1.1rem, 3vw, 1.3rem); line-height: 1.7; }
.summary p, .method p { margin: 0; }
.summary p + p { margin-top: .8em; }
a { color: var(--accent); }
.summary a { color: inherit; text-decoration: none; }
.summary a:hover, .summary a:target, mark:target { background: var(--chosen); }
:target { scroll-margin-top: 30vh; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.number { display: inline-block; flex: none; white-space: nowrap; min-width: 1.5em; margin: 0 .3em; padding: 0 .35em; border-radius: 1em; background: var(--accent); color: var(--card);
  font: 600 .72rem/1.5 system-ui, sans-serif; text-align: center; text-decoration: none; vertical-align: .2em; }
.reference { white-space: nowrap; }
.bracket { font-size: 0; }
.back { padding: 0 .4em; text-decoration: none; }
mark { padding: .12em 0; background: var(--cited); color: inherit; }
del { color: var(--dropped); }
ins { color: var(--added); text-decoration: underline dotted; text-underline-offset: .2em; }
del + ins { margin-left: .2em; }
summary { margin-top: .6rem; color: var(--quiet); font-size: .875rem; cursor: pointer; }
article details p { color: var(--quiet); }
.alert { margin: 1rem 0 0; padding: .7rem 1rem; border-left: .25rem solid var(--warn); border-radius: .3rem; background: var(--warned); font-weight: 600; }
.evidence { padding-block: .2rem; }
.evidence > div { padding: .8rem 0; }
.evidence > div + div { border-top: 1px solid var(--line); }
.evidence p { margin: 0; }
.evidence summary, .remark { margin-top: .25rem; color: var(--quiet); font-size: .9rem; }
.remark { margin-left: 1em; }
.disputed > summary { color: var(--warn); font-weight: 600; }
blockquote { margin: .5rem 0 .5rem 1em; padding-left: .8rem; border-left: 2px solid var(--line); font-size: .9rem; }
cite { display: block; color: var(--quiet); font-size: .8rem; font-style: normal; }
h3 .number, cite .number { margin-left: 0; }
article.named { padding-block: .7rem; }
.method { font-size: .9rem; }
.reasons { margin-top: .8rem; padding-top: .8rem; border-top: 1px solid var(--line); font-size: .8rem; }
.reasons p { margin-bottom: .4rem; }
caption { padding: 1rem .4rem .3rem; font-weight: 600; text-align: left; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .25rem .6rem; margin: 0; }
dt { color: var(--quiet); }
dd { margin: 0; }
dd span { display: inline-block; margin-bottom: .15rem; padding: 0 .45em; border: 1px solid var(--line); border-radius: .35rem; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .15rem .4rem; text-align: left; font-weight: 400; }
thead th { white-space: nowrap; color: var(--quiet); font-size: .8rem; }
tbody th { width: 34%; }
td { white-space: nowrap; font-variant-numeric: tabular-nums; }
.weight { width: 50%; }
.bar { display: inline-block; width: calc(var(--share) * (100% - 3em)); height: .7rem; margin-right: .5em; border: 1px solid var(--accent); border-radius: .2rem;
  background: var(--accent); print-color-adjust: exact; }
.missed { color: var(--quiet); }
.missed .bar { border-color: var(--quiet); background: none; }
@media print { body { background: none; } main { padding: 0; } .summary { break-inside: avoid; } .back { display: none; }
  h3 a::after { content: " " attr(href); font-size: .8rem; font-weight: 400; } }
</style>`;
}
