/** One tab of a browser: all that check.mjs needs of firefox.mjs and webkit.mjs. */
export interface Browser {
  /** What the pages have thrown, or logged as errors. */
  errors: string[];
  /** Goes to a URL. */
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Calls a function in the page, and awaits its result. */
  call<Args extends any[], Result>(f: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
  /** Clicks with the mouse at a point of the viewport. */
  click(x: number, y: number): Promise<unknown>;
  /** Presses a letter, Enter or an arrow key, named as in KeyboardEvent.key. */
  press(key: string): Promise<unknown>;
  /** Has the open page's prompts answered with a text, and its other dialogs dismissed. */
  answerPrompts(text: string): Promise<unknown>;
  close(): Promise<unknown>;
}
