// Makes seeded random machine configs, in the JSON that a Sinew project holds, and inputs for them.
'use strict';

const HANDLED = ['A', 'B', 'C', 'D', 'hit.head', 'hit.leg.left'];
const WILDCARDS = ['*', 'hit.*', 'hit.leg.*', 'xstate.done.*'];
const RAISED = ['D', 'hit.head', 'hit', 'UNKNOWN'];
const SENT = [...HANDLED, 'A', 'B', 'hit', 'hit.leg', 'hitch', 'UNKNOWN'];

class Random {
  constructor(seed) {
    this.state = seed * 7919 + 1;
    this.below(1);
  }
  below(count) {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor((this.state / 2147483647) * count);
  }
  chance(percent) {
    return this.below(100) < percent;
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  list(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }
}

const isBelow = (node, ancestor) => node.parent === ancestor || (!!node.parent && isBelow(node.parent, ancestor));
const pathFrom = (ancestor, node) => (node.parent === ancestor ? '' : pathFrom(ancestor, node.parent) + '.') + node.key;
const isHistory = (node) => node.config.type === 'history';

class Generator {
  constructor(seed) {
    this.random = new Random(seed);
    this.nodes = [];
    this.actionCount = 0;
  }

  addNode(parent, key, config) {
    const node = { parent, key, config, children: [] };
    if (parent && this.random.chance(20)) config.id = `id${this.nodes.length}`;
    this.nodes.push(node);
    if (parent) {
      parent.children.push(node);
      parent.config.states[key] = config;
    }
    return node;
  }

  grow(node, depth) {
    const { random } = this;
    const parallel = random.chance(35);
    node.config.states = {};
    if (parallel) node.config.type = 'parallel';
    const count = 2 + random.below(parallel ? 2 : 3);
    for (let index = 0; index < count; index++) {
      const child = this.addNode(node, `s${index}`, {});
      if (depth < 3 && random.chance(parallel ? 80 : 45 - 12 * depth)) this.grow(child, depth + 1);
      else if (index > 0 && random.chance(depth === 0 ? 10 : 25)) child.config.type = 'final';
    }
    if (!parallel) {
      const target = random.chance(80) ? 's0' : random.pick(node.children).key;
      node.config.initial = random.chance(20) ? { target, actions: this.report() } : target;
    }
    while (random.chance(28)) {
      const inside = this.nodes.filter((each) => isBelow(each, node) && !isHistory(each));
      const config = { type: 'history', history: random.pick(['shallow', 'deep']) };
      const history = this.addNode(node, `h${node.children.length}`, config);
      if (random.chance(35)) config.target = pathFrom(node, random.pick(inside));
      if (config.target && !parallel && random.chance(30)) node.config.initial = history.key;
    }
  }

  number(depth = 0) {
    const { random } = this;
    if (depth > 1 || random.chance(45)) return random.pick(['x', 'context.y', '1', '2', '0.5', '(event.n ?? 3)']);
    const [a, b] = [this.number(depth + 1), this.number(depth + 1)];
    return random.pick([`${a} + ${b}`, `${a} - ${b} * 2`, `(${a}) % 3`, `Math.min(${a}, ${b})`, `Math.abs(- ${a})`,
      `Math.round(${a} / 4)`, `(flag ? ${a} : ${b})`]);
  }

  condition(depth = 0) {
    const { random } = this;
    if (depth < 2 && random.chance(25)) {
      return `${this.condition(depth + 1)} ${random.pick(['&&', '||'])} ${this.condition(depth + 1)}`;
    }
    const comparison = `${this.number()} ${random.pick(['<', '<=', '>', '>=', '===', '!=='])} ${this.number()}`;
    return random.pick([comparison, comparison, `!(${comparison})`, 'flag', '!flag', "mood === 'calm'", 'event.n > 1',
      "event.type !== 'A'"]);
  }

  guard(depth = 0) {
    const { random } = this;
    if (depth > 1 || random.chance(65)) return random.chance(15) ? 'named' : this.condition();
    const type = random.pick(['and', 'or', 'not', 'stateIn']);
    if (type !== 'stateIn') return { type, guards: random.list(1, type === 'not' ? 1 : 3, () => this.guard(depth + 1)) };
    const node = random.pick(this.nodes.slice(1));
    return { type, stateValue: random.chance(50) ? this.absolute(node) : pathFrom(this.nodes[0], node) };
  }

