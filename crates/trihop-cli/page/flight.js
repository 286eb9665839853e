// The flight of a piece, laid over a drawing that is already complete.

const FLIGHT = { duration: 450, easing: "ease-in-out" };

/**
 * @param {number} from
 * @param {number} to
 */
export function arcHeight(from, to) {
  return Math.min(30 + Math.abs(to - from) / 8, 54);
}

/**
 * The arc is half an ellipse.
 * @param {number} from
 * @param {number} to
 * @param {number} flown From 0 to 1.
 */
export function heightAt(from, to, flown) {
  return arcHeight(from, to) * 2 * Math.sqrt(flown * (1 - flown));
}

/** What stands at a coordinate of the board, by kind and coordinate, with its place in pixels. */
export function marksOnBoard() {
  const marks = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#board [data-at]")]);
  return new Map(
    marks.map((mark) => [
      `${mark.className} ${mark.dataset.at}`,
      { mark, x: parseFloat(mark.style.left) },
    ]),
  );
}

/**
 * Ends any flight. Then, given a jump, flies its piece while the other marks slide to the new scale.
 * @param {ReturnType<typeof marksOnBoard>} before
 * @param {{from: bigint, to: bigint} | undefined} jump
 * @param {boolean} dropped The piece was dragged most of the way already.
 */
export function fly(before, jump, dropped) {
  const surface = document.getElementById("board");
  for (const animation of surface?.getAnimations({ subtree: true }) ?? []) animation.cancel();
  if (!surface || !jump || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [name, { mark, x }] of marksOnBoard()) {
    const jumps = name === `piece ${jump.to}`;
    const from = before.get(jumps ? `piece ${jump.from}` : name)?.x;
    if (from === undefined) {
      mark.animate({ opacity: [0, 0, 1] }, FLIGHT);
      continue;
    }
    const frames = Array.from({ length: 25 }, (_, frame) => {
      const flown = frame / 24;
      return {
        translate: `${(from - x) * (1 - flown)}px ${jumps && !dropped ? -heightAt(from, x, flown) : 0}px`,
      };
    });
    mark.animate(frames, FLIGHT);
  }
  for (const words of surface.querySelectorAll(".coordinates, .gaps")) {
    words.animate({ opacity: [0, 0, 0, 1] }, FLIGHT);
  }
}
