// Finds presets by words, as people type them: "goblins", "Will-o'-wisp", "undead cr 1/2".

/** Words without their marks, and numbers. @type {(text: string) => string[]} */
const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/\d+(?:\/\d+)?|\p{L}+/gu) ?? [];

/** The same for a word and its plural. @type {(word: string) => string} */
const stem = (word) =>
  word
    .replace(/(?:ves|fe?)$/, "f")
    .replace(/(?:ies|ie|y)$/, "i")
    .replace(/(?<=...)(?:es|e|s)$/, "");

/** @type {(word: string) => boolean} */
const isNumber = (word) => /\d/.test(word ?? "");

/** @type {(word: string, among: string[]) => boolean} */
const isAmong = (word, among) =>
  among.some((each) => (isNumber(word) ? each === word : each.startsWith(word) || stem(each) === stem(word)));

/**
 * The likeliest first. A number after a word that is no part of a name asks for a figure: that which the word begins,
 * or else the first that is listed, which is how games rank their foes under names and initials of their own.
 * @type {(presets: Api.ReadyMade[], text: string) => Api.ReadyMade[]}
 */
export function search(presets, text) {
  const typed = wordsOf(text);
  const known = new Set(presets.flatMap(({ key, facts }) => wordsOf(`${key} ${Object.values(facts)}`).map(stem)));
  const [fullest = []] = presets.map(({ facts }) => Object.keys(facts)).sort((a, b) => b.length - a.length);

  /** @type {(preset: Api.ReadyMade) => number} */
  function rank({ key, facts }) {
    const name = wordsOf(key);
    const all = [...name, ...wordsOf(Object.entries(facts).join(" "))];
    if (name.map(stem).join("") === typed.map(stem).join("") || name.join("") === typed.join("")) return 1;
    if (typed.every((word) => isAmong(word, name))) return 2;
    const fits = typed.every((word, at) => {
      if (isNumber(word) && at > 0 && !known.has(stem(typed[at - 1]))) return true;
      if (!isNumber(typed[at + 1]) || known.has(stem(word))) return isAmong(word, all);
      const figure = fullest.find((each) => isAmong(word, wordsOf(each))) ?? fullest[0];
      return facts[figure] === typed[at + 1];
    });
    return fits ? 3 : 0;
  }

  const ranks = new Map(presets.map((each) => [each, rank(each)]));
  return presets.filter((each) => ranks.get(each)).sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
}
