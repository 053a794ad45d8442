// Builds and downloads CSV files that are safe to open in a spreadsheet.

/** Without it, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/**
 * Matches where a spreadsheet could see a formula start. One that splits on semicolons or tabs ignores our
 * quotes, so a cell can also start after those. Some treat full-width signs as ASCII ones.
 */
const FORMULA = /(?<=^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** @param {string} text */
function cell(text) {
  // A signed number is no formula, and may be an id that has to match a class list.
  const safe = /^[+-]\d+$/.test(text) ? text : text.replace(FORMULA, "'");
  return `"${safe.replaceAll('"', '""')}"`;
}

/** @param {string[][]} rows */
export function toCsv(rows) {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join()}\r\n`).join('');
}

/**
 * @param {string} filename
 * @param {string[][]} rows
 */
export function downloadCsv(filename, rows) {
  download(filename, new Blob([toCsv(rows)], { type: 'text/csv;charset=utf-8' }));
}

/**
 * @param {string} filename
 * @param {Blob} content
 */
export function download(filename, content) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = filename;
  link.click();
  URL.revokeObjectURL(link.href);
}
