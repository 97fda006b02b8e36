// setTimeout throws for a string of code instead of evaluating it later.
// rule: callback-must-be-function
// features: timeout
try {
  setTimeout("console.log('evaluated')", 1);
} catch (error) {
  console.log(error.name);
}
