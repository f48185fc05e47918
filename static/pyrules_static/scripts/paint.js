/** Does work that nobody is waiting to see, once the next frame is on the screen. A hidden page has no frames. */
export function afterPaint(work) {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}
