/**
 * A way to get a compiled module, which fetches it once. A failure is tried again the next time.
 * @param {string} url
 */
export function moduleLoader(url) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiling;
  return () => {
    compiling ??= compile(url).catch((error) => {
      compiling = undefined;
      throw error;
    });
    return compiling;
  };
}

/**
 * Compiles from bytes, because streaming fails on hosts that send the wrong MIME type.
 * @param {string} url
 */
async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${url}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
