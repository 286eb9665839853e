// Playing one puzzle.

import assert from "node:assert/strict";
import test from "node:test";

import {
  centreOf,
  FARTHEST,
  jump,
  LAPTOP,
  named,
  PHONE,
  position,
  PROJECTOR,
  SAMPLE,
  stopClock,
  text,
  trihop,
  withPage,
} from "./harness.js";
import { generated } from "./program.js";

const PUZZLE = "-3 1 4 -7 -2 5";

async function clickAll(page, ids) {
  for (const id of ids.split(" ")) await page.click(`#${id}`);
}

const pieceAt = (page, at) => centreOf(page, `.piece[data-at="${at}"]`);

for (const [gesture, options] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  test(`the sample is solved by ${gesture}s, and Reset can be undone`, () =>
    withPage(SAMPLE, options, async (page) => {
      await named(page, "Piece at 1")[gesture]();
      assert.equal(await text(page, "#status"), "It cannot jump: over 2 it would land on 3.");
      await named(page, "Piece at 1")[gesture]();
      await named(page, "Piece at 2")[gesture]();
      assert.deepEqual(
        await page.locator(".coordinates span:is(.rings, .landings)").allInnerTexts(),
        ["0", "3", "5", "0", "4"],
      );
      for (const name of ["over 1 to 0", "Piece at 1", "Piece at 3"]) {
        await named(page, name)[gesture]();
      }
      assert.equal(
        await text(page, "#status"),
        "1 jumped over 3 to 5. ✓ Solved in 2 jumps. No route is shorter.",
      );
      for (const [name, pieces, made] of [
        ["Reset", "1 2 3", "0"],
        ["Undo", "0 3 5", "2"],
        ["Undo", "0 1 3", "1"],
      ]) {
        await named(page, name)[gesture]();
        assert.deepEqual([await position(page), await text(page, "#made")], [pieces, made]);
      }
    }));
}

for (const [device, options] of Object.entries({ laptop: LAPTOP, projector: PROJECTOR })) {
  test(`on a ${device}, a piece dragged past its neighbour jumps, and otherwise stays`, () =>
    withPage("0 2 5 -2 0 5", options, async (page) => {
      for (const [piece, toward, beyond, after] of [
        [5, 0, -20, "0 2 5"],
        [2, 0, 20, "0 2 5"],
        [0, 5, 200, "2 4 5"],
        [4, 2, -20, "0 2 5"],
      ]) {
        const [x, y] = await pieceAt(page, toward);
        await page.mouse.move(...(await pieceAt(page, piece)));
        await page.mouse.down();
        await page.mouse.move(x + beyond, y, { steps: 3 });
        await page.mouse.up();
        assert.equal(await position(page), after);
      }
      assert.equal(await page.locator(".landing").count(), 0);
    }));
}

test("a finger drags too, straight or along the drawn arc, and the page stays still", () =>
  withPage(SAMPLE, PHONE, async (page) => {
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [piece, over, rise, after] of [
      [2, 1, 0, "0 1 3"],
      [1, 3, 60, "0 3 5"],
      [5, 3, -60, "0 1 3"],
    ]) {
      const [[from, y], [middle]] = [await pieceAt(page, piece), await pieceAt(page, over)];
      await touch("touchStart", { x: from, y });
      for (const angle of [0.2, 0.5, 1.5, 2.5]) {
        const x = middle + (from - middle) * Math.cos(angle);
        await touch("touchMove", { x, y: y - rise * Math.sin(angle) });
      }
      await touch("touchEnd");
      await page.getByText(`${piece} jumped over ${over}`).waitFor();
      assert.deepEqual([await position(page), await page.evaluate(() => scrollY)], [after, 0]);
    }
  }));

