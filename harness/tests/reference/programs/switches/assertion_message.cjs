// Newer versions append a diff, so their profiles give an incomplete set.
try {
  require('assert').strictEqual(1, 2, 'own message');
} catch (error) {
  console.log(error.message);
}
