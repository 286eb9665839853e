// A large window, such as a projector's, shows the page larger. The reader's own zoom adds to that.

/** The window that holds every step and puzzle at their natural size. */
const LAPTOP = { width: 1280, height: 650 };
/** A window's width is rounded to whole pixels, so a zoom may seem to change it by this share. */
const ROUNDING = 0.01;

/** The window at the last drawing, and how far the reader has zoomed it since the page opened. */
let last = { width: 0, density: 1, readersZoom: 1 };
let factor = 1;
/** The rules that choose a layout, as they were written. @type {[MediaList, string][] | undefined} */
let layouts;

export function magnification() {
  return factor;
}

/** The window's width, in the page's own pixels. */
export function pageWidth() {
  return innerWidth / factor;
}

/** @param {HTMLElement} root */
export function magnify(root) {
  // A frame's size is its host's choice.
  if (window !== top || !CSS.supports("zoom", "2")) return;
  const fitting = Math.min(innerWidth / LAPTOP.width, innerHeight / LAPTOP.height);
  const wanted = Math.max(1, fitting * readersZoom());
  if (wanted === factor) return;
  factor = wanted;
  root.style.setProperty("--zoom", `${factor}`);
  // Media queries measure the window and not the magnified page, so their widths grow with it.
  layouts ??= [...document.styleSheets[0].cssRules].flatMap((rule) =>
    rule instanceof CSSMediaRule ? [[rule.media, rule.media.mediaText]] : [],
  );
  for (const [media, text] of layouts) {
    media.mediaText = text.replace(/\d+/, (width) => `${Number(width) * factor}`);
  }
}

/** A zoom changes the density, and leaves the window as many of the screen's dots as it had. */
function readersZoom() {
  const [width, density] = [innerWidth, devicePixelRatio];
  const hasSameDots = Math.abs((last.width * last.density) / (width * density) - 1) < ROUNDING;
  last = {
    width,
    density,
    readersZoom: last.readersZoom * (hasSameDots ? density / last.density : 1),
  };
  return last.readersZoom;
}
