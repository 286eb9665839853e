import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";

import { attemptAt, checkTask, faultOf, playMove } from "../crates/trihop-cli/page/attempt.js";
import { narrowed } from "../crates/trihop-cli/page/rules.js";
import { STEPS } from "../crates/trihop-cli/page/steps.js";
import {
  goTo,
  jump,
  named,
  navigate,
  position,
  press,
  reach,
  skip,
  text,
  trihop,
  visit,
} from "./harness.js";
import { folder, written } from "./program.js";

const lesson = written("play");

const jumps = (moves) => (page) => jump(page, moves);
const choose = (name) => (page) => named(page, name).click();
const say = (number) => async (page) => {
  await page.fill("#guess", `${number}`);
  await page.keyboard.press("Enter");
};
const probe =
  (...heights) =>
  async (page) => {
    for (const height of heights) await page.locator(".probes button").nth(height).click();
  };

// The numbers come from the program, so a slip in the lesson's own answers fails here.
const facts = (puzzle) => JSON.parse(trihop(`explain ${puzzle} --format json`));
const lastRun = (start) => facts(`${start} ${start}`).start.path.at(-1).length;
const [met, hunted, spelled, long] = [
  "-3 1 4 -7 -2 5",
  "139 200 210 0 13 162",
  "147 243 286 2 35 223",
  "0 4001 12007 4800 6401 9607",
].map(facts);

/** Opens the lesson at a task, as in "4.1". */
const atTask = (task, options, use) =>
  visit(lesson, options, async (page) => {
    await page.clock.install();
    await reach(page, task);
    await use(page);
  });

const isPassed = async (page) => (await page.locator(".reply.right").count()) === 1;

const STUDENT = [
  [jumps("LR"), jumps("UR")],
  [choose("3"), jumps("LURUU"), choose("Never")],
  [jumps("UUUU"), jumps("LLURUURLUR"), choose("Never")],
  [jumps("LRLR"), choose("The gcd of the gaps"), jumps("RRLL"), choose("a − b + c")],
  [
    choose(met.meeting_point.position.join(" ").replaceAll("-", "−")),
    say(met.distance),
    jumps("UURRL"),
  ],
  [
    jumps("UUUU"),
    say(lastRun("0 7 100")),
    say(lastRun("0 5 20")),
    (page) => page.click("#run", { clickCount: 3 }),
  ],
  [say(hunted.goal.depth - hunted.start.depth), probe(7, 11, 9, 10), say(hunted.distance)],
  [
    say(spelled.meeting_point.depth),
    choose(trihop("solve 0 3 17 1 4 18")),
    say(long.meeting_point.depth),
  ],
  [
    choose(trihop("solve 1 2 3 0 3 5").replace("\n", " ⏎ ")),
    say(facts("3 1 2 2 3 1").distance),
    choose("3 × 10⁹"),
  ],
  [say(0)],
];

test("a student can do every task, and sees each idea only afterwards", () =>
  visit(lesson, {}, async (page) => {
    for (const [step, tasks] of STUDENT.entries()) {
      for (const [index, work] of tasks.entries()) {
        assert.equal(
          await page.locator("#onward, .idea").count(),
          0,
          `step ${step + 1}, task ${index + 1}`,
        );
        await work(page);
        assert.match(
          (await page.locator(".reply").allInnerTexts()).join(),
          /^✓/,
          `step ${step + 1}, task ${index + 1}`,
        );
        await page.click("#onward");
      }
      assert.equal(await page.locator(".idea p").count(), STEPS[step].idea.length);
      await navigate(page, () => page.click("#onward"));
    }
    assert.equal(await page.locator("#any-puzzle").count(), 1);
  }));

test("“Show me” plays a task from its start, can be replayed, concludes last and claims no feat", () =>
  atTask("1.1", {}, async (page) => {
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const interruption of ["RR", "U", ""]) {
      await jump(page, interruption);
      await press(page, "#tell");
      await page.clock.runFor(1500);
      assert.deepEqual([await position(page), await isPassed(page)], ["0 1 3", false]);
      if (interruption === "U") await page.clock.runFor(1000);
    }
    await page.clock.runFor(1000);
    assert.match(await text(page, "#status"), /At the goal after 2 jumps, with help/);
    assert.match(await text(page, ".reply"), /^Two jumps are enough/);
  }));

