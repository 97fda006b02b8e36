// Spellings that the source corrections must read rightly.
'use strict'
const log = console.log
const tag = (parts) => parts[0]
const words = { await: 1, yield: 2, import(x) { return x }, return() { return 'method' }, for: 3 }

class Source {
  #items = [1, 2]
  static async *[Symbol.asyncIterator]() { yield arguments.length }
  async *#hidden() { yield* this.#items }
  async *'quoted name'(first = 'default', ...rest) { 'a directive'; yield first; yield* this.#hidden(); return rest }
}

async function* tricky(a) {
  let n = await a
  await n
  ++n
  yield await n + await -n * 2
  yield (await words).await / 2 / 1
  yield `a${await `b${await n}`}}` + /[/}]'/.source + await tag`for await (`
  yield await words?.import(4), yield typeof await new Promise((resolve) => resolve(words.return()))
  const inner = async (x) => await x + 1, other = async function () { return await 2 }
  yield { a: await inner(1), b: await other(), await: 0, get c() { return 3 }, return() {} }.b
  yield n ? yield* [5] : 6
  yield* n ? [7] : [8]
  if (n) /}/.test('}') && (yield 9)
  try { throw 10 } catch (e) { yield await e }
  switch (n) { case n: for await (const x of [11]) yield x; default: again: for await (n of [12, 13]) { yield n; continue again } }
  for (const y of await [1]) for await (const { of = 14 } of await [{}]) if (!of) yield 0; else yield of
  yield await async function () { return 15 }()
  yield
  return await 16, 17
}

async function main() {
  log(this === undefined, Object.prototype.toString.call(tricky(0)), tricky.length, tricky(0) instanceof tricky)
  for await (const x of tricky(1)) log(x)
  for await (const x of Source) log(x)
  if (words) for await (var x of new Source()['quoted name']()) log(x); else log('never')
  for await (words.for of [1, 2]) do log(words.for); while (false) log('after', x)
  const closures = []
  for await (let y of [1, 2]) closures.push(() => y)
  log(closures.map((f) => f()))
  for await (const y of [1]) for await (const z of [2]) try { log(y, z) } finally { log('finally') }
  log(typeof (await import('node:path')).join, words.import(1))
  log(/:(\d+)/.exec(new Error().stack.split('js_syntax.cjs')[1])[1])
}
main()
