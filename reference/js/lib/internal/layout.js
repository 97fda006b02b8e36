// Where inspect breaks lines.

// Columns are aligned by display width, which is known here for these characters only.
const NARROW = /[\x20-\x7e\xa0-\xac\xae-\u02ff\u0370-\u0482]/g;
const WIDE = /[\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fa5\uac00-\ud7a3\p{Emoji_Presentation}]/gu;

const hasKnownWidth = (cell) => /^\n*$/.test(cell.replace(NARROW, '').replace(WIDE, ''));

const widthOf = (cell) => (/^[ -~]*$/.test(cell) ? cell : cell.replaceAll('\n', '').replace(WIDE, '  ')).length;

// Packs the many short entries of an array into aligned rows. Returns `entries` itself if they do not suit.
exports.intoRows = (entries, { indent, breakLength, alignRight, hasRemainder, unsure }) => {
  const cells = hasRemainder ? entries.slice(0, -1) : entries;
  if (!cells.every(hasKnownWidth)) unsure('an array of over six entries with characters of unknown width');
  const widest = Math.max(...cells.map(widthOf));
  const total = cells.reduce((sum, cell) => sum + widthOf(cell) + 2, 0);
  const slot = widest + 2;
  if (slot * 3 + indent >= breakLength || (total / slot <= 5 && widest > 6)) return entries;

  // Node aims at a square block, taking a character to be 2.5 times as high as wide.
  const effectiveSlot = Math.max(slot - 3 - Math.sqrt(slot - total / entries.length), 1);
  const square = Math.round(Math.sqrt(2.5 * effectiveSlot * cells.length) / effectiveSlot);
  const columns = Math.min(square, Math.floor((breakLength - indent) / slot), 12);
  if (columns <= 1) return entries;

  const widths = new Array(columns).fill(0);
  cells.forEach((cell, i) => {
    widths[i % columns] = Math.max(widths[i % columns], widthOf(cell));
  });
  const rows = [];
  for (let start = 0; start < cells.length; start += columns) {
    const row = cells.slice(start, start + columns);
    const padded = row.map((cell, i) => {
      const last = i === row.length - 1;
      const padding = ' '.repeat(widths[i] - widthOf(cell));
      if (alignRight) return `${padding}${cell}${last ? '' : ', '}`;
      return last ? cell : `${cell}, ${padding}`;
    });
    rows.push(padded.join(''));
  }
  return hasRemainder ? [...rows, entries.at(-1)] : rows;
};

exports.enclose = (entries, { base, open, close }, { indent, breakLength, mayShareLine }) => {
  const head = base ? `${base} ${open}` : open;
  const width = entries.reduce((sum, entry) => sum + entry.length + 2, indent + open.length + base.length + 10);
  const line = entries.join(', ');
  if (mayShareLine && width <= breakLength && !`${base}${line}`.includes('\n')) return `${head} ${line} ${close}`;
  const newline = `\n${' '.repeat(indent)}`;
  return `${head}${newline}  ${entries.join(`,${newline}  `)}${newline}${close}`;
};

const ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\', "'": "\\'" };

function escapeCharacter(character) {
  const code = character.charCodeAt(0);
  if (code > 0xff) return `\\u${code.toString(16)}`;
  return ESCAPES[character] ?? `\\x${code.toString(16).toUpperCase().padStart(2, '0')}`;
}

exports.quote = (text) => {
  const mark = ["'", '"', '`'].find((candidate) => !text.includes(candidate) && !(candidate === '`' && text.includes('${'))) ?? "'";
  const special = mark === "'" ? /[\0-\x1f\x7f-\x9f\\'\p{Surrogate}]/gu : /[\0-\x1f\x7f-\x9f\\\p{Surrogate}]/gu;
  return `${mark}${text.replace(special, escapeCharacter)}${mark}`;
};
