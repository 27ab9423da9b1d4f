import { annotationOf, type Cluster } from "@mas/experts";
import { type Facts, type Figure, facts } from "@mas/facts";

/** The chance from which a guess is worth the editor's attention. */
const LIKELY = 0.5;
const MAX_REPEATS = 4;

/** For each forest, what `@mas/facts` knows of its sentence. It names others by their numbers in the brief. */
export function remarksOn(cluster: Cluster): string[][] {
  const found = annotationOf(cluster, facts);
  const ids = cluster.forests.map(({ sentence }) => sentence.id);
  const repeats = found
    .repeatsAmong(ids)
    .filter(({ chance }) => chance >= LIKELY)
    .sort((a, b) => b.chance - a.chance);
  return ids.map((id) => {
    const { sources, superseded, figures, known } = found.of(id);
    const same = repeats
      .flatMap(({ sentences }) => (sentences.includes(id) ? sentences.filter((other) => other !== id) : []))
      .slice(0, MAX_REPEATS)
      .map((other) => ids.indexOf(other) + 1);
    const stale = figures.filter((figure) => figure.stale >= LIKELY);
    return [
      Math.round(sources) > 1 && `${Math.round(sources)} sources`,
      same.length > 0 && `same fact as ${same.sort((a, b) => a - b).join(", ")}`,
      ...stale.map((figure) => `"${figure.text}" may be superseded${laterValue(figure, found)}`),
      stale.length === 0 && superseded >= LIKELY && "may be superseded",
      known >= LIKELY && "the reader knows this",
    ].filter((remark) => remark !== false);
  });
}

function laterValue({ reports }: Figure, found: Facts): string {
  const newer = reports.findLast(({ age, agrees }) => age === "newer" && !agrees);
  const figure = newer && found.of(newer.sentence).figures.find(({ start }) => start === newer.start);
  return figure ? ` (later: ${figure.text})` : "";
}
