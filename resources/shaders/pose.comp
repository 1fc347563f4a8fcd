#version 430 core
// Runs one character's pose program in a work group, a joint a thread, and composes its hierarchy by pointer jumping.
// The layouts are those of RigTables and Staging, and the arithmetic is that of the CPU's kernels.

#ifndef FEATURES
#define FEATURES (64 | 64 << 14)
#endif
#define SLOTS (FEATURES & 16383)
#define JOINTS (FEATURES >> 14 & 16383)
#define UNDOES_SCALES (FEATURES >> 28)
// GLSL 4.30 takes only a literal for the size of a group.
#if SLOTS <= 32
#define THREADS 32
#elif SLOTS <= 64
#define THREADS 64
#elif SLOTS <= 96
#define THREADS 96
#elif SLOTS <= 128
#define THREADS 128
#else
#define THREADS 256
#endif
#define EACH ((SLOTS + THREADS - 1) / THREADS)

layout(local_size_x = THREADS) in;

struct Ticket {
    vec3 position;
    float cosine;
    uint first;
    uint stepCount;
    uint hiddenProps;
    float sine;
};

layout(std430, binding = 0) restrict readonly buffer Indices { uvec4 indices[]; };
layout(std430, binding = 1) restrict readonly buffer Values { vec4 values[]; };
layout(std430, binding = 2) restrict readonly buffer Tickets { Ticket tickets[]; };
layout(std430, binding = 3) restrict readonly buffer Words { uvec4 words[]; };
layout(std430, binding = 4) restrict writeonly buffer Matrices { vec4 matrices[]; };
layout(std430, binding = 5) restrict writeonly buffer MorphWeights { float morphWeights[]; };
#if JOINTS > 680
layout(std430, binding = 6) coherent buffer Work { vec4 work[]; };
#define ROW(row, joint) work[(gl_WorkGroupID.x * 3u + row) * uint(JOINTS) + joint]
#define MEET() memoryBarrierBuffer(); barrier()
#else
shared vec4 work[3 * JOINTS];
#define ROW(row, joint) work[row * uint(JOINTS) + joint]
#define MEET() barrier()
#endif

uniform int firstAncestor;
uniform int firstEntry;
uniform int firstMorph;
uniform int firstReference;
uniform int firstMask;
uniform int firstInverseBind;
uniform int rounds;
uniform int entryCount;
uniform int morphCount;
uniform mat4 root; // Its columns are the rows.

const uint none = 0xFFFFFFFFu;
const uint noIndex = 0xFFFu;
const uint movesBit = 0x80000000u;
const uint slots = uint(SLOTS);
const uint joints = uint(JOINTS);
const uint restStep = 0u, sampleStep = 1u, blendStep = 2u, addStep = 3u, addOffsetStep = 4u, loadStep = 5u;

struct Local {
    vec3 translation;
    vec4 rotation;
    vec3 scale;
};

vec4 multiplyTurns(vec4 a, vec4 b);
mat3x4 toMatrix(vec3 t, vec4 q, vec3 s);
mat3x4 compose(mat3x4 parent, mat3x4 child);

Local poseAt(uint first) {
    return Local(values[first].xyz, values[first + slots], values[first + 2u * slots].xyz);
}

// As JointGroup lays it out.
Local storedAt(uint first, uint slot) {
    float parts[10];
    for (uint plane = 0u; plane < 10u; ++plane) {
        parts[plane] = uintBitsToFloat(words[first + slot / 8u * 20u + plane * 2u + slot % 8u / 4u][slot % 4u]);
    }
    return Local(vec3(parts[0], parts[1], parts[2]), vec4(parts[3], parts[4], parts[5], parts[6]),
                 vec3(parts[7], parts[8], parts[9]));
}

vec4 slerp(vec4 from, vec4 to, float t) {
    float centred = t - 0.5;
    vec3 fit = vec3(0.10610897, -0.06802291, 1.01351366) * centred * centred + vec3(0.67290143, 0.09646246, 0.08173137);
    float cosine = dot(from, to);
    float gap = 1.0 - abs(cosine);
    float share = t + t * centred * (t - 1.0) * gap * (fit.x + gap * (fit.y + gap * fit.z));
    return normalize(from * (1.0 - share) + to * (cosine < 0.0 ? -share : share));
}

Local blend(Local from, Local to, float t) {
    return Local(mix(from.translation, to.translation, t), slerp(from.rotation, to.rotation, t),
                 mix(from.scale, to.scale, t));
}

