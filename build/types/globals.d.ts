// The globals of the scripts in public/js.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Resolves when the program exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From wasm_exec.js too: what Go prints through. */
declare const fs: { writeSync(file: number, bytes: Uint8Array): number };

/** What build/site puts before outdated.js: its notice, by language. */
declare const tooOld: Record<string, string>;

/** What build/site puts before boot.js. */
declare const build: {
  /** The hashed URL of each asset, by its plain name. */
  assets: Record<string, string>;
  /** The size of the wasm without compression. */
  wasmBytes: number;
  /** The dotted names of the console API. */
  functions: string[];
  /** By language, then by key. */
  texts: Record<string, Record<string, string>>;
};

/** What build/site puts before prerendered.js and early.js: their texts, by language and then by key. */
declare const texts: Record<string, Record<string, string>>;

/** What build/site puts before worker.js: the hashed URL of each asset, by its plain name. */
declare const assets: Record<string, string>;

/** What build/site puts before sw.js. */
declare const release: {
  version: string;
  /** The path of each page. */
  pages: string[];
  /** The integrity hash of every other file, by its path. */
  files: Record<string, string>;
};

/** The console API, which Go fills in. */
declare var quartet: { ready: Promise<unknown>; [name: string]: any };

/** What boot.js offers the Go program. */
declare var quartetHost: {
  /** Whether localStorage is a stand-in that forgets. */
  storageBlocked: boolean;
  /** Whether the whole site is kept for offline use. The window gets a "quartet-offline" event after each check. */
  offlineReady: boolean;
  /** The language to start in, and its texts once they have come. */
  language: string;
  texts: string;
  /** Whether a newer version awaits. The window gets a "quartet-update" event when this becomes true. */
  updateReady: boolean;
  /** Reloads into the newest version. */
  applyUpdate(): void;
  /** Whether the browser would install the site. The window gets a "quartet-installable" event when this changes. */
  installable: boolean;
  /** Has the browser ask the player whether to install the site. */
  install(): void;
  /** Returns the hashed URL of a file, given its path under public/. */
  asset(name: string): string;
  /** Runs the engine in a new worker, which posts "dead" if it stops or cannot start. */
  startWorker(): Worker;
  /** Resolves at the next pause in the player's input, or at once during one. */
  pause(): Promise<void>;
  /** To be called once the page takes input. */
  ready(): void;
};
