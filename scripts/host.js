// A throwaway web server for the tests and the benchmark.

import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on a free port of loopback.
 * @param {string} folder
 */
export async function host(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${port}`, close };
}
