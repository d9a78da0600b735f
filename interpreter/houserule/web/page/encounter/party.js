// The party as a file of presets: saving it there, and taking it into another encounter.

import { query } from "../api.js";
import { saveNow } from "../files/bar.js";
import { create, setText, shown, state, textOf, unsavedNames } from "../store.js";
import { button, component, el, option, select, tell, tellFailure } from "../ui.js";
import { fold, get, idFor, listOf, membersOf, put } from "./scenario.js";
import { about, change, data, entrants, offered, pathTo } from "./state.js";
import { castOf } from "./steps.js";
import { isMapping, parse, rewritten } from "./yaml.js";

/** @import { Data, Member } from "./scenario.js" */

/** @type {(path: string, name: string) => boolean} */
const leadsTo = (path, name) => [pathTo(name), `./${pathTo(name)}`].includes(path);

/** The encounter's files of presets, of which a later one overrules an earlier. */
const presetFiles = () =>
  listOf(data().presets).flatMap(
    (path) => [...state.folder.files, ...unsavedNames()].find((e) => leadsTo(path, e)) ?? [],
  );

/** @type {(name: string) => Data} */
const presetsIn = (name) => [parse(textOf(name) ?? "")?.root.value].find(isMapping) ?? {};

/** @type {(name: string) => Data} The encounter, with that file as the last of its presets. */
const naming = (name) =>
  put(data(), ["presets"], [...listOf(data().presets).filter((path) => !leadsTo(path, name)), pathTo(name)]);

/** @type {(member: Member) => [string, unknown][]} What it says that holds for this encounter only. */
const passing = ({ fields }) =>
  Object.entries(fields).filter(([key]) => ["count", ...(offered().sheet?.passing ?? [])].includes(fold(key)));

/** @type {(member: Member) => Data} */
const lasting = (member) => passing(member).reduce((fields, [key]) => put(fields, [key]), member.fields);

/** @type {(preset: Data, fields: Data, growing: Data) => Data} One preset that says what both do. */
function merged(preset, fields, growing) {
  return Object.entries(put(fields, ["from"])).reduce((all, [key, value]) => {
    const isAdded = fold(key) in growing;
    return put(all, [key], isAdded ? [...new Set([...listOf(get(all, key)), ...listOf(value)])] : value);
  }, preset);
}

/** @type {(fields: Data, presets: Data, growing: Data) => Data} It needs none of these presets any more. */
function standing(fields, presets, growing) {
  const from = get(fields, "from");
  const preset = from && get(presets, from);
  return preset ? standing(merged(preset, fields, growing), put(presets, [from]), growing) : fields;
}

/** @type {(file?: string) => Promise<void>} Into the party's file, or else a new one. */
async function save(file) {
  const had = file ? presetsIn(file) : {};
  const others = Object.assign({}, ...presetFiles().map((name) => (name === file ? {} : presetsIn(name))));
  const [taken, used] = [offered().presets.map(({ key }) => key), /** @type {string[]} */ ([])];
  let [presets, cast] = [had, data().cast];
  for (const member of castOf(true)) {
    const [from, fields] = [get(member.fields, "from"), lasting(member)];
    const growing = entrants.reply?.find(({ id }) => id === member.id)?.kept ?? {};
    const old = from && get(had, from);
    const isUpdate = old && !used.includes(fold(from));
    // A new key hides no other preset: a hero called Druid leaves the bestiary's druid alone.
    let key = isUpdate ? from : member.id;
    while (!isUpdate && [...taken, ...used].includes(fold(key))) key = `my-${key}`;
    used.push(fold(key));
    presets = put(presets, [key], old ? merged(old, fields, growing) : standing(fields, others, growing));
    const name = get(fields, "name");
    cast = put(cast, [member.id], { from: key, ...(name && { name }), ...Object.fromEntries(passing(member)) });
  }
  const text = rewritten(parse((file && textOf(file)) || ""), presets);
  if (text === null) return tell("The party's file has a mistake, so nothing was changed in it.");
  if (file) setText(file, text);
  const name = file ?? create("party", ".yaml", text);
  change({ ...naming(name), cast });
  const failure = await saveNow(name);
  if (failure) tellFailure(failure);
  else tell(`The party is saved in \`${shown(name)}\`. “Use a party…” takes it into any other encounter.`);
}

/** @type {(party: Api.Party) => void} It takes the place of the party that is there. */
function use({ file, heroes }) {
  const staying = castOf(true).reduce((all, { path }) => put(all, path), naming(file));
  const ids = membersOf(staying).map(({ id }) => fold(id));
  const joining = Object.entries(heroes).map(([key, name]) => {
    let id = idFor(key.replace(/^(my_)+/, ""));
    while (ids.includes(id)) id = `my_${id}`;
    ids.push(id);
    return [id, { from: key.replaceAll("_", "-"), ...(name !== key && { name }) }];
  });
  change({ ...staying, cast: { ...Object.fromEntries(joining), ...staying.cast } });
}

export const PartyFile = component(() => {
  const found = query("encounter/parties", about, { delay: 300 });
  return () => {
    const [party, parties, files] = [castOf(true), found.reply ?? [], presetFiles()];
    /** @type {(name: string, member: Member) => boolean} */
    const holds = (name, { fields }) => Boolean(get(presetsIn(name), get(fields, "from") ?? ""));
    const file = files.findLast((name) => name !== offered().file && party.some((each) => holds(name, each)));
    const isSaved = (/** @type {Member} */ member) => {
      const { name, from, ...rest } = lasting(member);
      const isNamed = () => !name || name === get(presetsIn(file ?? ""), from, "name");
      return file && holds(file, member) && isNamed() && Object.keys(rest).length === 0;
    };
    // A file with a mistake in it would stop every encounter that uses it.
    const isSound = party.every(({ id }) => entrants.reply?.find((each) => each.id === id)?.mistakes.length === 0);
    const isReady = isSound && !entrants.pending && files.every((name) => textOf(name) !== undefined);
    const options = parties.map((each, at) => option(String(at), shown(each.file)));
    const take = (/** @type {string} */ at) => parties[+at] && use(parties[+at]);
    const isBehind = !party.every(isSaved);
    return el(
      "div.row#party-file",
      {},
      isBehind && button("Save the party", () => save(file), { disabled: !isReady }),
      parties[0] && select({ "aria-label": "Use a party" }, "", take, option("", "Use a party…"), options),
      file &&
        el("span.quiet", {}, isBehind ? `Some changes are not yet in ${shown(file)}.` : `Kept in ${shown(file)}.`),
    );
  };
});
