import wasmUrl from "../../build/wasm/slidelab_bg.wasm?url";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** The compiled engine, which the page and its workers share. */
export function loadModule() {
  compiling ??= compile(wasmUrl).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}

/**
 * Compiles from bytes, because streaming fails on hosts that send the wrong MIME type.
 * @param {string} url
 */
export async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${url}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
