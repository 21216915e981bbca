// Starts the Go program in a Web Worker. The first message is the module that
// the page has compiled; all later ones are for Go.

function die() {
  postMessage("dead");
  close();
}

/** @param {MessageEvent<WebAssembly.Module>} event */
async function run({ data: program }) {
  try {
    importScripts(runtimeURL);
    const go = new Go();
    await go.run(await WebAssembly.instantiate(program, go.importObject));
  } catch (cause) {
    console.error(String(cause));
  }
  die();
}

addEventListener("message", run, { once: true });
addEventListener("error", (event) => {
  event.preventDefault();
  console.error(event.message);
  die();
});
