// No package.json says what this file is, so older versions stop with a syntax error.
export const word = 'module';
console.log(word);
