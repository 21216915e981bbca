// Loads the engine, which is a Go program of its own, and runs it in this Web Worker.

/** @param {string} name */
async function fetchAsset(name) {
  const response = await fetch(assets[name]);
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  return response;
}

function die() {
  postMessage("dead");
  close();
}

async function run() {
  try {
    importScripts(assets["wasm_exec.js"]);
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(await (await fetchAsset("engine.wasm")).arrayBuffer(), go.importObject);
    await go.run(instance);
  } catch (cause) {
    console.error(String(cause));
  }
  die();
}

Object.assign(self, {
  /** @param {string} name */
  loadAsset: async (name) => new Uint8Array(await (await fetchAsset(name)).arrayBuffer()),
});
addEventListener("error", (event) => {
  event.preventDefault();
  console.error(event.message);
  die();
});
run();
