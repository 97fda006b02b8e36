// A compound assignment reads its target before the await, so a concurrent update is lost.
// rule: await-hop
// features: promise
let total = 0;
async function add(amount) {
  total += await amount;
  console.log('total', total);
}
add(1);
add(10);
