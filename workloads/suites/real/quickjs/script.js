// A little of everything that scripts do. Each task returns a number that depends on all its work.
let state;
const below = (limit) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
const word = () => Array.from({ length: 2 + below(6) }, () => "etaoinshrd"[below(10)]).join("");

class Tree {
  constructor(key) {
    Object.assign(this, { key, left: null, right: null });
  }
  insert(key) {
    const side = key < this.key ? "left" : "right";
    this[side] ? this[side].insert(key) : (this[side] = new Tree(key));
  }
  *keys() {
    if (this.left) yield* this.left.keys();
    yield this.key;
    if (this.right) yield* this.right.keys();
  }
}

const tasks = {
  trees() {
    const root = new Tree(5e5);
    for (let i = 0; i < 4000; i++) root.insert(below(1e6));
    return [...root.keys()].reduce((sum, key) => (sum * 31 + key) % 1000003);
  },
  sieve() {
    const composite = new Uint8Array(100000 + below(100));
    let primes = 0;
    for (let i = 2; i < composite.length; i++) {
      if (composite[i]) continue;
      primes++;
      for (let multiple = i * i; multiple < composite.length; multiple += i) composite[multiple] = 1;
    }
    return primes;
  },
  orbits() {
    let steps = 0;
    for (let i = 0; i < 4000; i++) {
      const [a, b] = [below(3000) / 1000 - 2, below(1000) / 1000];
      for (let x = 0, y = 0, n = 0; n < 80 && x * x + y * y < 4; n++, steps++) {
        const next = x * x - y * y + a;
        y = 2 * x * y + b;
        x = next;
      }
    }
    return steps;
  },
  text() {
    const counts = new Map();
    const text = Array.from({ length: 4000 }, word).join(" ");
    for (const each of text.replace(/([aeio])\1/g, "$1").split(" ")) counts.set(each, (counts.get(each) ?? 0) + 1);
    const ranked = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
    return JSON.stringify(JSON.parse(JSON.stringify(ranked.map(([name, n]) => ({ name, share: n / 7 }))))).length;
  },
  factorial() {
    let product = 1n;
    for (let i = 1, last = 2500 + below(10); i < last; i++) product *= BigInt(i);
    return [...product.toString()].reduce((sum, digit) => sum + +digit, 0);
  },
};

function main(seed, size) {
  state = seed;
  const total = (task) => Array.from({ length: size }, task).reduce((sum, each) => sum + each);
  return Object.entries(tasks).map(([name, task]) => `${name} ${total(task)}`).join("\n");
}
