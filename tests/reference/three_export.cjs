// Usage: node three_export.cjs < [{"file", "samples": [{"clip", "time"}]}]
// Checks each GLB with Khronos' validator and poses it with three.js. Prints one JSON line a file: {"errors",
// "durations", "poses": [{"joints", "min", "max"}]}. A sample whose clip is null is the rest pose.
'use strict';

const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');
const validator = require('gltf-validator');

const importFromThree = (file) => import(pathToFileURL(path.join(path.dirname(require.resolve('three')), file)));

// As Sinew names them: a node whose name is empty or shared goes by its index.
function labelsOf(nodes) {
  const uses = new Map();
  nodes.forEach(({ name }) => uses.set(name, (uses.get(name) ?? 0) + 1));
  return nodes.map(({ name }, index) => (name && uses.get(name) === 1 ? name : `#${index}`));
}

// three.js skins with four weights, scaled to add up to 1. Its own skinning runs on each further set too.
function skinnedVertex(mesh, index, point) {
  const { attributes } = mesh.geometry;
  const { skinIndex, skinWeight } = attributes;
  const further = point.clone().set(0, 0, 0);
  let furtherWeight = 0;
  for (let set = 1; attributes[`weights_${set}`]; ++set) {
    const weights = attributes[`weights_${set}`];
    Object.assign(attributes, { skinIndex: attributes[`joints_${set}`], skinWeight: weights });
    const weight = weights.getX(index) + weights.getY(index) + weights.getZ(index) + weights.getW(index);
    // Each result includes the translation of this matrix once, whatever the weights add up to.
    const origin = point.clone().setFromMatrixPosition(mesh.bindMatrixInverse);
    further.add(mesh.getVertexPosition(index, point)).addScaledVector(origin, weight - 1);
    furtherWeight += weight;
  }
  Object.assign(attributes, { skinIndex, skinWeight });
  return mesh.getVertexPosition(index, point).multiplyScalar(1 - furtherWeight).add(further);
}

function boundsOf(THREE, scene) {
  const box = new THREE.Box3();
  const point = new THREE.Vector3();
  scene.traverse((mesh) => {
    const { position, weights_1: hasMoreWeights } = mesh.geometry?.attributes ?? {};
    for (let index = 0; index < (position?.count ?? 0); ++index) {
      const local = hasMoreWeights ? skinnedVertex(mesh, index, point) : mesh.getVertexPosition(index, point);
      box.expandByPoint(local.applyMatrix4(mesh.matrixWorld));
    }
  });
  return box.isEmpty() ? {} : { min: box.min.toArray(), max: box.max.toArray() };
}

async function check(THREE, GLTFLoader, { file, samples }) {
  const bytes = new Uint8Array(fs.readFileSync(file));
  const report = await validator.validateBytes(bytes, { maxIssues: 0 });
  const errors = report.issues.messages.filter(({ severity }) => severity === 0)
    .slice(0, 10).map(({ code, pointer, message }) => `${code} ${pointer}: ${message}`);

  // Node cannot decode images.
  const loader = new GLTFLoader().register(() => ({ name: 'untextured', loadTexture: async () => null }));
  const { scene, animations, parser } = await loader.parseAsync(bytes.buffer, '');
  const nodes = await parser.getDependencies('node');
  const labels = labelsOf(parser.json.nodes);
  const mixer = new THREE.AnimationMixer(scene);
  const poses = samples.map(({ clip, time }) => {
    mixer.stopAllAction();
    if (clip !== null) {
      const action = mixer.clipAction(animations.find(({ name }) => name === clip)).setLoop(THREE.LoopOnce).play();
      action.clampWhenFinished = true;
      action.time = time;
      mixer.update(0);
    }
    scene.updateMatrixWorld(true);
    const joints = nodes.map((node, index) => [labels[index], node.matrixWorld.elements.slice(12, 15)]);
    return { joints: Object.fromEntries(joints), ...boundsOf(THREE, scene) };
  });
  return { errors, durations: Object.fromEntries(animations.map(({ name, duration }) => [name, duration])), poses };
}

(async () => {
  const THREE = await importFromThree('three.module.js');
  const { GLTFLoader } = await importFromThree('../examples/jsm/loaders/GLTFLoader.js');
  for (const request of JSON.parse(fs.readFileSync(0, 'utf8'))) {
    console.log(JSON.stringify(await check(THREE, GLTFLoader, request)));
  }
})();
