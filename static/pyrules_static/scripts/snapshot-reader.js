// Reads the snapshot's memory off the main thread, which is busy compiling, and hands it over without a copy.
onmessage = ({ data: url }) =>
  fetch(url)
    .then((response) => response.arrayBuffer())
    .then(
      (memory) => postMessage(memory, [memory]),
      () => postMessage(new ArrayBuffer(0)),
    );
