// Usage: node xstate_traces.cjs MACHINES EVENTS
// Runs random machines in XState, with JavaScript itself evaluating the expressions. Prints one JSON line a machine:
// its config, its inputs, and `trace`, which is what XState shows after the start and after each input.
// A trace ends early, with the reason in `cut`, where XState stops being a reference. Such a machine is printed too,
// and does not count towards MACHINES.
'use strict';

const { and, assign, createActor, createMachine, not, or, raise, stateIn } = require('xstate');
const randomCase = require('./random_machine.cjs');

const MAX_MICROSTEPS = 1000;
// What Sinew's list of the actions of one tick holds.
const maxReports = (machine) => 256 + 8 * JSON.stringify(machine).match(/action\d+/g).length;

// Compiled when it is first used, as most never are.
function expression(text) {
  let evaluate;
  return ({ context, event }) => {
    evaluate ??= new Function('context', 'event', `const { ${Object.keys(context)} } = context; return ${text};`);
    return evaluate(context, event);
  };
}

const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, each]) => [key, map(each)]));

function toXState(machine, guards, reported) {
  const guard = (json) => {
    if (typeof json === 'string') return expression(guards[json] ?? json);
    if (json.type === 'stateIn') return stateIn(json.stateValue);
    return json.type === 'not' ? not(guard(json.guards[0])) : { and, or }[json.type](json.guards.map(guard));
  };
  const action = (json) => {
    if (typeof json === 'string') return () => reported.push(json);
    const { event } = json.params;
    if (json.type === 'raise') return raise(typeof event === 'string' ? { type: event } : event);
    return assign(mapValues(json.params, (value) => (typeof value === 'string' ? expression(value) : value)));
  };
  const actions = (json) => [json ?? []].flat().map(action);
  const transition = (json) => ({ ...json, guard: json.guard && guard(json.guard), actions: actions(json.actions) });
  const transitions = (json) => json && [json].flat().map(transition);
  const state = (json) => ({
    ...json,
    initial: typeof json.initial === 'object' ? transition(json.initial) : json.initial,
    entry: actions(json.entry),
    exit: actions(json.exit),
    on: mapValues(json.on ?? {}, transitions),
    after: mapValues(json.after ?? {}, transitions),
    always: transitions(json.always),
    onDone: transitions(json.onDone),
    states: mapValues(json.states ?? {}, state),
  });
  return createMachine({ ...state(machine), options: { maxIterations: MAX_MICROSTEPS } });
}

// Fires each timeout at its own moment, as real time would.
class Clock {
  now = 0;
  pending = new Set();
  setTimeout(callback, delay) {
    const timeout = { callback, due: this.now + delay };
    this.pending.add(timeout);
    return timeout;
  }
  clearTimeout(timeout) {
    this.pending.delete(timeout);
  }
  wait(milliseconds, afterEach) {
    const end = this.now + milliseconds;
    for (;;) {
      const [next] = [...this.pending].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.pending.delete(next);
      this.now = next.due;
      next.callback();
      afterEach();
    }
    this.now = end;
  }
}

// A transition to a history state from inside its parent can leave XState with two active children, with none, or with
// a state's timer running twice. One that leads to another history state can make that
// active. Sinew stays legal instead, so there is nothing to compare from then on.
function isLegal(nodes) {
  return nodes.every((node) => {
    if (node.type === 'history') return false;
    const children = Object.values(node.states).filter((child) => child.type !== 'history');
    const wanted = node.type === 'compound' ? 1 : children.length;
    const activeChildren = children.filter((child) => nodes.includes(child));
    return (!node.parent || nodes.includes(node.parent)) && activeChildren.length === wanted;
  });
}

function traceOf({ machine, guards, inputs }) {
  const reported = [];
  const trace = [];
  const clock = new Clock();
  const mostActions = maxReports(machine);
  let cut;
  const inspect = (event) => {
    if (event.type === '@xstate.microstep' && !isLegal(event.snapshot._nodes)) cut ??= 'illegal states';
  };
  const actor = createActor(toXState(machine, guards, reported), { clock, inspect });
  actor.subscribe({ error: () => (cut ??= 'error') });
  const checkTimers = () => {
    const timers = Object.keys(actor.system.getSnapshot()._scheduledEvents).length;
    if (actor.getSnapshot().status !== 'done' && clock.pending.size !== timers) cut ??= 'a timer runs twice';
  };
  const record = () => {
    const { _nodes: nodes, context, status } = actor.getSnapshot();
    if (status === 'error') cut ??= 'error';
    if (reported.length > mostActions) cut ??= 'too many actions';
    checkTimers();
    const states = [...nodes].sort((a, b) => a.order - b.order).map((node) => node.id).join(' ');
    if (!cut) trace.push({ states, context, actions: reported.splice(0).join(' '), finished: status === 'done' });
  };
  actor.start();
  record();
  for (const input of inputs) {
    if (cut) break;
    if (input.wait) clock.wait(input.wait, checkTimers);
    else actor.send({ type: input.send, n: input.n });
    record();
  }
  return { trace, cut };
}

const [machineCount, eventCount] = process.argv.slice(2).map(Number);
for (let seed = 1, whole = 0; whole < machineCount; seed++) {
  const testCase = randomCase(seed, eventCount);
  const result = traceOf(testCase);
  whole += result.cut ? 0 : 1;
  process.stdout.write(JSON.stringify({ ...testCase, ...result }) + '\n');
}
