// A result climbs through awaiting callers one job a level, so shallower calls finish first.
// rule: await-hop
// features: promise
async function nest(levels) {
  if (levels > 0) await nest(levels - 1);
}
for (const levels of [3, 1, 2, 0]) nest(levels).then(() => console.log('levels', levels));
