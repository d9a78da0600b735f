// Answers a worker's requests in turn.

/** @param {Promise<(request: Asked) => Promise<Said>>} started */
export function serve(started) {
  let queue = Promise.resolve();
  /** @param {Asked} request */
  async function reply(request) {
    try {
      postMessage(await (await started)(request));
    } catch (error) {
      console.error(error);
      postMessage({ answer: { fault: String(error).trim().split("\n").pop() } });
    }
  }
  self.onmessage = ({ data }) => {
    queue = queue.then(() => reply(data));
  };
}
