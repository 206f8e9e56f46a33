// A worker that rewrites cartridge files, and answers each with the rewritten module or the reason for a refusal.

/**
 * @typedef {object} Rewriter
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} rewriter_resize
 * @property {() => number} rewriter_address
 * @property {() => number} rewriter_length
 * @property {() => number} rewriter_run
 */

addEventListener("message", async ({ data: { program, file } }) => {
  try {
    // A new instance for each file, so that a large file leaves no memory behind.
    const instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (program));
    const rewriter = /** @type {Rewriter} */ (/** @type {unknown} */ (instance.exports));
    const bytes = () => new Uint8Array(rewriter.memory.buffer, rewriter.rewriter_address(), rewriter.rewriter_length());
    rewriter.rewriter_resize(file.length);
    bytes().set(file);
    const isRewritten = rewriter.rewriter_run();
    postMessage(isRewritten ? { rewritten: bytes().slice() } : { refusal: new TextDecoder().decode(bytes()) });
  } catch (error) {
    postMessage({ refusal: `it cannot be read: ${error}` });
  }
});
