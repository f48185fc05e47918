// Boots Pyodide, for the page and for the worker that makes the snapshot.
export const WASM = "pyodide.asm.wasm";
export const STDLIB = "python_stdlib.zip";
export const CORE = "pydantic_core.so";

/**
 * With `linkCore`, pydantic-core is linked before Python starts. A snapshot holds pointers into it, so it must
 * lie at the same address when the snapshot is made and when it is restored.
 */
export async function boot(build, site, options, linkCore = false) {
  const indexURL = new URL(`${build.engine}/`, site).href;
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  async function createPyodideModule(settings) {
    if (linkCore) {
      const { locateFile } = settings;
      settings.dynamicLibraries = [build.core];
      settings.locateFile = (path) => locateFile(path === build.core ? CORE : path);
    }
    const module = await create(settings);
    if (settings.INITIAL_MEMORY > module.HEAP8.length) module.growMemory(settings.INITIAL_MEMORY);
    return module;
  }
  // No package is ever installed at run time, so the list of them is empty.
  const lockFileContents = { info: build.lock, packages: {} };
  const env = { PYTHONDONTWRITEBYTECODE: "1" };
  return loadPyodide({ ...options, indexURL, createPyodideModule, lockFileContents, env });
}

export function install(pyodide, path, bytes) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
}

/** Installs what a first roll needs besides the standard library. */
export function installSecond(pyodide, build, contents) {
  build.second.forEach(({ path }, number) => install(pyodide, path, contents[number]));
  const archives = build.second.map(({ path }) => path).filter((path) => path.endsWith(".zip"));
  pyodide.runPython(`import sys; sys.path += ${JSON.stringify(archives)}`);
}