test("while a piece is chosen, the arrows move that piece or none", () =>
  withPage(PUZZLE, {}, async (page) => {
    for (const [piece, keys, after] of [
      [4, "R", "-3 1 4"],
      [-3, "LRU", "-3 1 4"],
      [4, "L", "-3 -2 1"],
      [-3, "U", "-2 -1 1"],
      [-1, "UR", "-2 1 3"],
    ]) {
      await page.press(`.piece[data-at="${piece}"]`, "Enter");
      await jump(page, keys);
      assert.equal(await position(page), after);
    }
    await jump(page, "UUU");
    assert.match(await text(page, "#status"), /no jump is inward/);
  }));

test("the sample is solved by keyboard, and letters work from any button", () =>
  withPage(SAMPLE, {}, async (page) => {
    const press = async (keys, pieces) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      assert.equal(await position(page), pieces);
    };
    await named(page, "Piece at 2").focus();
    await press("Enter Tab Tab Enter Enter Tab Enter", "0 3 5");
    await press("ArrowUp ArrowUp ArrowUp ArrowRight ArrowLeft", "-1 1 4");
    await page.focus("#language");
    await press("u u n", "0 1 3");
    await page.focus("#puzzle");
    await press("u", "0 1 3");
  }));

test("one legal jump flies; anything else, or reduced motion, is a cut", async () => {
  for (const [reducedMotion, flights] of [
    ["no-preference", [1, 0, 1, 0, 0]],
    ["reduce", [0, 0, 0, 0, 0]],
  ]) {
    await withPage(PUZZLE, { reducedMotion }, async (page) => {
      // From jump 1 to jump 3 only one coordinate changes.
      const inTheAir = await page.$eval("#slider", (slider) =>
        [1, 3, 4, 0, 5].map((value) => {
          Object.assign(slider, { value }).dispatchEvent(new Event("input", { bubbles: true }));
          for (const animation of document.getAnimations()) animation.currentTime = 200;
          const axis = document.querySelector(".ring").getBoundingClientRect().top;
          return [...document.querySelectorAll(".piece")].filter(
            (piece) => piece.getBoundingClientRect().top < axis - 25,
          ).length;
        }),
      );
      assert.deepEqual(inTheAir, flights);
    });
  }
});

test("the count is of the jumps really made", () =>
  withPage(PUZZLE, {}, async (page) => {
    await jump(page, "R");
    assert.equal(
      await text(page, "#progress"),
      "You are 1 jump off the shortest route, and 6 jumps from the goal.",
    );
    await jump(page, "UUURRL");
    assert.match(await text(page, "#status"), /Solved in 7 jumps. There is a shorter route/);
    await clickAll(page, "back step");
    assert.match(
      await text(page, "#status"),
      /At the goal after 7 jumps, with help. There is a shorter route/,
    );
  }));

test("rewinding is not walking", () =>
  withPage(PUZZLE, {}, async (page) => {
    await clickAll(page, "step step back");
    assert.deepEqual(await page.locator("#status, #made, #progress").allInnerTexts(), [
      "Now at jump 1 of the route.",
      "1",
      "Jump 1 of 5. Next is a single jump.",
    ]);
    await jump(page, "LL");
    await clickAll(page, "back");
    for (const index of ["4", "2", "5"]) await page.fill("#slider", index);
    assert.match(await text(page, "#status"), /after 5 jumps, with help. No route is shorter/);
  }));

test("rewinding past a detour takes it off the count, and rewinding short of it does not", () =>
  withPage(PUZZLE, {}, async (page) => {
    for (const [moves, index, made, atTheGoal] of [
      ["LUUURRL", 0, 0, 5],
      ["LU", 0, 0, 5],
      ["UURLURL", 1, 1, 5],
      ["UURLURL", 4, 6, 7],
    ]) {
      await jump(page, moves);
      await page.fill("#jump", `${index}`);
      await page.keyboard.press("Enter");
      assert.equal(await text(page, "#made"), `${made}`, moves);
      await page.fill("#slider", "5");
      assert.match(await text(page, "#status"), new RegExp(`after ${atTheGoal} jumps`), moves);
      await page.click("#reset");
    }
  }));

