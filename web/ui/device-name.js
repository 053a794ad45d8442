// A name for this browser in a list of devices, such as "Firefox on Android".

/** The first match wins, since a user agent also names those that it descends from. */
const BROWSERS = {
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  Chrome: 'Chrome',
  CriOS: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  CrOS: 'ChromeOS',
  Windows: 'Windows',
  Mac: 'Mac',
  Linux: 'Linux',
};

/** @param {Record<string, string>} names By the word in the user agent. */
const find = (names) => Object.entries(names).find(([word]) => navigator.userAgent.includes(word))?.[1];

export const deviceName = () => [find(BROWSERS) ?? 'A browser', find(SYSTEMS)].filter(Boolean).join(' on ');