Local add(Local base, Local added, float t) {
    return Local(base.translation + added.translation * t,
                 multiplyTurns(base.rotation, slerp(vec4(0.0, 0.0, 0.0, 1.0), added.rotation, t)),
                 base.scale + added.scale * t);
}

vec3 tripleAt(uint track, uint segment, uint stride, float t) {
    if (track < movesBit) {
        return values[track].xyz;
    }
    uint first = track - movesBit + segment * stride;
    vec3 from = values[first].xyz;
    return from + (values[first + stride].xyz - from) * t;
}

Local sampleClip(uint clip, float time, uint slot) {
    uvec4 header = indices[clip];
    uvec4 block = indices[header.x + min(uint(time * uintBitsToFloat(header.z)), header.y - 1u)];
    uvec4 track = indices[block.y + slot];
    uint segment = min(uint(max(time - values[block.x].x, 0.0) * uintBitsToFloat(block.w)), block.z);
    vec2 ends = values[block.x + segment].xy;
    if (time < ends.x || time >= ends.y) {
        segment = 0u;
        for (uint last = block.z; segment < last;) {
            uint middle = (segment + last + 1u) / 2u;
            bool hasBegun = values[block.x + middle].x <= time;
            segment = hasBegun ? middle : segment;
            last = hasBegun ? last : middle - 1u;
        }
        ends = values[block.x + segment].xy;
    }
    float t = ends.y > ends.x ? clamp((time - ends.x) / (ends.y - ends.x), 0.0, 1.0) : 1.0;

    uint stride = track.y < movesBit ? 0u : track.w;
    uint first = (track.y & ~movesBit) + segment * stride;
    vec4 from = values[first];
    vec4 change = values[first + stride] - from;
    float square = dot(change, change);
    float centred = 2.0 * t - 1.0;
    float series = 1.0 / 12.0 + square * (1.0 + centred * centred) * (1.0 / 120.0);
    vec4 rotation = normalize(from + change * (t + 0.5 * centred * (centred * centred - 1.0) * square * series));
    return Local(tripleAt(track.x, segment, track.w, t), rotation, tripleAt(track.z, segment, track.w, t));
}

// Most programs use one register, which then never leaves the thread's own.
Local runProgram(uint first, uint count, uint slot) {
    Local registers[4];
    Local current = Local(vec3(0.0), vec4(0.0, 0.0, 0.0, 1.0), vec3(1.0));
    uint held = 0u;
    for (uint index = 0u; index < count; ++index) {
        uvec4 code = words[first + index];
        uint operation = code.x & 15u;
        uint target = code.x >> 4 & 3u;
        uint mask = code.x >> 8 & noIndex;
        uint reference = code.x >> 20;
        float weight = uintBitsToFloat(code.w);
        if (target != held) {
            registers[held] = current;
            current = registers[target];
            held = target;
        }
        Local source;
        if (operation == sampleStep) {
            source = sampleClip(code.y, uintBitsToFloat(code.z), slot);
            mask = noIndex;
            if (reference != noIndex) {
                Local base = poseAt(uint(firstReference) + reference * 3u * slots + slot);
                source = Local(source.translation - base.translation,
                               multiplyTurns(vec4(-base.rotation.xyz, base.rotation.w), source.rotation),
                               source.scale - base.scale);
            }
        } else if (operation == restStep) {
            source = poseAt(slot);
        } else if (operation == addOffsetStep || operation == loadStep) {
            source = storedAt(first + code.y, slot);
        } else {
            source = registers[code.x >> 6 & 3u];
        }
        if (mask != noIndex) {
            weight *= values[uint(firstMask) + mask * slots + slot].x;
        }
        if (operation == addStep || operation == addOffsetStep) {
            current = add(current, source, weight);
        } else if (weight < 1.0) {
            current = blend(current, source, weight);
        } else {
            current = source;
        }
    }
    if (held != 0u) {
        current = registers[0];
    }
    return current;
}

uint ancestorOf(uint joint, int jump) {
    return joint < joints ? indices[uint(firstAncestor) + uint(1 + jump / 4) * joints + joint][jump % 4] : none;
}

mat3x4 workAt(uint joint) {
    return mat3x4(ROW(0u, joint), ROW(1u, joint), ROW(2u, joint));
}

