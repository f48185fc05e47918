// Installs the service worker, and says "Ready offline" only once it holds every file.
const badge = document.getElementById("offline");
const update = document.getElementById("update");
let started = false;

function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function offerUpdate(registration) {
  update.hidden = !(registration.waiting && registration.active);
  update.onclick = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
}

async function check() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.onupdatefound = watch;
    watch();
    offerUpdate(registration);
    const { active } = await navigator.serviceWorker.ready;
    badge.textContent = (await ask(active, "fill")) ? "Ready offline" : "Not ready offline";
  } catch {
    badge.textContent = "Not ready offline";
  }
}

export function keepOffline() {
  if (started) return;
  started = true;
  if (!navigator.serviceWorker) {
    badge.textContent = "Online only";
    badge.title = "Working offline needs https.";
    return;
  }
  check();
  addEventListener("online", check);
}
