// Prints one machine in each of the ways that XState makes JSON of it, a line each: its config, then its definition.
'use strict';

const { assign, fromPromise, raise, setup, spawnChild } = require('xstate');

const machine = setup({
  actions: { shout: () => {} },
  actors: { fetchAmmo: fromPromise(async () => 12) },
  delays: { cooldown: 300 },
  guards: { 'has ammo': ({ context }) => context.ammo > 0 },
}).createMachine({
  id: 'Gun fight',
  initial: 'ready',
  context: { ammo: 1 },
  states: {
    ready: {
      tags: 'armed',
      entry: ['shout', assign({ ammo: 2 }), raise({ type: 'READY' }), () => {}],
      initial: 'aim',
      states: { aim: { on: { LOWER: 'low' } }, low: { type: 'final' }, last: { type: 'history', history: 'deep' } },
      on: { FIRE: [{ target: 'hot', guard: 'has ammo' }, { target: '#reloading', actions: { type: 'shout' } }] },
      onDone: 'hot',
    },
    hot: { entry: 'shout', after: { cooldown: 'ready.last', 100: { target: 'ready', reenter: true } } },
    reload: { id: 'reloading', entry: [spawnChild('fetchAmmo')], invoke: { src: 'fetchAmmo', onDone: 'ready' } },
  },
});

for (const exported of [machine.config, machine, machine.toJSON(), machine.definition]) {
  console.log(JSON.stringify(exported));
}
