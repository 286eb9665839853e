#!/usr/bin/env bash
# The packages against the real `oj test` and `verifyproblem`. All three programs are on PATH.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# unpack FOLDER OPTION...
unpack() {
  trihop package -o "$1.zip" "${@:2}"
  python3 -m zipfile --extract "$1.zip" "$1"
}

# oj_passes COUNT ARGUMENT...
oj_passes() {
  oj test "${@:2}" > oj.log 2>&1 || { cat oj.log; return 1; }
  grep "test success: $1 cases" oj.log
}

# validates STATUS INPUT ARGUMENT...
validates() {
  local status=0
  printf %b "$2" | ./validate "${@:3}" || status=$?
  ((status == $1)) || { echo "the validator gave $status for '$2'"; return 1; }
}

# A fresh entry in this cache keeps `oj` from asking the network for updates.
export XDG_CACHE_HOME=$work/cache
mkdir -p cache/online-judge-tools
entry="{\"time\": $(date +%s), \"version\": \"0.0\"}"
echo "{\"online-judge-tools\": $entry, \"online-judge-api-client\": $entry}" > cache/online-judge-tools/pypi.json

own=(--name my_jump --seed 7 --time-limit 2 --memory-limit 256 --count 500 --subtask 100:4:30 --subtask 3e18:6:90)

# The files are listed because `oj` would take config.yml for a test.
unpack luogu --judge luogu
oj_passes 100 --command trihop --directory luogu luogu/*.in luogu/*.out

trihop package --judge plain -o hop
(cd hop && g++ -O2 source/std/hop.cpp && oj_passes 100 --directory data/hop)
trihop package --judge plain -o mine --multi "${own[@]}"
(cd mine && g++ -O2 source/std/my_jump.cpp && oj_passes 10 --directory data/my_jump)

# `oj` knows only standard input and output, so a script stands between it and the files.
trihop package --judge plain -o noi --file-io my_jump --counted "${own[@]}"
printf '#!/bin/sh\ncat > my_jump.in && ./a.out && cat my_jump.out\n' > noi/through-files
(cd noi && g++ -O2 source/std/my_jump.cpp && oj_passes 10 --command 'sh through-files' --directory data/my_jump)

# Kattis's archive holds its own folder, and DOMjudge's does not.
trihop package --judge kattis -o usual.zip
python3 -m zipfile --extract usual.zip .
verifyproblem usual
unpack changed --judge domjudge --counted "${own[@]}"
verifyproblem changed

g++ -o validate usual/input_validators/validate.cpp
validates 42 '3 -9 1\n0 9 5\n' 9 1
validates 42 '2\n1 2 3\n0 3 5\n1 2 3\n0 3 5\n' 9 2 counted
validates 43 '2\n1 2 3\n0 3 5\n' 9 2 counted
for first in '' '1 2' '1 2 2' '1 2 10' '-10 2 3' '1  2 3' '1 2 3 ' '1 2 03' '+1 2 3' '-0 2 3' '1 2 3\r' \
  '1 2 99999999999999999999' '1 2 3\n0 3 5\n1 2 3'; do
  validates 43 "$first\n0 3 5\n" 9 1
done
validates 43 '1 2 3\n0 3 5' 9 1
