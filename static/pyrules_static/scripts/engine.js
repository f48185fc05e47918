// Boots Pyodide, for the page and for the worker that makes the snapshot.
import { serveAsFetched } from "./downloads.js";

export const WASM = "pyodide.asm.wasm";
export const STDLIB = "python_stdlib.zip";
export const CORE = "pydantic_core.so";

/** Pyodide has no way to be given compiled modules, so they are put in place of the two that it would compile. */
function useCompiled({ python, core, coreHead }) {
  const { instantiate, instantiateStreaming } = WebAssembly;
  const instanceOf = async (compiled, imports) => ({ module: await compiled, instance: await instantiate(await compiled, imports) });
  serveAsFetched(WASM, new Response(""));
  serveAsFetched(CORE, Promise.resolve(coreHead).then((bytes) => new Response(bytes)));
  WebAssembly.instantiateStreaming = (_, imports) => instanceOf(python, imports);
  WebAssembly.instantiate = (source, imports) => (ArrayBuffer.isView(source) ? instanceOf(core, imports) : instantiate(source, imports));
  return () => Object.assign(WebAssembly, { instantiate, instantiateStreaming });
}

/**
 * `snapshot` is given when one is being made or restored, with the compiled modules. Then pydantic-core is linked
 * before Python starts, since a snapshot holds pointers into it, and `snapshot.fill` may write the memory.
 */
export async function boot(build, site, options, snapshot) {
  const indexURL = new URL(`${build.engine}/`, site).href;
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const stopUsingCompiled = snapshot && useCompiled(snapshot);
  async function createPyodideModule(settings) {
    if (snapshot) {
      const { locateFile } = settings;
      settings.dynamicLibraries = [build.core];
      settings.locateFile = (path) => locateFile(path === build.core ? CORE : path);
    }
    const module = await create(settings);
    stopUsingCompiled?.();
    await snapshot?.fill?.(module);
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
