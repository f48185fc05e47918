// Patches a region of the page to match the HTML that Python rendered.
import morphdom from "./morphdom.js";
import { afterPaint } from "./paint.js";
import { hideSheet, showSheet } from "./sheet.js";

export { afterPaint };

// The rows of a board are buttons with ids. One that has not changed is neither parsed nor compared again.
const ROW = /<button [^>]*?\bid="([^"]+)"[^>]*>.*?<\/button>/gs;
const rowsShown = new Map();

const options = {
  childrenOnly: true,
  getNodeKey: (node) => node.id,
  onBeforeElUpdated: (shown, wanted) => wanted.name !== "unchanged" && !shown.isEqualNode(wanted),
};

function withoutUnchangedRows(region, html) {
  const [before, now] = [rowsShown.get(region), new Map()];
  rowsShown.set(region, now);
  return html.replace(ROW, (row, id) => {
    const isOnlyOne = !now.has(id);
    now.set(id, isOnlyOne && row);
    return isOnlyOne && before?.get(id) === row ? `<button id="${id}" name="unchanged"></button>` : row;
  });
}

let wantsAwake = false;
let wakeLock;

async function stayAwake(wanted) {
  wantsAwake = wanted;
  const held = wakeLock;
  wakeLock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  (await held)?.release();
}

// The browser lets the lock go whenever the page is hidden.
document.addEventListener("visibilitychange", () => stayAwake(wantsAwake));

export function patch(region, html) {
  if (region === "game") return void (document.body.dataset.game = html);
  if (region === "awake") return void stayAwake(Boolean(html));
  if (region === "sheet" && !html) {
    rowsShown.delete(region);
    return hideSheet();
  }
  const wanted = document.createElement("div");
  wanted.innerHTML = withoutUnchangedRows(region, html);
  morphdom(document.getElementById(region), wanted, options);
  if (region === "sheet") showSheet();
}

const scroller = document.getElementById("scroller");

export function scrollToTop() {
  // With the next frame, so that this does not force a layout of its own.
  requestAnimationFrame(() => scroller.scrollTo(0, 0));
}
