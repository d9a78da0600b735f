// Plays one attack through `houserule serve`, and restarts the server while a prompt waits.
//
//     node drive.mjs [COMMAND…]      COMMAND runs houserule, if that is not on the PATH

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [program = "houserule", ...leading] = process.argv.slice(2);

function serve(...words) {
  const child = spawn(program, [...leading, "serve", ...words], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  return {
    // Replies come in the order of their requests.
    async call(method, params) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
      const line = await lines.next();
      if (line.done) throw new Error("houserule has stopped");
      const { result, error } = JSON.parse(line.value);
      if (error) throw Object.assign(new Error(error.message), error);
      return result;
    },
    close: () => child.stdin.end(),
  };
}

function tell({ outputs, prompt }) {
  for (const output of outputs) if (output.kind === "say") console.log(output.text);
  if (prompt) console.log(`to ${prompt.to}: ${prompt.options.map((each) => each.name).join(", ")}`);
}

let game = serve("oh-injury", "--seed", "7");
await game.call("send", { event: { event: "enter", id: "jenny", from: "cleric" } });
await game.call("send", { event: { event: "enter", id: "rat", from: "stirge" } });

const attack = { event: "attack", attacker: "jenny", target: "rat", weapon: "mace" };
await game
  .call("send", { event: { ...attack, target: "rta" } })
  .catch((error) => console.log(`error ${error.code}: ${error.message}`));
tell(await game.call("send", { event: { ...attack, rolls: { to_hit: 18 } } }));

const saved = await game.call("save");
game.close();
game = serve("oh-injury", "--seed", "7");
await game.call("resume", { saved });

tell(await game.call("answer", { choice: "kill", note: "Squashed." }));
console.log(`rat: ${(await game.call("state")).entities.rat.status}`);
game.close();
