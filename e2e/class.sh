#!/usr/bin/env bash
# Times the marking of a class in which one student in six moves one jump at a time, and gives
# trihop's own peak memory. `time` would give that of the largest compiler.
#   e2e/class.sh TRIHOP [STUDENTS]
set -euo pipefail
trihop=$(realpath "$1")
cd "$(dirname "$0")/corpus/tuned"
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT

right=(right-*.cpp)
for ((student = 0; student < ${2:-30}; student++)); do
  program=${right[student % ${#right[@]}]}
  ((student % 6)) || program=../../one-at-a-time.cpp
  install -D "$program" "$work/student$student/hop/hop.cpp"
done

"$trihop" test "$work" &
SECONDS=0
while now=$(grep -s VmHWM "/proc/$!/status"); do
  peak=$now
  sleep 0.2
done
# The status is 1, since not all are accepted.
wait $! || (($? == 1))
read -r _ kilobytes _ <<< "$peak"
echo "$SECONDS s, and at most $((kilobytes / 1024)) MB"
