/**
 * Covers the pairs with groups in which every two members are a pair. One constraint on such a group bounds the
 * solver's search better than one on each pair does.
 */
export function coverWithCliques<Member>(pairs: readonly (readonly [Member, Member])[]): Member[][] {
  const partners = new Map<Member, Set<Member>>();
  const covered = new Map<Member, Set<Member>>();
  const link = (links: Map<Member, Set<Member>>, a: Member, b: Member): void =>
    void links.set(a, (links.get(a) ?? new Set<Member>()).add(b));
  for (const [a, b] of pairs) {
    if (a === b) continue;
    link(partners, a, b);
    link(partners, b, a);
  }
  const cliques: Member[][] = [];
  for (const [a, b] of pairs) {
    if (a === b || covered.get(a)?.has(b)) continue;
    const clique = [a, b];
    for (const other of partners.get(a) ?? [])
      if (clique.every((member) => partners.get(member)?.has(other))) clique.push(other);
    for (const member of clique) for (const other of clique) link(covered, member, other);
    cliques.push(clique);
  }
  return cliques;
}
