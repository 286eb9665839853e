#!/usr/bin/env bash
# The Windows program under Wine, used as a student would use it.
#   e2e/wine.sh ARCHIVE.zip|trihop.exe [PATTERN]    runs the checks whose commands match PATTERN
set -euo pipefail
given=$(realpath "$1")
only=${2:-}
root=$(realpath "$(dirname "$0")/..")
wine=$root/.ci/wine
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset LC_ALL LC_CTYPE LC_MESSAGES
export LANG=C.UTF-8

home="$work/我的 下载 (1)"
if [[ $given == *.zip ]]; then
  python3 -m zipfile --extract "$given" "$work"
  mv "$work"/trihop-* "$home"
else
  mkdir "$home"
  cp -r "$given" "$root/packaging/test.bat" "$root/crates/trihop-cli/solutions" "$home"
fi
mkdir "$work/作业 1"
cd "$work/作业 1"
cp -r "$home/solutions" .

# expect STATUS REGEX COMMAND...: in REGEX, `.` also matches the end of a line.
passed=0 failed=0
expect() {
  local start=$SECONDS status=0 output
  [[ ${*:3} =~ $only ]] || return 0
  # Not a pipe, which Wine's services would hold open.
  "${@:3}" < /dev/null &> "$work/output" || status=$?
  # Once in thousands of times, Wine fails to start a process.
  if grep -q 'os error 1359' "$work/output"; then
    "${@:3}" < /dev/null &> "$work/output" && status=0 || status=$?
  fi
  # Wine names a crash itself, which must not pass for trihop naming it.
  output=$(sed '/^wine: /d; s/\r$//' "$work/output")
  if [[ $status == "$1" && $output =~ $2 ]]; then
    echo "ok      ${*:3} ($((SECONDS - start)) s)"
    ((++passed))
  else
    printf 'FAILED  %s\n  expected status %s and /%s/, but got status %s and:\n%s\n' "${*:3}" "$1" "$2" $status "$output"
    ((++failed))
  fi
}

trihop() { timeout 900 "$wine" "$home/trihop.exe" "$@"; }

on_chinese_windows() { LANG=zh_CN.UTF-8 "$@"; }

# Wine starts processes slowly, so most checks send many cases to each.
judge() { trihop test --multi --count 100 "$@"; }
few_tests=(--subtask 1e9:2:100)

# drop FILE...: as Explorer does it, from another folder. Wine's cmd does not set `cmdcmdline`,
# and deletes a lone %, so no path here has one.
drop() {
  local bat="Z:${home//\//\\}\\test.bat" file paths=() line=
  for file; do
    paths+=("Z:${work//\//\\}\\${file//\//\\}")
    if [[ $file == *' '* ]]; then line+=" \"${paths[-1]}\""; else line+=" ${paths[-1]}"; fi
  done
  (cd / && cmdcmdline="cmd.exe /c \"\"$bat\"${line:- }\"" timeout 900 "$wine" "$bat" "${paths[@]}")
}

"$wine" g++ -dumpversion # Also installs what is missing, outside any check's time-out.
cp solutions/solution.cpp right.cpp
for habit in leaves_a_child deep wrong divides strays recurses spins sleeps hungry; do
  cat right.cpp "$root/e2e/habits.cpp" - <<< "int before_main = (habit::$habit(), 0);" > $habit.cpp
done
for source in *.cpp; do
  x86_64-w64-mingw32-g++-posix -O1 -static -s -o "${source%.cpp}.exe" "$source"
done

printf '\xef\xbb\xbf1 2 3\r\n0 3 5\r\n' > '样例 1.txt'
expect 0 $'^YES\n2$' trihop solve 1 2 3 0 3 5
expect 0 $'^YES\n2$' trihop solve -i '样例 1.txt'
expect 2 '没有 这个\.txt' trihop solve -i '没有 这个.txt'
expect 0 '最少' on_chinese_windows trihop explain 1 2 3 0 3 5
expect 0 '' trihop explain -3 1 4 -7 -2 5 --lang en -o '图 1.svg'
expect 0 '' cmp '图 1.svg' "$root/docs/example.svg"
expect 0 '' trihop package --judge luogu -o '数据 1.zip'
expect 0 'config\.yml' python3 -m zipfile --list '数据 1.zip'

