// Rows of text as a file that a spreadsheet opens.

/** Without it, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Some spreadsheets take the full-width signs for the plain ones. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** @param {string} text */
function cell(text) {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

/**
 * @param {string} filename
 * @param {string[][]} rows
 */
export function downloadSheet(filename, rows) {
  const lines = rows.map((row) => `${row.map(cell).join()}\r\n`);
  download(filename, new Blob([BYTE_ORDER_MARK, ...lines], { type: 'text/csv;charset=utf-8' }));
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
