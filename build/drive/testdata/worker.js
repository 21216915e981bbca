console.error("in a worker");
postMessage("done");