expect 0 '^Accepted' trihop test --limit 2 --count 0 right.exe
expect 0 '^Accepted' judge -- right
expect 0 '^Accepted' judge 'solutions\solution.cpp'
expect 0 '^Accepted' judge leaves_a_child.exe
expect 0 '^Accepted' judge deep.cpp
expect 1 '^Wrong answer' judge wrong.exe
expect 1 '^答案错误' judge --lang zh wrong.exe
expect 1 '^Runtime error.*division by zero' judge divides.exe
expect 1 '^Runtime error.*bad address' judge strays.exe
expect 1 '^Runtime error.*stack overflow' judge recurses.exe
expect 1 '^Time limit exceeded' trihop test "${few_tests[@]}" --time-limit 0.5 spins.exe
expect 1 '^Time limit exceeded' trihop test "${few_tests[@]}" --time-limit 0.5 sleeps.exe
expect 1 '^Memory limit exceeded' judge --memory-limit 64 hungry.exe

# The compiler on PATH is as old as Dev-C++'s.
# spoil NAME SED-SCRIPT: a student's program with a mistake.
spoil() { sed "$2" "$root/crates/trihop-cli/tests/ui/student.cpp" > "$1.cpp"; }
spoil typo 's/ll l=0,/ll l=nothing,/'
spoil failed-assertion 's/<cstdlib>/<cassert>/; s/ll l=0,/assert(l1>0);&/'
spoil pauses 's/return 0;/system("pause");&/'
spoil hangs 's/l=mid+1/l=mid/'
spoil no-reset 's/len=0;node r2/node r2/'
spoil through-files 's/ll l=0,/ll l=1,/; s/int main(){/&freopen("hop.in","r",stdin);freopen("hop.out","w",stdout);/'
spoil all-int 's/typedef long long/typedef int/; s/4e18/1e9/; s/%lld/%d/'
expect 1 '^Compile error.*typo\.cpp:.*error.*nothing' judge typo.cpp
expect 1 '^Runtime error.*assert\(l1>0\)' judge failed-assertion.cpp
expect 0 '^Accepted.*Its pause does nothing.*Not confined' judge pauses.cpp
expect 1 '× The meeting point.*while\(l<r\).*stuck' judge "${few_tests[@]}" --time-limit 0.5 hangs.cpp
expect 1 'A fix that passes.*len=0;' judge --fix-time 200 no-reset.cpp
expect 1 'A fix that passes.*ll l=0,' judge --fix-time 200 --file-io hop through-files.cpp
expect 1 'A fix that passes.*typedef long long' judge --fix-time 200 all-int.cpp
cp right.cpp right.cpp.txt
expect 2 'rename it' judge right.cpp.txt

# with_variable NAME VALUE ARGUMENT...: Wine sets some variables itself, so cmd has to set them again.
with_variable() { timeout 900 "$wine" cmd /c set "$1=$2&" "Z:${home//\//\\}\\trihop.exe" "${@:3}"; }

mkdir -p "$work/local/RedPanda-Cpp" "$work/临时"
mingw=$("$wine" cmd /c echo %PATH% | grep -oP '(?<=Z:)[^;]*mingw-w64')
ln -s "${mingw//\\//}" "$work/local/RedPanda-Cpp/mingw32"
WINEPATH='' expect 1 '^Compile error.*nothing' with_variable LOCALAPPDATA "Z:$work/local" test --multi typo.cpp
expect 0 '^Accepted' with_variable TMP "Z:$work/临时" test --multi --limit 2 right.cpp

mkdir subs
cp right.exe subs/甲.exe
cp wrong.exe subs/乙.exe
expect 1 $'甲[^\n]*Accepted' judge 'subs\*'
expect 1 $'乙[^\n]*Wrong answer' judge 'subs\*'

mkdir -p source/张三/hop source/李四
cp right.cpp source/张三/hop/hop.cpp
cp right.cpp source/李四/Hop.cpp
expect 1 $'张三 +Accepted +100 +100 +hop.hop\.cpp\n李四[^\n]*Found: "Hop\\.cpp"' judge source -o 成绩.csv
expect 0 '' grep -q '^张三,Accepted,100,100,20,20,60,' 成绩.csv

expect 2 '^Unpack the whole zip' drop
for folder in '第 1 题' 'Q&A' 'Q & A (1)' '好!a^b,c(2)'; do
  mkdir "$work/$folder"
  cp wrong.cpp wrong.exe divides.exe "$work/$folder"
  expect 1 '^Wrong answer.*Press any key' drop "$folder/wrong.exe"
done
expect 1 '^答案错误' on_chinese_windows drop '第 1 题/wrong.exe'
expect 2 'watch needs a terminal.*Press any key' drop 'Q&A/wrong.cpp'
expect 1 'Wrong answer.*Runtime error|Runtime error.*Wrong answer' drop '第 1 题/'{wrong,divides}.exe
expect 0 'ok a dropped' "$root/e2e/watch/check.py" "$wine" "$home/trihop.exe"

echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
