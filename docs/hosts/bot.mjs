// A chat bot on the JavaScript package, which keeps its game in a journal.
//
//     node bot.mjs oh-injury game.jsonl
//
// Standard input stands in for the chat service: each line is `SEAT MESSAGE`, and `gm` is the game master.

import { createInterface } from "node:readline";
import { HouseruleError, load } from "houserule";

const [name, journal] = process.argv.slice(2);
const rules = await load(name, { limits: { steps: 100_000 } });
const table = await rules.table({ journal });

for await (const message of createInterface({ input: process.stdin })) {
  const [who, ...words] = message.split(" ");
  try {
    const { lines, players_lines } = table.command(words.join(" "), who === "gm" ? null : who);
    for (const line of players_lines) console.log(line);
    for (const line of lines) if (!players_lines.includes(line)) console.log(`to ${who}: ${line}`);
    const { prompt } = table.view();
    // The question is taken from the view of the one who is asked, which has nothing private in it.
    const asked = prompt?.to && table.view(prompt.to).prompt;
    if (prompt) console.log(asked ? `to ${asked.to}: ${asked.text}` : `to gm: ${prompt.text}`);
  } catch (error) {
    if (!(error instanceof HouseruleError)) throw error;
    console.log(`to ${who}: ${error.message}`);
  }
}
table.close();
