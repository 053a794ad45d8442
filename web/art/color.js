// Arithmetic on `#rrggbb` colors.

export const BLACK = '#000000';
export const WHITE = '#ffffff';

/**
 * Red, green and blue, from 0 to 1.
 * @param {string} color
 */
function channels(color) {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);
}

/** @param {number[]} values */
function fromChannels(values) {
  const bytes = values.map((value) => Math.round(value * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * The same hue and saturation, at full brightness.
 * @param {string} color
 */
function brightest(color) {
  const high = Math.max(...channels(color));
  return high > 0 ? fromChannels(channels(color).map((value) => value / high)) : WHITE;
}

/** @param {string} color */
function luminance(color) {
  const [red, green, blue] = channels(color).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * The WCAG contrast ratio, from 1 to 21.
 * @param {string} one
 * @param {string} other
 */
export function contrast(one, other) {
  const both = [one, other].map((color) => luminance(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share How much of `to`, from 0 to 1.
 */
export function mix(from, to, share) {
  const target = channels(to);
  return fromChannels(channels(from).map((value, index) => value + (target[index] - value) * share));
}

/**
 * Black or white, whichever is easier to read on `ground`. Its contrast is always above 4.5.
 * @param {string} ground
 */
export function inkOn(ground) {
  return contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE;
}

/**
 * Darkens or lightens `color` only as far as it takes to reach a contrast of `ratio` with `ground`.
 * @param {string} color
 * @param {string} ground
 * @param {number} ratio
 */
export function readableOn(color, ground, ratio) {
  const ink = inkOn(ground);
  /** @type {(from: string, to: string) => string[]} */
  const between = (from, to) => Array.from({ length: 50 }, (_, step) => mix(from, to, step / 50));
  // Adding white at once would turn a dark color gray.
  const turn = ink === WHITE ? brightest(color) : color;
  const steps = [...between(color, turn), ...between(turn, ink)];
  return steps.find((step) => contrast(step, ground) >= ratio) ?? ink;
}

/**
 * The hue is in degrees. The saturation is from 0, for a gray, to 1.
 * @param {string} color
 */
export function hueAndSaturation(color) {
  const [red, green, blue] = channels(color);
  const high = Math.max(red, green, blue);
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return {
    hue: Math.round((radians * 180) / Math.PI + 360) % 360,
    saturation: high && (high - Math.min(red, green, blue)) / high,
  };
}
