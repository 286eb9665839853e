#!/usr/bin/env bash
# The packages against the real `oj test` and `verifyproblem`. All three programs are on PATH.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for judge in luogu kattis; do
  trihop package --judge $judge -o $judge.zip
  python3 -m zipfile --extract $judge.zip $judge
done

# A fresh entry in this cache keeps `oj` from asking the network for updates.
export XDG_CACHE_HOME=$work/cache
mkdir -p cache/online-judge-tools
entry="{\"time\": $(date +%s), \"version\": \"0.0\"}"
echo "{\"online-judge-tools\": $entry, \"online-judge-api-client\": $entry}" > cache/online-judge-tools/pypi.json

# The files are listed because `oj` would take config.yml for a test.
oj test --command trihop --directory luogu luogu/*.in luogu/*.out > oj.log 2>&1 || { cat oj.log; exit 1; }
grep 'test success: 100 cases' oj.log

verifyproblem kattis