void publish(uint joint, mat3x4 matrix) {
    if (joint < joints) {
        ROW(0u, joint) = matrix[0];
        ROW(1u, joint) = matrix[1];
        ROW(2u, joint) = matrix[2];
    }
}

void copyPosed(uint first) {
    uint rows = 3u * uint(entryCount);
    for (uint row = gl_LocalInvocationID.x; row < rows; row += uint(THREADS)) {
        matrices[gl_WorkGroupID.x * rows + row] = uintBitsToFloat(words[first + row]);
    }
    for (uint morph = gl_LocalInvocationID.x; morph < uint(morphCount); morph += uint(THREADS)) {
        morphWeights[gl_WorkGroupID.x * uint(morphCount) + morph] =
            uintBitsToFloat(words[first + rows + morph / 4u][morph % 4u]);
    }
}

void writeMorphs(uint slot, vec3 weights) {
    uvec4 morphs = indices[uint(firstMorph) + slot - joints];
    for (int part = 0; part < 3; ++part) {
        if (morphs[part] != none) {
            morphWeights[gl_WorkGroupID.x * uint(morphCount) + morphs[part]] = weights[part];
        }
    }
}

#define FOR_OWN_SLOTS for (uint each = 0u, slot = gl_LocalInvocationID.x; each < uint(EACH); ++each, slot += uint(THREADS))

void main() {
    Ticket ticket = tickets[gl_WorkGroupID.x];
    // One that is posed goes through the rest with an empty program, as every thread must reach the barriers.
    bool isPosed = ticket.stepCount == none;
    mat3x4 own[EACH];
    FOR_OWN_SLOTS {
        Local local = runProgram(ticket.first, isPosed || slot >= slots ? 0u : ticket.stepCount, slot);
        own[each] = toMatrix(local.translation, local.rotation, local.scale);
#if SLOTS > JOINTS
        if (slot >= joints && slot < slots && !isPosed) {
            writeMorphs(slot, local.translation);
        }
#endif
#if UNDOES_SCALES
        if (slot < joints) {
            ROW(0u, slot) = vec4(local.scale, 0.0);
        }
#endif
    }
#if UNDOES_SCALES
    MEET();
    FOR_OWN_SLOTS {
        if (slot < joints && indices[uint(firstAncestor) + slot].x != 0u) {
            vec3 scale = ROW(0u, ancestorOf(slot, 0)).xyz;
            for (int row = 0; row < 3; ++row) {
                own[each][row].xyz /= abs(scale[row]) > 1e-12 ? scale[row] : 1.0;
            }
        }
    }
    MEET();
#endif
    FOR_OWN_SLOTS {
        if (ancestorOf(slot, 0) == none) {
            own[each] = compose(mat3x4(root), own[each]);
        }
        publish(slot, own[each]);
    }
    MEET();
    for (int jump = 0; jump < rounds; ++jump) {
        bool hasGrown[EACH];
        FOR_OWN_SLOTS {
            uint ancestor = ancestorOf(slot, jump);
            hasGrown[each] = ancestor != none;
            if (hasGrown[each]) {
                own[each] = compose(workAt(ancestor), own[each]);
            }
        }
        MEET();
        FOR_OWN_SLOTS {
            publish(hasGrown[each] ? slot : none, own[each]);
        }
        MEET();
    }

    if (isPosed) {
        copyPosed(ticket.first);
        return;
    }
    uint count = uint(entryCount);
    for (uint entry = gl_LocalInvocationID.x; entry < count; entry += uint(THREADS)) {
        uvec2 source = indices[uint(firstEntry) + entry].xy;
        uint bind = uint(firstInverseBind) + entry;
        mat3x4 matrix = compose(workAt(source.x), mat3x4(values[bind], values[bind + count], values[bind + 2u * count]));
        if ((source.y & ticket.hiddenProps) != 0u) {
            matrix = mat3x4(0.0);
        }
        uint first = 3u * (gl_WorkGroupID.x * count + entry);
        matrices[first] = ticket.cosine * matrix[0] + ticket.sine * matrix[2] + vec4(0.0, 0.0, 0.0, ticket.position.x);
        matrices[first + 1u] = matrix[1] + vec4(0.0, 0.0, 0.0, ticket.position.y);
        matrices[first + 2u] = ticket.cosine * matrix[2] - ticket.sine * matrix[0] + vec4(0.0, 0.0, 0.0, ticket.position.z);
    }
}
