import { locale, venue } from './venue.ts';

export const formatNumber = venue.number;

export const formatPercent = (fraction: number): string => fraction.toLocaleString(locale(), { style: 'percent' });

/** A moment, given in milliseconds since 1970. */
export const formatDate = (time: number, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  new Date(time).toLocaleString(locale(), options);

/** A calendar date, given as `YYYY-MM-DD`. */
export const formatDay = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  formatDate(Date.parse(`${day}T00:00Z`), { ...options, timeZone: 'UTC' });
