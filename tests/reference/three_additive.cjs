// Usage: node three_additive.cjs < {"joints", "clips", "cases"}
// Poses a model with three.js. A case is {"time", "actions": [{"clip", "weight", "reference"}]}, and an action with a
// reference, {"clip", "frame"}, is additive. Prints one JSON line a case: each joint's transform, and the morph weights.
'use strict';

const THREE = require('three');

const FPS = 30;
const TRACKS = {
  position: THREE.VectorKeyframeTrack,
  quaternion: THREE.QuaternionKeyframeTrack,
  scale: THREE.VectorKeyframeTrack,
  morphTargetInfluences: THREE.NumberKeyframeTrack,
};

const model = JSON.parse(require('fs').readFileSync(0, 'utf8'));

function makeTrack({ joint, property, times, values, step }) {
  return new TRACKS[property](`j${joint}.${property}`, times, values,
    step ? THREE.InterpolateDiscrete : THREE.InterpolateLinear);
}

function makeClip(name, curves = model.clips[name].curves) {
  return new THREE.AnimationClip(name, model.clips[name].duration, curves.map(makeTrack));
}

// Where the reference has no track, makeClipAdditive would add the whole value. There the reference is at rest.
function makeReference(name, target) {
  const { curves } = model.clips[name];
  const isMissing = (curve) => !curves.some((each) => each.joint === curve.joint && each.property === curve.property);
  const atRest = (curve) => ({ ...curve, times: [0], values: model.joints[curve.joint][curve.property] });
  return makeClip(name, [...curves, ...model.clips[target].curves.filter(isMissing).map(atRest)]);
}

function makeJoint(rest, index) {
  const joint = new THREE.Object3D();
  joint.name = `j${index}`;
  for (const property of ['position', 'quaternion', 'scale']) joint[property].fromArray(rest[property]);
  joint.morphTargetInfluences = [...rest.morphTargetInfluences];
  joint.geometry = { morphAttributes: {} };
  return joint;
}

for (const { time, actions } of model.cases) {
  const root = new THREE.Object3D().add(...model.joints.map(makeJoint));
  const mixer = new THREE.AnimationMixer(root);
  for (const { clip: name, weight, reference } of actions) {
    const clip = makeClip(name);
    if (reference) THREE.AnimationUtils.makeClipAdditive(clip, reference.frame, makeReference(reference.clip, name), FPS);
    mixer.clipAction(clip).setEffectiveWeight(weight).play();
  }
  mixer.update(time);
  const joints = root.children.map((joint) =>
    [...joint.position.toArray(), ...joint.quaternion.toArray(), ...joint.scale.toArray()]);
  console.log(JSON.stringify({ joints, morphWeights: root.children.flatMap((joint) => joint.morphTargetInfluences) }));
}