test("the start, the goal and their meeting point stay in the tree", () =>
  withPage(PUZZLE, {}, async (page) => {
    for (let step = 0; step < 5; step++) {
      await page.click("#step");
      const landmarks = await Promise.all(
        ["start", "meeting", "goal"].map((role) => text(page, `#tree .${role} b`)),
      );
      assert.deepEqual(landmarks, ["−3 1 4", "−2 −1 1", "−7 −2 5"]);
    }
  }));

test("each slide is one move to undo", () =>
  withPage(PUZZLE, {}, async (page) => {
    const { x, y, width, height } = await page.locator("#slider").boundingBox();
    for (const [from, to] of [
      [0, 2],
      [2, 4],
    ]) {
      const over = (notch) => [x + 8 + ((width - 16) * notch) / 5, y + height / 2];
      await page.mouse.move(...over(from));
      await page.mouse.down();
      await page.mouse.move(...over(to), { steps: 4 });
      await page.mouse.up();
    }
    for (const index of [4, 2, 0]) {
      assert.match(await text(page, "#progress"), new RegExp(`^Jump ${index} of 5`));
      await page.keyboard.press("u");
    }
  }));

test("the slider, the box and the runs land where `trihop route --at` does", () =>
  withPage(FARTHEST, {}, async (page) => {
    const isAt = async (index) =>
      assert.equal(await position(page), trihop(`route --at ${index} ${FARTHEST}`));
    for (const index of [1, 1999999997, 1999999998, 2999999996, 2345678901]) {
      await page.fill("#slider", `${index}`);
      await isAt(index);
    }
    await page.press("#slider", "ArrowRight");
    await isAt(2345678902);
    await page.click("#back");
    await isAt(2345678901);
    for (const [typed, index] of [
      ["3", 3],
      ["７７", 77],
    ]) {
      await page.click("#jump");
      await page.keyboard.type(`${typed}\n`);
      await isAt(index);
    }
    for (const [typed, cause] of [
      ["abc", /not a whole/],
      ["-5", /begins at/],
      ["1e9", /not a whole/],
      ["1,5", /not a whole/],
      ["2,999,999,996", /thousands/],
      ["2999999997", /past the end/],
    ]) {
      await page.fill("#jump", typed);
      await page.keyboard.press("Enter");
      assert.match(await text(page, ".refusal"), cause);
      await isAt(77);
    }
    for (const index of [1999999997, 1999999998, 2999999996]) {
      await page.click("#run");
      await isAt(index);
    }
  }));

test("a route beyond the range of floats is exact too", () => {
  const [puzzle] = generated("--family farthest --limit 1e400");
  const index = 10n ** 400n + 12345n;
  return withPage(puzzle, {}, async (page) => {
    await page.fill("#jump", `${index}`);
    await page.keyboard.press("Enter");
    assert.equal(await position(page), trihop(`route --at ${index} ${puzzle}`));
  });
});

test("playing names each jump, pauses, and stops at the goal", () =>
  withPage(PUZZLE, {}, async (page) => {
    await stopClock(page);
    for (const [time, said, label] of [
      [1500, "−3 jumped over −2 to −1.", "Pause"],
      [5000, "−3 jumped over −2 to −1.", "Play"],
      [9000, "3 jumped over −2 to −7.", "Play"],
    ]) {
      await page.locator("#toggle").dispatchEvent("click");
      await page.clock.runFor(time);
      assert.deepEqual(
        [(await text(page, "#status")).split(" ✓")[0], await text(page, "#toggle")],
        [said, label],
      );
    }
  }));

