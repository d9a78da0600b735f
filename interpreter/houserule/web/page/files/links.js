/** @returns {Child} */
export const shareButton = () => null;
