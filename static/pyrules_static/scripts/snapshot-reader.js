// Compiles the engine and reads the snapshot's memory while the page is busy, and hands each over without a copy.
const compiled = (url) => WebAssembly.compileStreaming(fetch(url));
const read = (url) => fetch(url).then((response) => response.arrayBuffer());

function hand(part, reading) {
  reading.then(
    (value) => postMessage({ part, value }, value instanceof ArrayBuffer ? [value] : []),
    (error) => postMessage({ part, error: String(error) }),
  );
}

onmessage = ({ data: urls }) => {
  hand("python", compiled(urls.python));
  hand("core", compiled(urls.core));
  hand("memory", read(urls.memory));
};
