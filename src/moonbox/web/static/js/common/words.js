/** The script's words, which the page brings in the family's language (`web/pages/script_words.py`). */

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

export const language = document.documentElement.lang;

/**
 * @param {string} key
 * @param {Record<string, string | number>} [gaps]
 */
export function words(key, gaps = {}) {
  const sentence = WORDS[key];
  if (sentence === undefined) throw new Error(`The page has no words for ${key}`);
  return sentence.replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));
}
