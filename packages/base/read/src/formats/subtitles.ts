import { decodeHTML } from "entities/decode";
import type { TextReader } from "../article.js";
import { writtenPassages } from "../clean/paragraphs.js";
import { checkTextLength } from "../limits.js";
import { type Line, secondsOf, statementsOf, withSpeakers } from "../structure/transcript.js";

const TIMING = /^\s*[\d:.,]{5,13} ?(?:-->|,) ?\d[\d:.,]{4,12}(?:\s|$)/;
/** Tags, a player's codes, and sounds in square brackets. */
const NOT_SPOKEN = /<[^<>]*>|\{\\[^{}]*\}|\[[^[\]]*\]|[♪♫]/g;
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]+)>/;
/** These mark a new speaker, without naming them. */
const NEW_SPEAKER = /^\s*(?:-(?!\d)|>>) ?/;

/** SubRip, WebVTT and SubViewer. */
export const read: TextReader = async ({ name, text }) => {
  checkTextLength(name, text.length);
  const written = text.split("\n");
  const lines: Line[] = [];
  let seconds: number | undefined;
  let isComment = false;
  for (const [at, line] of written.entries()) {
    const opensBlock = !written[at - 1]?.trim();
    if (opensBlock) isComment = /^\s*(?:WEBVTT|NOTE|STYLE|REGION)\b/.test(line);
    const namesCue = TIMING.test(written[at + 1] ?? "") && (opensBlock || /^\s*\d+\s*$/.test(line));
    if (TIMING.test(line)) [seconds, isComment] = [secondsOf(line), false];
    else if (!isComment && !namesCue)
      lines.push(...line.split(/(?=<v[ .])/).map((part) => lineOf(part, seconds)));
  }
  const spoken = withSpeakers(lines.filter(({ text, speaker }) => text !== "" || speaker));
  return [{ paragraphs: statementsOf(spoken), passages: () => writtenPassages(text) }];
};

function lineOf(written: string, seconds: number | undefined): Line {
  const text = decodeHTML(written.replace(NOT_SPOKEN, "")).replaceAll("\u00a0", " ");
  const voice = VOICE.exec(written)?.[1];
  const speaker = voice ? decodeHTML(voice).trim() : NEW_SPEAKER.test(text) ? "" : undefined;
  return { text: text.replace(NEW_SPEAKER, "").trim(), speaker, seconds };
}
