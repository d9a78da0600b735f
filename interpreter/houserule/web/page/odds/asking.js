/** @type {() => unknown} */
export const whatIsAsked = () => null;
/** @type {(rules: string, asking: unknown) => unknown} */
export const askOf = (rules, asking) => [rules, asking];
