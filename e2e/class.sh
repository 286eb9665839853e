#!/usr/bin/env bash
# Times the marking of a class of different programs, and again after one of them has changed. Five of
# the first thirty are plain searches. The memory is trihop's own; `time` would give a compiler's.
#   [STUDENTS=300] e2e/class.sh TRIHOP...
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT

hand_in() {
  local right=("$root"/e2e/corpus/tuned/right-*.cpp) student program
  rm -rf "$work/class"
  for ((student = 0; student < ${STUDENTS:-30}; student++)); do
    program=${right[student % ${#right[@]}]}
    ((student % 6 || student >= 30)) || program=$root/crates/trihop-cli/tests/ui/plain-bfs.cpp
    mkdir -p "$work/class/student$student/hop"
    cat "$program" - <<< "// student $student" > "$work/class/student$student/hop/hop.cpp"
  done
}

# mark TRIHOP
mark() {
  local began=${EPOCHREALTIME/./} now peak kilobytes
  "$1" test "$work/class" > "$work/table" &
  while now=$(grep -s VmHWM "/proc/$!/status"); do
    peak=$now
    sleep 0.1
  done
  # The status is 1, since not all are accepted.
  wait $! || (($? == 1))
  read -r _ kilobytes _ <<< "$peak"
  echo "$(((${EPOCHREALTIME/./} - began) / 1000)) ms, and at most $((kilobytes / 1024)) MB"
}

for trihop; do
  hand_in
  echo -n "$trihop: "
  mark "$trihop"
  grep student0 "$work/table"
  # Without a cache, the second run would only repeat the first.
  [[ -d $work/class/.trihop-cache ]] || continue
  echo "// changed" >> "$work/class/student1/hop/hop.cpp"
  echo -n "Again, with one file changed: "
  mark "$trihop"
done
