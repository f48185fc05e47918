// Installs the service worker, and says "Ready offline" only once it holds every file.
const badge = document.getElementById("offline");
const update = document.getElementById("update");

function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function offerUpdate(registration) {
  const { waiting, active } = registration;
  update.hidden = !(waiting && active && waiting !== active && navigator.serviceWorker.controller);
  update.querySelector("button").onclick = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
}

async function check() {
  let isWhole = false;
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const watch = () => registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.onupdatefound = watch;
    watch();
    offerUpdate(registration);
    isWhole = await ask(await activeIn(registration), "fill");
  } catch {
    // The badge says so, and coming back online tries again.
  }
  badge.textContent = isWhole ? "Ready offline" : "Not ready offline";
  return isWhole;
}

function activeIn(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const look = () => ({ activated: resolve, redundant: reject })[worker.state]?.(worker);
    worker.addEventListener("statechange", look);
    look();
  });
}

/** Resolves to whether the app now works offline. */
export async function keepOffline() {
  if (!navigator.serviceWorker) {
    badge.textContent = "Online only";
    badge.title = "Working offline needs https.";
    return false;
  }
  addEventListener("online", check);
  return check();
}
