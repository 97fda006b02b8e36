// V8 ends the text of a date with the name of the time zone, which comes from locale data.

const { apply } = Reflect;
const { getTime } = Date.prototype;
const OriginalDate = Date;

const isUniversal = () => [0, 6].every((month) => new OriginalDate(2000, month).getTimezoneOffset() === 0);

for (const name of ['toString', 'toTimeString']) {
  const original = Date.prototype[name];
  Date.prototype[name] = {
    [name]() {
      const text = apply(original, this, []);
      if (Number.isNaN(apply(getTime, this, []))) return text;
      if (isUniversal()) return `${text} (Coordinated Universal Time)`;
      return `${text} (${['Local Time', 'Standard Time', 'Summer Time'][binding.variation('the name of the time zone')]})`;
    },
  }[name];
}
