// clearTimeout accepts anything without throwing, and cancels nothing by accident.
// rule: timer-clear-ignores-others
// features: timeout
setTimeout(() => console.log('timer survives'), 1);
for (const junk of [undefined, null, -1, 'text', {}, true]) clearTimeout(junk);
console.log('no exception');
