// How far apart two words are, in Swedish or English: from 0 for the same word to Infinity for no likeness.
const DERIVING = ["", "ning", "ing", "ande", "ende", "else", "ig", "ion", "ation", "ous", "al", "ness", "ly", "y"];
const BENDING = `a e t n r d en et an ar er or na ad at it de te ed ade arna erna orna are ast aste est`.split(" ");
const ENDINGS = new Set(DERIVING.flatMap((one) => ["", ...BENDING].flatMap((two) => [one + two, `${one}${two}s`])));
const SHORTEST_STEM = 3;
const SHORTEST_PART = 4;
const [BENT, BEGUN, COMPOUND, OTHER_VOWEL] = [1, 2, 2.5, 3];

const known = new Map();

function formsOf(written) {
  if (known.has(written)) return known.get(written);
  const word = written.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const stems = [];
  for (let end = word.length; end === word.length || end >= SHORTEST_STEM; end--) {
    if (!ENDINGS.has(word.slice(end))) continue;
    // Spelling changes before an ending: rum, rummet; regel, regler; injury, injuries.
    stems.push(word.slice(0, end).replace(/(\D)\1/g, "$1").replace(/(..)e([lnr])$/, "$1$2").replace(/y$/, "i"));
  }
  // Strong verbs and some plurals change their vowel: falla, föll; freeze, froze.
  const frames = stems.map((stem) => stem.replace(/(\w)[aeiouy]+(?=\w)/, "$1*"));
  known.set(written, { word, stems, frames });
  return known.get(written);
}

const share = (ones, others) => ones.some((one) => others.includes(one));
const holds = ({ word }, part) => part.length >= SHORTEST_PART && word.includes(part);

function distance(typed, written) {
  const [one, other] = [formsOf(typed), formsOf(written)];
  if (one.word === other.word) return 0;
  const extra = Math.abs(one.word.length - other.word.length) / 100;
  if (share(one.stems, other.stems)) return BENT + extra;
  if (other.word.startsWith(one.word)) return BEGUN + extra;
  const isCompound =
    one.stems.some((stem) => holds(other, stem)) ||
    holds(one, other.word.replace(/[ae]$/, "")) ||
    (one.word.length >= SHORTEST_STEM && other.word.endsWith(one.word));
  if (isCompound) return COMPOUND + extra;
  return share(one.frames, other.frames) ? OTHER_VOWEL + extra : Infinity;
}

rpgrules.wordsIn = (text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** For each typed word the nearest of the `written`, and the mean distance. Prose is too rich for loose matches. */
rpgrules.nearest = (typed, written, { isProse = false } = {}) => {
  const words = [];
  let sum = 0;
  for (const word of typed) {
    const distances = written.map((other) => distance(word, other));
    const least = Math.min(...distances);
    sum += isProse && least >= OTHER_VOWEL ? Infinity : least;
    words.push(written[distances.indexOf(least)]);
  }
  return { words, distance: sum / typed.length };
};
