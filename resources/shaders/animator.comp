#version 430 core
// An Animator's passes, by FEATURES: 0 advances the clocks, 1 samples and blends, 2 composes, and 3 builds skin matrices.

#ifndef FEATURES
#define FEATURES 1
#endif

layout(local_size_x = 64) in;

struct Node {
    vec4 channels[3];
    uint parent;
    uint firstBinding;
    uint bindingCount;
};

struct Binding {
    uint clock;
    uint kind;
    uint keyCount;
    uint firstKey;
};

struct Clock {
    float time;
    float rate;
    float duration;
    float frequency;
    float weight;
};

struct SkinJoint {
    mat3x4 inverseBind;
    uint node;
};

layout(std430, binding = 0) restrict readonly buffer Nodes { Node nodes[]; };
layout(std430, binding = 1) restrict readonly buffer Bindings { Binding bindings[]; };
layout(std430, binding = 2) restrict readonly buffer Keys { float keys[]; };
layout(std430, binding = 3) restrict buffer Clocks { Clock clocks[]; };
layout(std430, binding = 4) restrict buffer Locals { mat3x4 locals[]; };
layout(std430, binding = 5) restrict buffer Worlds { mat3x4 worlds[]; };
layout(std430, binding = 6) restrict readonly buffer SkinJoints { SkinJoint skinJoints[]; };
layout(std430, binding = 7) restrict writeonly buffer SkinMatrices { mat3x4 skinMatrices[]; };

uniform int count;
uniform float dt;

const uint none = 0xFFFFFFFFu;
const uint rotation = 1u;
const uint stepped = 0u, cubic = 2u;

mat3x4 toMatrix(vec3 t, vec4 q, vec3 s);
mat3x4 compose(mat3x4 parent, mat3x4 child);

// The very operations of ClockRow::advance, so that both keep the same time to the bit.
void advance(uint index) {
    Clock clock = clocks[index];
    precise float later = clock.time + clock.rate * dt;
    precise float wrapped = later - floor(later * clock.frequency) * clock.duration;
    clocks[index].time = clock.rate == 0.0 ? clock.time : clamp(wrapped, 0.0, clock.duration);
}

vec4 valueAt(uint first, uint width) {
    return vec4(keys[first], keys[first + 1u], keys[first + 2u], width == 4u ? keys[first + 3u] : 0.0);
}

// A GPU's own sine is too coarse near 0.
float sine(float x) {
    float s = x * x;
    return x * (1.0 - s / 6.0 * (1.0 - s / 20.0 * (1.0 - s / 42.0 * (1.0 - s / 72.0 * (1.0 - s / 110.0)))));
}

vec4 slerp(vec4 from, vec4 to, float t) {
    to = dot(from, to) < 0.0 ? -to : to;
    float angle = max(2.0 * atan(distance(from, to), length(from + to)), 1e-4);
    return from * sine((1.0 - t) * angle) + to * sine(t * angle);
}

vec4 evaluate(Binding binding, float time) {
    uint width = (binding.kind & 255u) == rotation ? 4u : 3u;
    uint interpolation = binding.kind >> 8;
    uint stride = interpolation == cubic ? 3u * width : width;
    uint key = 0u;
    for (uint last = binding.keyCount - 1u; key < last;) {
        uint middle = (key + last + 1u) / 2u;
        bool hasBegun = keys[binding.firstKey + middle] <= time;
        key = hasBegun ? middle : key;
        last = hasBegun ? last : middle - 1u;
    }
    uint first = binding.firstKey + binding.keyCount + key * stride + (interpolation == cubic ? width : 0u);
    vec4 value = valueAt(first, width);
    float start = keys[binding.firstKey + key];
    if (interpolation != stepped && time > start && key + 1u < binding.keyCount) {
        float span = keys[binding.firstKey + key + 1u] - start;
        float t = (time - start) / span;
        vec4 next = valueAt(first + stride, width);
        if (interpolation == cubic) {
            vec4 slopes = (1.0 - t) * valueAt(first + width, width) - t * valueAt(first + stride - width, width);
            value = mix(value, next, t * t * (3.0 - 2.0 * t)) + span * t * (1.0 - t) * slopes;
        } else {
            value = width == 4u ? slerp(normalize(value), normalize(next), t) : mix(value, next, t);
        }
    }
    return width == 4u ? normalize(value) : value;
}

vec4 weighted(uint channel, vec4 sum, vec4 value, float weight) {
    return sum + value * (channel == rotation && dot(value, sum) < 0.0 ? -weight : weight);
}

mat3x4 localOf(uint slot) {
    vec4 sums[3] = vec4[3](vec4(0.0), vec4(0.0), vec4(0.0));
    vec3 totals = vec3(0.0);
    for (uint index = 0u; index < nodes[slot].bindingCount; ++index) {
        Binding binding = bindings[nodes[slot].firstBinding + index];
        Clock clock = clocks[binding.clock];
        uint channel = binding.kind & 255u;
        sums[channel] = weighted(channel, sums[channel], evaluate(binding, clock.time), clock.weight);
        totals[channel] += clock.weight;
    }
    for (uint channel = 0u; channel < 3u; ++channel) {
        sums[channel] = weighted(channel, sums[channel], nodes[slot].channels[channel], max(1.0 - totals[channel], 0.0));
    }
    totals = max(totals, 1.0);
    return toMatrix(sums[0].xyz / totals.x, normalize(sums[1]), sums[2].xyz / totals.z);
}

mat3x4 worldOf(uint slot) {
    mat3x4 world = locals[slot];
    for (uint above = nodes[slot].parent; above != none; above = nodes[above].parent) {
        world = compose(locals[above], world);
    }
    return world;
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index >= uint(count)) {
        return;
    }
#if FEATURES == 0
    advance(index);
#elif FEATURES == 1
    locals[index] = localOf(index);
#elif FEATURES == 2
    worlds[index] = worldOf(index);
#else
    SkinJoint joint = skinJoints[index];
    skinMatrices[index] = joint.node == none ? joint.inverseBind : compose(worlds[joint.node], joint.inverseBind);
#endif
}
