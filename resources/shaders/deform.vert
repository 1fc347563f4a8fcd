#version 330 core
// Morphs and skins each vertex into world space. Transform feedback keeps the result for all later passes.

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 restTangent;

uniform samplerBuffer palette;    // Four texels an entry: a matrix's three rows, then a premultiplied tint.
uniform samplerBuffer influences; // For each vertex in turn: the skin's joint and its weight.
uniform samplerBuffer offsets;    // For each morph target and vertex in turn: a position's and a normal's offset.
uniform int firstEntry;           // The skin's first entry in the palette, or a rigid mesh's only one.
uniform int influenceCount;
uniform int firstMorph; // The palette texel where the active morph targets start, each as its index and weight.
uniform int morphCount;
uniform int vertexCount;

out vec3 posedPosition;
out vec3 posedNormal;
out vec4 posedTangent;
out vec4 posedTint;

void main() {
    vec3 position = restPosition;
    vec3 normal = restNormal;
    for (int i = 0; i < morphCount; ++i) {
        vec2 morph = texelFetch(palette, firstMorph + i).xy;
        int texel = 2 * (int(morph.x) * vertexCount + gl_VertexID);
        position += morph.y * texelFetch(offsets, texel).xyz;
        normal += morph.y * texelFetch(offsets, texel + 1).xyz;
    }

    mat4 entry = mat4(0.0);
    for (int i = 0; i < max(influenceCount, 1); ++i) {
        vec2 influence = vec2(0.0, 1.0);
        if (influenceCount > 0) {
            influence = texelFetch(influences, gl_VertexID * influenceCount + i).xy;
        }
        int texel = 4 * (firstEntry + int(influence.x));
        entry += influence.y * mat4(texelFetch(palette, texel), texelFetch(palette, texel + 1),
                                    texelFetch(palette, texel + 2), texelFetch(palette, texel + 3));
    }
    posedPosition = (vec4(position, 1.0) * entry).xyz;
    posedTint = entry[3];

    // Directions ignore the overall scale, whose square would underflow in a model of tiny units.
    mat3 rows = mat3(entry);
    rows /= max(length(rows[0]) + length(rows[1]) + length(rows[2]), 1e-20);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    float handedness = dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    normal = handedness * (normal * cofactors);
    posedNormal = normal / max(length(normal), 1e-20);
    posedTangent = vec4(restTangent.xyz * rows, handedness * restTangent.w);
}
