/** What passes between the page and its host. `body` and `reply` are JSON. */
interface Asked {
  route: string;
  body: string;
}
interface Answer {
  reply?: string;
  topics?: string[];
  fault?: string;
  unstored?: boolean;
  stopped?: boolean;
}
/** Each file of the folder, by its path. */
type Files = [string, Uint8Array][];
/** A worker's message. With no `answer`, it has downloaded all that it needs. */
interface Said {
  answer?: Answer;
  files?: Files;
}
