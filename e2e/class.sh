#!/usr/bin/env bash
# Times the marking of a class in which one student in six moves one jump at a time.
#   e2e/class.sh TRIHOP [STUDENTS]
set -euo pipefail
trihop=$(realpath "$1")
cd "$(dirname "$0")/corpus/tuned-1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

right=(right-*.cpp)
for ((student = 0; student < ${2:-30}; student++)); do
  program=${right[student % ${#right[@]}]}
  ((student % 6)) || program=wrong-13.cpp
  install -D "$program" "$work/student$student/hop/hop.cpp"
done
# The status is 1, since not all are accepted.
time "$trihop" test "$work" || (($? == 1))
