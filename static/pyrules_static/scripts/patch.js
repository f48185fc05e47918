// Patches a region of the page to match the HTML that Python rendered.
import morphdom from "./morphdom.js";

const options = {
  childrenOnly: true,
  onBeforeElUpdated: (shown, wanted) => !shown.isEqualNode(wanted),
};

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
  if (region === "game") {
    document.body.dataset.game = html;
    return;
  }
  if (region === "awake") return void stayAwake(Boolean(html));
  const element = document.getElementById(region);
  const title = () => element.querySelector("#sheet-title")?.textContent;
  const before = title();
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  morphdom(element, wanted, options);
  if (region !== "sheet") return;
  if (!html) return element.close();
  if (!element.open) element.showModal();
  if (title() !== before) {
    element.firstChild.scrollTop = 0;
    (element.querySelector(".form .field:only-child > input") ?? element.firstChild).focus();
  }
}

export function scrollToTop() {
  // After the next layout, so that this does not force one of its own.
  requestAnimationFrame(() => document.getElementById("scroller").scrollTo(0, 0));
}
