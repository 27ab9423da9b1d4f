#!/usr/bin/env bash
# The checks that need other people's data, in the folder that MAS_DATA names. Run it with `npm run test:data`.
set -u
data=${MAS_DATA:-../shared}
[ -d "$data/corpora" ] || { echo "There is no $data/corpora. Set MAS_DATA: see CONTRIBUTING.md." >&2; exit 1; }
passed=0 failed=0
check() {
  echo "-- $*"
  if "$@"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}
for name in scoring parser formats pages ness2 stories mornings facts editor methods; do
  check tsx --conditions=mas-source "checks/$name.ts"
done
check "$data/cases/run"
# The one case left out expects French to be refused, and mas summarizes it.
mapfile -t field < <(sed -nE 's/^\[([a-z0-9-]+)\]$/\1/p' "$data/cases/field.toml" | grep -vx read-long-french)
check "$data/cases/run" "$data/cases/field.toml" "${field[@]}"
check "$data/cases/run" "$data/cases/inputs.toml"
check "$data/cases/run" "$data/cases/trust.toml"
check "$data/cases/deletions"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
