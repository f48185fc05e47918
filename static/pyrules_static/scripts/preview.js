// Shows what a shared link claims while Python loads. It judges nothing, and says so.
const MOST_FACES = 40;
const LONGEST_TEXT = 120;

function fieldsOf(fragment) {
  // In our links a + is a plus, never a space.
  const query = fragment.slice(fragment.indexOf("?") + 1).replaceAll("+", "%2B").replaceAll("&amp;", "&");
  return new URLSearchParams(query);
}

function show() {
  if (document.documentElement.dataset.engine === "ready") return;
  const fields = fieldsOf(location.hash);
  const text = (name) => (fields.get(name) ?? "").slice(0, LONGEST_TEXT);
  const faces = (fields.get("dice") ?? "").match(/\d{1,4}/g) ?? [];
  const isRoll = fields.has("dice");
  const shapes = faces.slice(0, MOST_FACES).map((face) => {
    const shape = document.createElement("span");
    shape.className = "shape dn";
    shape.textContent = face;
    return shape;
  });
  document.getElementById("result").hidden = !isRoll;
  document.getElementById("early-roll").hidden = isRoll || /^#\/(board|rules|log|cast)|conflict/.test(location.hash);
  document.getElementById("early-faces").replaceChildren(...shapes);
  document.getElementById("early-says").textContent = text("says");
  document.querySelector("h1").textContent = text("label") || (isRoll ? "A shared roll" : "Table companion");
}

export function preview() {
  show();
  addEventListener("hashchange", show);
}