test("taking hold of the slider or a piece pauses", () =>
  withPage(PUZZLE, {}, async (page) => {
    await stopClock(page);
    for (const held of ["#slider", ".piece >> nth=0"]) {
      await page.locator("#toggle").dispatchEvent("click");
      const { x, y, width, height } = await page.locator(held).boundingBox();
      // After one jump of five, the slider's thumb is a fifth of the way along.
      await page.mouse.move(x + width / 5, y + height / 2);
      await page.mouse.down();
      await page.clock.runFor(3000);
      assert.deepEqual(await page.locator("#made, #toggle").allInnerTexts(), ["1", "Play"], held);
      await page.mouse.up();
      await page.click("#reset");
    }
  }));

test("typing does not hold up playing", () =>
  withPage(PUZZLE, {}, async (page) => {
    await stopClock(page);
    await page.locator("#toggle").dispatchEvent("click");
    for (const digit of "1234") {
      await page.press("#jump", digit);
      await page.clock.runFor(600);
    }
    assert.deepEqual([await text(page, "#made"), await page.inputValue("#jump")], ["3", "1234"]);
  }));

test("the focus stays on the parent, and stops at the root", () =>
  withPage(PUZZLE, { viewport: { width: 1366, height: 650 } }, async (page) => {
    await page.getByRole("button", { name: "parent" }).focus();
    for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
    assert.deepEqual([await position(page), await text(page, "#made")], ["-1 0 1", "3"]);
    assert.match(await text(page, ":focus"), /this is the root/);
    assert.ok((await centreOf(page, ":focus"))[1] < 630);
  }));

test("a win in the tree shows in the tree", () =>
  withPage(SAMPLE, PHONE, async (page) => {
    for (const name of ["Around you", "left child", "right child"]) {
      await page.getByRole("button", { name }).tap();
    }
    assert.equal(await text(page, "#neighbours .won small"), "✓ you, goal");
  }));

test("a NO puzzle names each invariant that differs, and offers no route", async () => {
  for (const [puzzle, values, reason, brief] of [
    [
      "0 2 4 1 2 3",
      "2 2 2 1",
      "another gcd,",
      "The gaps' gcd is 2 at the start, but 1 at the goal.",
    ],
    [
      "0 3 6 10 12 14",
      "3 12 3 2",
      "another centre and another gcd,",
      "The centre (left − middle + right) is 3 at the start, but 12 at the goal. The gaps' gcd is 3 at the start, but 2 at the goal.",
    ],
  ]) {
    await withPage(puzzle, {}, async (page) => {
      await jump(page, "LRR");
      assert.equal((await page.locator(".working b").allInnerTexts()).join(" "), values);
      assert.match(await text(page, "#conclusion"), new RegExp(`has ${reason}`));
      assert.deepEqual(await page.locator(".solution > *").allInnerTexts(), [
        "NO: the goal is out of reach",
        `${brief} No jump changes that.`,
      ]);
    });
  }
});

test("numbers that differ never share a label, and each can be seen in full", async () => {
  for (const unit of [1000n, 10n ** 15n]) {
    const numbers = [1n, 2n, 3n, 0n, 3n, 5n].map((at) => 10n ** 29n + at * unit);
    await withPage(numbers.join(" "), {}, async (page) => {
      await page.click("summary");
      const [labels, values] = [
        await page.locator("dt").allInnerTexts(),
        await page.locator("dd").allInnerTexts(),
      ];
      const shown = await page.locator(".coordinates span").allInnerTexts();
      assert.deepEqual(
        shown.map((label) => BigInt(values[labels.indexOf(label)])),
        numbers,
      );
    });
  }
});

test("the page and the program shorten a number at the same length", async () => {
  for (const [digits, whole] of [
    [20, true],
    [21, false],
  ]) {
    const number = "7".repeat(digits);
    const puzzle = `0 1 ${number} 0 1 2`;
    await withPage(puzzle, {}, async (page) => {
      const shown = [await text(page, "#board"), trihop(`explain ${puzzle}`)];
      assert.deepEqual(
        shown.map((words) => words.includes(number)),
        [whole, whole],
      );
    });
  }
});
