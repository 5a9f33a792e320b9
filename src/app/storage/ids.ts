/** An id that no other tab or device will make, of lower-case letters and digits. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