test("the moves that a task shows do that task, with no fault on the way", () => {
  for (const step of STEPS) {
    for (const [index, { ask, until, moves }] of step.tasks.entries()) {
      if (!until) continue;
      const attempt = attemptAt(step, index);
      for (const move of moves) {
        assert.deepEqual([attempt.passed, faultOf(attempt)], [false, false], ask[0]);
        playMove(attempt, move);
        checkTask(attempt);
      }
      assert.ok(attempt.passed, ask[0]);
    }
  }
});

test("a wrong move or method is named, and another try passes", async () => {
  const wholeRuns = (page) => press(page, "#run", 3);
  for (const [task, wrong, fault, right] of [
    ["1.1", jumps("RR"), /^✗ That jump led away/, jumps("LR")],
    ["1.1", jumps("RRU"), /^→ That came nearer/, jumps("LR")],
    ["3.1", jumps("LRLR"), /That was outward/, jumps("UUUU")],
    ["3.1", jumps("LRU"), /still 1 jump off/, jumps("UUUU")],
    ["5.3", jumps("UUULRRL"), /in 7 jumps, but 5 will do/, jumps("UURRL")],
    ["6.4", jumps("U".repeat(17)), /whole runs/, wholeRuns],
    ["7.2", probe(8, 12, 11, 10), /9 ≤ k ≤ 12 you tried 11, but 10/, probe(8, 12, 10, 9)],
    ["7.2", probe(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10), /not enough/, probe(8, 11, 9, 10)],
    ["7.2", probe(9, 10), /with luck/, probe(7, 11, 10, 9)],
  ]) {
    await atTask(task, {}, async (page) => {
      await wrong(page);
      assert.match(await text(page, "#status, .retry"), fault);
      assert.equal(await page.locator(".reply.right, .won").count(), 0, task);
      await page.click("#reset, #retry");
      await right(page);
      assert.match(await text(page, ".reply"), /^✓/);
    });
  }
});

test("Undo is advised only where it leads nearer, and a jump is called nearer only if it was", () => {
  for (const [step, task] of [
    [0, 0],
    [0, 1],
    [4, 2],
  ]) {
    const attempt = attemptAt(STEPS[step], task);
    const { game } = attempt;
    const explore = (jumpsLeft) => {
      for (const { path } of game.jumps()) {
        const isNearer = game.remaining(path) < game.remaining();
        game.walk(path);
        const [advice = ""] = faultOf(attempt) || [];
        assert.equal(advice.includes("Undo"), !isNearer, advice);
        assert.ok(isNearer || !advice.includes("nearer"), advice);
        if (jumpsLeft > 1) explore(jumpsLeft - 1);
        game.undo();
      }
    };
    explore(6);
  }
});

test("a search is too long only past four tries, and is never told to try what it tried", () => {
  const attempt = attemptAt(STEPS[6], 1);
  const explore = (tried) => {
    const { low, high } = narrowed(attempt.game, tried);
    const [advice = ""] = faultOf({ ...attempt, tried }) || [];
    const needed = tried.length + Number(low < high);
    assert.equal(advice.includes("not enough"), needed > 4, `${tried}`);
    assert.doesNotMatch(advice, /tried (\d+), but \1 /);
    if (tried.length === 5) return;
    for (let jumps = low; jumps < high; jumps++) explore([...tried, jumps]);
  };
  explore([]);
});

test("where the student is asked to look, no click, drag or key moves a piece", () =>
  atTask("2.1", {}, async (page) => {
    const piece = (at) => `.piece[data-at="${at}"]`;
    const clicks = (selector) => () => page.click(selector);
    for (const [action, said] of [
      [clicks(piece(0)), /^It can jump over 2 to 4\./],
      [clicks(piece(2)), /^It can jump over 0 to −2, or over 5 to 8\./],
      [clicks(piece(5)), /^It cannot jump/],
      [clicks(piece(0)), /^It can jump/],
      [clicks(".landing"), /only look/],
      [() => page.dragAndDrop(piece(0), piece(5)), /only look/],
      [() => jump(page, "LRU"), /only look/],
    ]) {
      await action();
      assert.match(await text(page, "#status"), said);
      assert.equal(await position(page), "0 2 5");
    }
  }));

test("a box that is beside the student's own, but two jumps away, is explained by the lines", () =>
  atTask("3.2", {}, async (page) => {
    await jump(page, "L");
    await press(page, ".tree > .limb > .limbs > .limb:last-child > .node");
    assert.match(await text(page, "#status"), /2 jumps away.*joined to yours by a line/);
  }));

