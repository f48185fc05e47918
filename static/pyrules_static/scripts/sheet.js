// Shows and hides the sheet. showModal() would restyle the whole page before the sheet could be painted, so the
// page is made inert just afterwards.
import { afterPaint } from "./paint.js";

const sheet = document.getElementById("sheet");
const page = document.querySelector(".app");
let opener;
let title;

function settle() {
  if (page.inert !== sheet.open) page.inert = sheet.open;
  if (sheet.open) return;
  sheet.replaceChildren();
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
  opener = undefined;
}

export function showSheet() {
  const [panel, before] = [sheet.firstChild, title];
  title = sheet.querySelector("#sheet-title").textContent;
  if (!sheet.open) {
    opener ??= document.activeElement;
    sheet.show();
    afterPaint(settle);
  } else if (title === before) return;
  panel.scrollTop = 0;
  (sheet.querySelector(".form .field:only-child > input") ?? panel).focus();
}

export function hideSheet() {
  sheet.close();
  afterPaint(settle);
}
