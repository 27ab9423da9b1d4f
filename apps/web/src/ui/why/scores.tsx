import type { SummarySentence } from "@mas/tree";
import type { ComponentChildren, VNode } from "preact";
import type { WeightedExpert } from "../../engine/protocol.js";
import { figure } from "../../format.js";

interface Props {
  readonly sentences: readonly SummarySentence[];
  /** The selected sentence, or -1 if it is not in the summary. */
  readonly at: number;
  readonly experts: readonly WeightedExpert[];
}

/** A row for each expert that was asked, or for each criterion of a method that has no experts. */
export function Scores({ sentences, at, experts }: Props): VNode | null {
  const descriptions = new Map(experts.map(({ name, description }) => [name, description]));
  const scorers = new Set(sentences.flatMap(({ scores }) => Object.keys(scores)));
  const names = [...new Set([...descriptions.keys(), ...scorers])];
  if (names.length === 0) return null;
  const ownOf = (name: string): number => sentences[at]?.scores[name] ?? 0;
  const largest = Math.max(...names.map((name) => Math.abs(ownOf(name)))) || 1;
  const columns = at >= 0 ? 3 : 2;
  const cellsOf = (name: string): ComponentChildren => {
    if (!scorers.has(name)) return wideCell("Gave no score", "hint", columns - 1);
    const own = ownOf(name);
    const width = `${(60 * Math.abs(own)) / largest}%`;
    const bar = <span class={own < 0 ? "bar negative" : "bar"} style={{ width }} />;
    const all = sentences.reduce((sum, { scores }) => sum + (scores[name] ?? 0), 0);
    return [at >= 0 && <td>{[bar, figure(own)]}</td>, <td>{figure(all)}</td>];
  };
  return (
    <div>
      <h3 id="scores-title">Scores</h3>
      <table class="scores" aria-labelledby="scores-title">
        <thead>
          <tr>
            <th scope="col">From</th>
            {at >= 0 && <th scope="col">Sentence {at + 1}</th>}
            <th scope="col">Summary</th>
          </tr>
        </thead>
        {names.map((name) => (
          <tbody key={name}>
            <tr>
              <th scope="row">{name}</th>
              {cellsOf(name)}
            </tr>
            {descriptions.get(name) && (
              <tr>{wideCell(descriptions.get(name), "hint description", columns)}</tr>
            )}
          </tbody>
        ))}
      </table>
      {experts.length > 0 && (
        <p class="hint">
          An expert may also edit words, or forbid a cut or a sentence, which no score shows.
        </p>
      )}
    </div>
  );
}

function wideCell(text: string | undefined, name: string, columns: number): VNode {
  return (
    <td class={name} colSpan={columns}>
      {text}
    </td>
  );
}
