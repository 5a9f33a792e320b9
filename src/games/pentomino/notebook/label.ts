/** The most characters in a number on paper. */
export const LONGEST_LABEL = 12;

/** A number without the stop or the brackets that set it off: `2.`, `(2)`. */
export const bareLabel = (label: string): string => label.replace(/^[\s([（]+|[\s.:)\]．。：）]+$/g, '') || label;

/** Equal for two spellings of one number: `7b`, `07B`, `7b.`. */
export const labelKey = (label: string): string =>
  bareLabel(label.normalize('NFKC'))
    .toLowerCase()
    .replaceAll('–', '-')
    .replace(/(?<!\d)0+(?=\d)/g, '');

/** Orders numbers as a person would: `9`, `10`, `10b`, `B-2`, `B-10`. */
export const labelOrder = (label: string): string =>
  labelKey(label).replace(/\d+/g, (digits) => digits.padStart(LONGEST_LABEL, '0'));
