// null, false, true and an empty array all convert to the shortest delay.
// rule: timer-delay-converted
// features: timeout
setTimeout(() => console.log('true'), true);
setTimeout(() => console.log('null'), null);
setTimeout(() => console.log('array'), []);
setTimeout(() => console.log('false'), false);
