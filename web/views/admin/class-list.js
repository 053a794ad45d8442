// The form for a class list: its text, the choice of its columns, and the server's preview of it.

/** @import { ImportedRow } from '../../api/types.js' */
/** @import { Sample } from '../../state/invitations.js' */
/** @import { Child } from '../../ui/dom.js' */
import { dataTable } from '../../parts/common/layout.js';
import { MOST_PUPILS } from '../../state/class.js';
import { previewList, readSample } from '../../state/invitations.js';
import { Live } from '../../state/live.js';
import { h } from '../../ui/dom.js';
import { Form, choice } from '../../ui/form.js';
import { redraw } from '../../ui/redraw.js';

/**
 * @typedef {object} Checked
 * @property {string} list The text that was checked.
 * @property {Sample} sample
 * @property {string} query The choices that `rows` are for, as JSON.
 * @property {ImportedRow[] | null} rows Null until the columns are chosen.
 */

const MAX_BYTES = 2 * 1024 * 1024;
const PAUSE_MS = 500;
const UNCHOSEN = { '/top': '', '/name': '', '/rest': '', '/id': '' };
const E_MAIL = /\S@\S+\.\S/;
/** A row of a list. A cell that starts with a quote may hold line breaks. */
const ROW = /(?:(?<=^|[\t;,])(?:"[^"]*")+|[^\r\n])+/gm;

/**
 * As much of a list as the server takes while it is not known which rows are titles or a header.
 * @param {string} list
 */
function topOf(list) {
  const tooMany = [...list.matchAll(ROW)].at(MOST_PUPILS);
  return list.slice(0, tooMany?.index);
}

/**
 * Whether the server can find a column by this header, as it cannot by a number or a repeated one.
 * @param {string} header
 * @param {string[]} headers
 */
function isUsable(header, headers) {
  const same = headers.filter((other) => other.toLowerCase() === header.toLowerCase());
  return /\p{L}/u.test(header) && !header.includes(',') && same.length === 1;
}

export class ClassList {
  form = new Form('invite', { '/list': '', '/reissue': '', ...UNCHOSEN });
  /** Why the last file could not be read. */
  #fileFault = '';
  /** @type {Checked | null} The last check that worked. Its controls stay while the list is edited. */
  #last = null;
  /** @type {Live<undefined>} */
  #check;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#check = new Live(
      signal,
      () => this.#read(),
      () => false,
      PAUSE_MS,
    );
  }

  get text() {
    return this.form.text('/list');
  }

  /** The query of `POST /players/import`, or null until the admin has chosen enough. */
  get query() {
    const { form } = this;
    if (!this.#last || !form.text('/top') || !form.text('/name')) return null;
    const { cells, isFirst } = this.#last.sample;
    const hasHeader = form.text('/top') === 'header';
    /** @param {string} number A column that is named by its header also skips any titles above it. */
    const column = (number) => {
      const header = cells[Number(number) - 1];
      return hasHeader && !isFirst && isUsable(header, cells) ? header : number;
    };
    return {
      name: [form.text('/name'), form.text('/rest')].filter(Boolean).map(column).join(),
      ...(form.text('/id') && { external_id: column(form.text('/id')) }),
      ...((hasHeader || isFirst) && { header: String(hasHeader) }),
      ...(form.text('/reissue') && { reissue: 'true' }),
    };
  }

  async #read() {
    const list = this.text;
    if (!list.trim()) return void (this.#last = null);
    const before = this.#last;
    if (before?.list !== list) {
      const sample = await readSample(topOf(list));
      if (list !== this.text) return;
      this.#last = { list, sample, query: '', rows: null };
      // Another list may have its e-mail addresses where the last one had its names.
      if (String(sample.cells) !== String(before?.sample.cells)) this.#forgetChoices(sample);
    }
    const [checked, query] = [this.#last, this.query];
    if (!checked || !query) return;
    const { items } = await previewList(list, query);
    if (JSON.stringify(query) === JSON.stringify(this.query))
      Object.assign(checked, { query: JSON.stringify(query), rows: items });
  }

  /** @param {Sample} sample */
  #forgetChoices({ cells }) {
    for (const pointer in UNCHOSEN) this.form.set(pointer, '');
    if (cells.filter(Boolean).length === 1) this.form.set('/name', cells.length);
  }

  /** The preview of the list and the choices as they are now, or null. */
  get rows() {
    const last = this.#last;
    return last?.list === this.text && last.query === JSON.stringify(this.query) ? last.rows : null;
  }

  /** The rows that would get a link. */
  get invited() {
    const reissue = this.form.text('/reissue');
    return (
      this.rows?.filter(({ status }) => status === 'created' || (reissue && status === 'existing')) ?? []
    );
  }

  /** Why it cannot be sent yet, or null. */
  get whyNot() {
    if (!this.text.trim()) return 'Paste or upload a list first.';
    if (this.#check.problem) return this.#check.problem.detail.replace(/^The body/, 'The list');
    if (this.#last?.list === this.text) {
      if (!this.form.text('/top')) return 'Say whether that row is a header.';
      if (!this.form.text('/name')) return 'Choose the column that has the names.';
    }
    if (!this.rows) return 'Checking the list…';
    return this.invited.length > 0 ? null : 'Nobody in this list is left to invite.';
  }

  /**
   * @param {string} pointer
   * @param {string} value
   */
  #set(pointer, value) {
    this.form.set(pointer, value);
    this.#check.refreshSoon();
  }

  /** @param {string} pointer */
  #wired(pointer) {
    return {
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.#set(pointer, target.value),
    };
  }

  /** @param {{target: HTMLInputElement}} event */
  #upload = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    this.#fileFault =
      file.size > MAX_BYTES ? `${file.name} is over 2 MiB, which is too large for a class list.` : '';
    try {
      if (!this.#fileFault)
        this.#set('/list', new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
    } catch {
      this.#fileFault = `${file.name} is not text in UTF-8. Save it as “CSV UTF-8”, or paste its cells above.`;
    }
    // Otherwise choosing the same file again, after correcting it, would fire no event.
    target.value = '';
    redraw();
  };

  /** @param {Sample} sample */
  #choices({ cells }) {
    const { form } = this;
    /** @type {[string, string][]} */
    const columns = cells.flatMap((cell, place) => (cell ? [[`${place + 1}`, `${place + 1}: ${cell}`]] : []));
    /** @type {(pointer: string, label: string, none: string, hint: string) => Child} */
    const select = (pointer, label, none, hint) =>
      form.select(pointer, label, [['', none], ...columns], { hint, ...this.#wired(pointer) });
    return [
      h(
        'div',
        h('p.hint', 'The list’s first full row is:'),
        h(
          'ul.names',
          cells.map((cell) => cell && h('li.tag', h('bdi', cell))),
        ),
      ),
      choice(
        'What is that row?',
        [
          ['header', 'A header'],
          ['pupil', 'A pupil'],
        ],
        form.text('/top'),
        (top) => this.#set('/top', top),
      ),
      columns.length > 1 &&
        h(
          'div.fields.even',
          select('/name', 'Name', 'Choose one…', 'Every player sees it.'),
          select('/rest', 'Rest of the name', 'None', 'Such as a surname.'),
          select('/id', 'Id', 'None: use the name', 'Only you see it. It is in the grades.'),
        ),
    ];
  }

  /** @param {ImportedRow[]} rows */
  #preview(rows) {
    const reissue = Boolean(this.form.text('/reissue'));
    const onchange = () => this.#set('/reissue', reissue ? '' : 'true');
    const hasIds = Boolean(this.form.text('/id'));
    const outcomes = { created: 'New', existing: reissue ? 'Gets a new link' : 'Already invited' };
    const cells = rows.map(({ line, name, external_id, status, detail }) => [
      line,
      h('bdi', name),
      ...(hasIds ? [h('bdi', external_id)] : []),
      status === 'refused' ? h('span.refusal', detail?.replace(/ If it is a name.*/, '')) : outcomes[status],
    ]);
    return h(
      'section.stack',
      { 'aria-label': 'Preview' },
      h('h2', 'Preview'),
      rows.some(({ name }) => E_MAIL.test(name)) &&
        h('p.notice.faulty', 'Some of these names hold an e-mail address. Every player would see it.'),
      dataTable('The rows of the list', ['Line', 'Name', ...(hasIds ? ['Id'] : []), 'Outcome'], cells),
      rows.some(({ status }) => status === 'refused') &&
        h('p.hint', 'A refused line is left out. You can correct it in the box above, now or afterwards.'),
      (reissue || rows.some(({ status }) => status === 'existing')) &&
        h(
          'label.check',
          h('input', { type: 'checkbox', checked: reissue, onchange }),
          'Make new links for those already invited',
        ),
    );
  }

  draw() {
    const hint =
      'Paste cells from a spreadsheet, or type one name on each line. Only the columns that you choose are kept.';
    const file = { id: 'class-file', type: 'file', accept: '.csv,.tsv,.txt', onchange: this.#upload };
    const last = this.#last;
    return [
      this.form.lines('/list', 'Class list', { rows: 6, wrap: 'off', hint, ...this.#wired('/list') }),
      h(
        'div.field.file',
        h('label', { for: file.id }, 'Or upload a CSV file'),
        h('input', file),
        this.#fileFault && h('p.refusal', { role: 'alert' }, this.#fileFault),
      ),
      last && this.#choices(last.sample),
      last?.rows && this.query && this.#preview(last.rows),
    ];
  }
}