test("a jump that was undone still counts, and stays in the table", () =>
  atTask("4.1", {}, async (page) => {
    for (const move of "LRLR") {
      assert.ok(!(await isPassed(page)));
      await jump(page, move);
      await page.click("#undo");
    }
    assert.ok(await isPassed(page));
    assert.deepEqual(await page.locator(".log td:first-child").allInnerTexts(), [
      "▸ 0 2 4",
      "−2 0 4",
      "0 4 6",
    ]);
  }));

test("the slider does not give the meeting point away", async () => {
  for (const [task, { goal, meeting_point: meeting }] of [
    ["8.1", spelled],
    ["8.3", long],
  ]) {
    await atTask(task, {}, async (page) => {
      await page.fill("[type=range]", `${goal.depth}`);
      const answer = new RegExp(`meeting|depth ${meeting.depth}\\b`);
      assert.doesNotMatch(await text(page, "#figure"), answer);
      await skip(page);
      assert.match(await text(page, "#figure"), answer);
    });
  }
});

test("two ways with the same letters are shown with their own pieces and roots", () =>
  atTask("8.2", {}, async (page) => {
    assert.match(
      await text(page, "#figure"),
      /start 0 3 17[^]*goal 1 4 18[^]*13 14 15[^]*14 15 16/,
    );
  }));

test("the lesson ends at a program that passes the command beside it", async () => {
  for (const [locale, comments] of [
    ["en", 0],
    ["zh", 9],
  ]) {
    await atTask("10.2", { locale }, async (page) => {
      const path = join(folder, "sol.cpp");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(".toolbar a"),
      ]);
      await download.saveAs(path);
      const source = readFileSync(path, "utf8");
      assert.equal(source, await page.textContent("#program"));
      assert.equal(source.match(/\/\/.*\p{Script=Han}/gu)?.length ?? 0, comments);
      const command = await text(page, ".idea code:has-text('trihop')");
      assert.equal(command, `trihop test ${download.suggestedFilename()}`);
      // A failure is an exit status other than 0, which throws.
      trihop(`test ${path} --seed 1 --count 40 ${locale === "en" ? "" : "--multi"}`);
    });
  }
});

test("a step teaches what the reports of `trihop test` send a student there for", async () => {
  for (const [locale, task, taught] of [
    ["en", "7.4", /both climb k jumps[^]*counts twice/],
    ["zh", "7.4", /两边各向上跳 k 步[^]*乘 2/],
    ["en", "9.4", /remove freopen/],
    ["zh", "9.1", /freopen\(.*stdin\);\s+freopen\(.*stdout\);/],
  ]) {
    await atTask(task, { locale }, async (page) => assert.match(await text(page, "main"), taught));
  }
});

test("every text is in both languages, and every wrong answer gets a reply", () => {
  for (const { name, title, tasks, idea } of STEPS) {
    const replies = tasks.flatMap((task) => [
      ...(task.until ? [] : [task.hint]),
      ...Object.values(task.replies ?? {}),
    ]);
    for (const [english, chinese] of [
      name,
      title,
      ...idea.filter(Array.isArray),
      ...replies,
      ...tasks.flatMap(({ ask, then }) => [ask, then]),
    ]) {
      assert.doesNotMatch(english, /\p{Script=Han}/u);
      assert.match(chinese, /\p{Script=Han}|^`.*`。$/u);
    }
  }
});

test("a student can guess wrong, skip ahead and come back", () =>
  atTask("6.3", {}, async (page) => {
    for (const guess of [5, 6, 3]) {
      await say(guess)(page);
      assert.match(await text(page, ".reply"), new RegExp(`^✗ Not ${guess}\\.`));
    }
    await jump(page, "U");
    await navigate(page, () => page.getByRole("button", { name: "Traps" }).click());
    await navigate(page, () => page.goBack());
    assert.match(await text(page, ".reply"), /^✗ Not 3.* third jump/);
    assert.equal(await position(page), "5 10 20");
    await page.click("#tell");
    assert.match(await text(page, ".reply"), /^Only two/);
  }));

test("the traps can be copied, and their answers are those of `trihop solve`", () =>
  atTask("9.4", {}, async (page) => {
    const [inputs, outputs] = [
      await page.locator(".trap pre").allInnerTexts(),
      await page.locator(".trap samp").allInnerTexts(),
    ];
    assert.equal(outputs.join("\n"), trihop("solve", inputs.join("\n")));
    await named(page, "Copy").last().click();
    assert.equal(await page.locator(".copy").last().innerText(), "Copied");
    await goTo(page, "1 2 3 0 3 5");
    await page.fill("#puzzle", "");
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(await page.inputValue("#puzzle"), inputs.at(-1).replace("\n", " "));
  }));
