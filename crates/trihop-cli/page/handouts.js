// The lesson's figures for writing a program: the formats, the cases to try, and the C++.

import { lessonGame } from "./attempt.js";
import { button, h } from "./dom.js";
import { state } from "./state.js";
import { TRAPS } from "./steps.js";
import { prose, say } from "./text.js";

/** @import { Attempt } from "./attempt.js" */

/** The comments of the Chinese listing, each by the beginning of the line that it stands above. */
const CHINESE_COMMENTS = Object.entries({
  "struct Position": "一个局面，始终保持 a < b < c",
  "struct Climb": "向上跳的结果：停在哪里，跳了几步",
  "Climb climb": "向上跳 k 步，到根就提前停下",
  "long long run": "一段连跳就是一次除法；减 1 才不会落到棋子上",
  "long long least_jumps": "最少步数；到不了就返回 -1",
  "Climb from_start": "1. 找根，同时得到深度",
  "long long depth": "2. 对齐深度",
  "long long low": "3. 二分找相遇点",
  "bool read_position": "读入一个局面并排序；读到文件末尾返回 false",
});

/** The program's own solution.cpp, with comments in the reader's language. */
function solutionSource() {
  const source = `${document.getElementById("solution")?.textContent?.trim()}\n`;
  if (state.language === "en") return source;
  const bare = source.replace(/^ *\/\/.*\n| +\/\/.*/gm, "").trimStart();
  return bare.replace(/^( *)(.+)/gm, (line, indent, code) => {
    const [, comment] = CHINESE_COMMENTS.find(([start]) => code.startsWith(start)) ?? [];
    return comment ? `${indent}// ${comment}\n${line}` : line;
  });
}

/**
 * @param {string} id
 * @param {string} code
 */
function listing(id, code) {
  return h("pre.code", { id, tabindex: 0 }, code);
}

/**
 * Unlike navigator.clipboard, this works over plain HTTP and in a frame.
 * @param {string} id Of the text to copy.
 */
function copyButton(id) {
  const copy = () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (document.getElementById(id)));
    state.copied = document.execCommand("copy") ? id : "";
  };
  return button(
    ".quiet.copy",
    state.copied === id ? say("Copied", "已复制") : say("Copy", "复制"),
    copy,
    { "aria-live": "polite" },
  );
}

/** @param {Attempt} attempt */
export function formats({ task, passed }) {
  const part = (/** @type {string} */ rule, /** @type {string} */ sample) =>
    h("div.format", {}, h("p", {}, prose(rule)), h("pre", {}, sample));
  return [
    h("h3", {}, say("Input and output, with the sample", "输入输出格式和样例")),
    part(
      say(
        "**Input.** Two lines: the start, then the goal. Each has three integers within ±10⁹, in any order.",
        "**输入**　两行，每行三个整数，先起点，后目标。不保证有序，绝对值不超过 10⁹。",
      ),
      "1 2 3\n0 3 5",
    ),
    part(
      say(
        "**Output.** `NO` if the goal is out of reach. Otherwise `YES`, and on a second line the least number of jumps.",
        "**输出**　无法到达，输出 `NO`。否则第一行输出 `YES`，第二行输出最少步数。",
      ),
      task > 0 || passed ? "YES\n2" : "?",
    ),
    h(
      "div.format.files",
      {},
      h(
        "p",
        {},
        prose([
          "**Files.** Only if a contest names them, begin `main` like this. Luogu and HDU use none.",
          "**文件**　比赛指定了文件，才在 `main` 开头这样写。洛谷和 HDU 都不用。",
        ]),
      ),
      h("pre", {}, 'freopen("hop.in", "r", stdin);\nfreopen("hop.out", "w", stdout);'),
    ),
  ];
}

export function traps() {
  const rows = TRAPS.map(({ name, input }, index) => {
    const { distance } = lessonGame(input);
    return h(
      "div.trap",
      {},
      h("p", {}, prose(name)),
      h("pre", { id: `trap-${index}` }, input),
      h("samp", {}, distance === null ? "NO" : `YES\n${distance}`),
      copyButton(`trap-${index}`),
    );
  });
  return [
    h("h3", {}, say("Cases for your program, with answers", "拿去测你的程序：输入和应有的输出")),
    h("div.traps", {}, rows),
  ];
}

export function climbCode() {
  const [code] = solutionSource().match(/^struct Position[^]*?^Climb climb[^]*?^}/m) ?? [""];
  return [
    h("h3", {}, say("All the climbing, in C++", "向上跳的函数（C++）")),
    listing("climb", code),
  ];
}

/** @param {Attempt} attempt */
export function searchCode({ passed }) {
  const [code] = solutionSource().match(/^ +long long low[^]*?return.*/m) ?? [""];
  const unindented = code.replace(/^ {4}/gm, "");
  return [
    h("h3", {}, say("The binary search, in C++", "二分的代码（C++）")),
    listing("search", passed ? unindented : unindented.replace("low = 0", "low = ???")),
  ];
}

export function wholeProgram() {
  const source = solutionSource();
  const save = h(
    "a",
    { download: "sol.cpp", href: `data:text/x-c++src,${encodeURIComponent(source)}` },
    say("Save as sol.cpp", "保存为 sol.cpp"),
  );
  return [
    h(
      "div.toolbar",
      {},
      h("h3", {}, say("In C++", "完整程序（C++）")),
      save,
      copyButton("program"),
    ),
    listing("program", source),
  ];
}
