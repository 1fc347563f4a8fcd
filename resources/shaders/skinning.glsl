#version 330 core
// Skins one vertex. A mat3x4 holds an affine matrix's three rows, and 4096 in FEATURES chooses dual quaternions.

#ifndef FEATURES
#define FEATURES 4096
#endif

// The shader that this is added to has these.
vec2 influenceAt(int index); // A joint of the skin, and its weight.
mat3x4 matrixAt(int joint);

// The rotation of a matrix, and the sign of its volume: 0 if it is flattened. A mirror is turned inside out first.
vec4 turnOf(mat3x4 matrix, out float side) {
    mat3 m = transpose(mat3(matrix));
    m = mat3(normalize(m[0]), normalize(m[1]), normalize(m[2]));
    float volume = determinant(m);
    side = abs(volume) > 0.01 ? sign(volume) : 0.0;
    m *= side;
    // Four times the quaternion times its largest part.
    vec4 traces = vec4(m[0][0] - m[1][1] - m[2][2], m[1][1] - m[0][0] - m[2][2], m[2][2] - m[0][0] - m[1][1],
                       m[0][0] + m[1][1] + m[2][2]) + 1.0;
    vec3 sums = vec3(m[1][2] + m[2][1], m[2][0] + m[0][2], m[0][1] + m[1][0]);
    vec3 gaps = vec3(m[1][2] - m[2][1], m[2][0] - m[0][2], m[0][1] - m[1][0]);
    float largest = max(max(traces.x, traces.y), max(traces.z, traces.w));
    return normalize(largest == traces.w   ? vec4(gaps, traces.w)
                     : largest == traces.x ? vec4(traces.x, sums.z, sums.y, gaps.x)
                     : largest == traces.y ? vec4(sums.z, traces.y, sums.x, gaps.y)
                                           : vec4(sums.y, sums.x, traces.z, gaps.z));
}

vec3 turned(vec4 turn, vec3 vector) {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

// The dual quaternions are taken about the vertex itself, each from where its joint puts that. With no scale this is the
// usual blend, and any scale is already in those places. `rows` become the blended turn of the joints' blended stretch.
void dualSkin(int count, vec3 rest, inout vec3 position, inout mat3 rows) {
    float firstSide;
    vec4 firstTurn = turnOf(matrixAt(int(influenceAt(0).x)), firstSide);
    vec4 real = vec4(0.0);
    vec4 dual = vec4(0.0);
    mat3 stretch = mat3(0.0);
    for (int index = 0; index < count; ++index) {
        vec2 influence = influenceAt(index);
        if (influence.y <= 0.0) {
            continue;
        }
        mat3x4 matrix = matrixAt(int(influence.x));
        float side;
        vec4 turn = turnOf(matrix, side);
        // No turn leads from a joint to its mirror image, or to one that is flat.
        if (!(side * firstSide > 0.0)) {
            return;
        }
        vec4 share = turn * (dot(turn, firstTurn) < 0.0 ? -influence.y : influence.y);
        vec3 away = vec4(rest, 1.0) * matrix - position;
        real += share;
        dual += vec4(share.w * away + cross(away, share.xyz), -dot(away, share.xyz));
        mat3 axes = transpose(mat3(matrix));
        vec4 back = vec4(-turn.xyz, turn.w);
        stretch += influence.y * mat3(turned(back, axes[0]), turned(back, axes[1]), turned(back, axes[2]));
    }
    position += (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)) / dot(real, real);
    real = normalize(real);
    rows = transpose(mat3(turned(real, stretch[0]), turned(real, stretch[1]), turned(real, stretch[2])));
}

// With a `count` of 0, matrix 0 alone moves it.
void skinVertex(int count, inout vec3 position, inout vec3 normal, inout vec4 tangent) {
    mat3x4 blend = count == 0 ? matrixAt(0) : mat3x4(0.0);
    for (int index = 0; index < count; ++index) {
        vec2 influence = influenceAt(index);
        blend += influence.y * matrixAt(int(influence.x));
    }
    vec3 rest = position;
    position = vec4(rest, 1.0) * blend;
    mat3 rows = mat3(blend);
#if FEATURES & 4096
    dualSkin(count, rest, position, rows);
#endif

    // Directions ignore the overall scale, whose square would underflow in a model of tiny units.
    rows /= max(length(rows[0]) + length(rows[1]) + length(rows[2]), 1e-20);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    float handedness = dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    normal = handedness * (normal * cofactors);
    normal /= max(length(normal), 1e-20);
    tangent = vec4(tangent.xyz * rows, handedness * tangent.w);
}