  report() {
    return `action${this.actionCount++}`;
  }

  action() {
    const { random } = this;
    if (random.chance(60)) return this.report();
    if (random.chance(25)) {
      const type = random.pick(RAISED);
      return { type: 'raise', params: { event: random.chance(50) ? type : { type, n: random.below(4) } } };
    }
    const params = random.pick([{ x: `(${this.number()}) % 5` }, { x: 'y', y: 'x' }, { y: random.below(4) },
      { flag: this.condition() }, { mood: "flag ? 'calm' : 'cross'", flag: '!flag' }]);
    return { type: 'assign', params };
  }

  absolute(node) {
    return node.config.id ? `#${node.config.id}` : `#m.${pathFrom(this.nodes[0], node)}`;
  }

  target(source) {
    const { random } = this;
    const parallel = random.pick(this.nodes);
    if (parallel.config.type === 'parallel' && random.chance(40)) {
      const regions = parallel.children.filter((each) => !isHistory(each)).slice(0, 2);
      const inside = (region) => this.nodes.filter((each) => each === region || isBelow(each, region));
      const targets = regions.map((region) => this.absolute(random.pick(inside(region))));
      return random.chance(50) ? targets : targets.reverse();
    }
    const node = random.pick(source.parent && random.chance(55) ? source.parent.children : this.nodes);
    if (isBelow(node, source)) return `.${pathFrom(source, node)}`;
    return source.parent && isBelow(node, source.parent) ? pathFrom(source.parent, node) : this.absolute(node);
  }

  // `limited` ones spend fuel, which others refill, so that no machine loops for ever.
  transitions(source, guardedPercent, limited = false) {
    const { random } = this;
    const list = random.list(1, 2, () => {
      const transition = { actions: random.list(0, 2, () => this.action()) };
      if (random.chance(85)) transition.target = this.target(source);
      if (random.chance(guardedPercent)) transition.guard = this.guard();
      if (random.chance(20)) transition.reenter = true;
      if (!limited && random.chance(40)) transition.actions.push({ type: 'assign', params: { fuel: 4 } });
      if (limited) {
        transition.guard = { type: 'and', guards: ['fuel > 0', transition.guard ?? 'true'] };
        transition.actions.push({ type: 'assign', params: { fuel: 'fuel - 1' } });
      }
      return transition;
    });
    return list.length === 1 ? list[0] : list;
  }

  addBehaviour(node) {
    const { random } = this;
    const { config } = node;
    config.entry = [this.report(), ...(random.chance(20) ? [this.action()] : [])];
    config.exit = [this.report(), ...(random.chance(10) ? [this.action()] : [])];
    if (config.type === 'final') return;
    config.on = {};
    for (let count = random.below(4); count > 0; count--) {
      const event = random.pick(random.chance(12) ? WILDCARDS : HANDLED);
      config.on[event] = this.transitions(node, 40, event.endsWith('*') || RAISED.includes(event));
    }
    if (random.chance(10)) config.always = this.transitions(node, 100, true);
    if (config.states && random.chance(50)) config.onDone = this.transitions(node, 20, true);
    for (config.after = {}; node.parent && random.chance(15);) {
      config.after[random.pick([50, 100, 250])] = this.transitions(node, 30);
    }
  }

  input() {
    const { random } = this;
    if (random.chance(20)) return { wait: random.pick([10, 50, 100, 320]) };
    return random.chance(50) ? { send: random.pick(SENT) } : { send: random.pick(SENT), n: random.below(4) };
  }
}

module.exports = function randomCase(seed, eventCount) {
  const generator = new Generator(seed);
  const machine = { id: 'm', context: { x: 0, y: 2, flag: false, mood: 'calm', fuel: 4 } };
  generator.grow(generator.addNode(null, 'm', machine), 0);
  generator.nodes.filter((node) => !isHistory(node)).forEach((node) => generator.addBehaviour(node));
  const inputs = [];
  for (let events = 0; events < eventCount; events += inputs.at(-1).send ? 1 : 0) inputs.push(generator.input());
  return { seed, machine, guards: { named: generator.condition() }, inputs };
};
