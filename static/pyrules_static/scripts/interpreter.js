// What PyScript takes for Pyodide: the real one, which start.js has already set going.
export const version = "pyrules";
export const loadPyodide = () => globalThis.pyrules.loadPyodide();
