import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { Game } from "../crates/trihop-cli/page/game.js";
import { CLIMB, STEPS } from "../crates/trihop-cli/page/steps.js";
import { goTo, jump, named, navigate, position, text, trihop, visit } from "./harness.js";
import { generated, written } from "./program.js";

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
const [met, hunted, long] = [
  "-3 1 4 -7 -2 5",
  "139 200 210 0 13 162",
  "0 4001 12007 4800 6401 9607",
].map(facts);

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
  [say(hunted.meeting_point.depth), say(long.meeting_point.depth)],
  [say(facts("3 1 2 2 3 1").distance), choose("3 × 10⁹")],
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

test("“Show me” plays a task from its start, and claims no feat", () =>
  visit(lesson, {}, async (page) => {
    await page.clock.install();
    await jump(page, "RR");
    await page.click("#tell");
    await page.clock.runFor(10_000);
    assert.match(await text(page, "#status"), /At the goal after 2 jumps, with help/);
    assert.match(await text(page, ".reply"), /^Two jumps are enough/);
  }));

test("the moves that a task shows do that task", () => {
  for (const { puzzle, tasks } of STEPS) {
    for (const task of tasks.filter(({ moves }) => moves)) {
      const game = new Game((task.puzzle ?? puzzle).split(" ").map(BigInt));
      for (const letter of task.moves) {
        assert.ok(!task.until({ game }), task.ask[0]);
        if (task.byRuns) game.climbRun();
        else game.jump({ L: "left", R: "right", U: "parent" }[letter]);
      }
      assert.ok(task.until({ game }), task.ask[0]);
    }
  }
});

test("the lesson's `climb` finds the root, the depth and the meeting point", () => {
  for (const puzzle of ["0 5 20 10 15 20", ...generated("--family fork-in-run --count 10")]) {
    const { start, meeting_point: meeting } = facts(puzzle);
    const calls = [1e18, start.depth - meeting.depth].map(
      (jumps) => `print(climb((${start.position}), ${jumps}))`,
    );
    const printed = execFileSync("python3", {
      input: [CLIMB, ...calls].join("\n"),
      encoding: "utf8",
    });
    assert.deepEqual(printed.match(/-?\d+/g), [
      ...start.root,
      start.depth,
      ...meeting.position,
      `${start.depth - meeting.depth}`,
    ]);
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
      ...idea,
      ...replies,
      ...tasks.flatMap(({ ask, then }) => [ask, then]),
    ]) {
      assert.doesNotMatch(english, /\p{Script=Han}/u);
      assert.match(chinese, /\p{Script=Han}|^`.*`。$/u);
    }
  }
});

test("a student can guess wrong, skip ahead and come back", () =>
  visit(`${lesson}#lesson-6`, {}, async (page) => {
    for (const id of ["tell", "onward", "tell", "onward"]) await page.click(`#${id}`);
    await say(3)(page);
    await jump(page, "U");
    await navigate(page, () => page.getByRole("button", { name: "Traps" }).click());
    await navigate(page, () => page.goBack());
    assert.match(await text(page, ".reply"), /^✗ .* third jump/);
    assert.equal(await position(page), "5 10 20");
    await page.click("#tell");
    assert.match(await text(page, ".reply"), /^Only two/);
  }));

test("the traps can be copied, and their answers are those of `trihop solve`", () =>
  visit(lesson, {}, async (page) => {
    await goTo(page, "lesson-9");
    for (const id of ["tell", "onward", "tell"]) await page.click(`#${id}`);
    const [inputs, outputs] = [
      await page.locator(".trap pre").allInnerTexts(),
      await page.locator(".trap samp").allInnerTexts(),
    ];
    assert.equal(outputs.join("\n"), trihop("solve", inputs.join("\n")));
    await named(page, "Copy").last().click();
    await goTo(page, "1 2 3 0 3 5");
    await page.fill("#puzzle", "");
    await page.keyboard.press("ControlOrMeta+v");
    assert.equal(await page.inputValue("#puzzle"), inputs.at(-1).replace("\n", " "));
  }));
