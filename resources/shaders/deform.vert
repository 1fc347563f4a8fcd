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

void skinVertex(int count, inout vec3 position, inout vec3 normal, inout vec4 tangent);

vec2 influenceAt(int index) {
    return texelFetch(influences, gl_VertexID * influenceCount + index).xy;
}

mat3x4 matrixAt(int joint) {
    int texel = 4 * (firstEntry + joint);
    return mat3x4(texelFetch(palette, texel), texelFetch(palette, texel + 1), texelFetch(palette, texel + 2));
}

void main() {
    vec3 position = restPosition;
    vec3 normal = restNormal;
    for (int i = 0; i < morphCount; ++i) {
        vec2 morph = texelFetch(palette, firstMorph + i).xy;
        int texel = 2 * (int(morph.x) * vertexCount + gl_VertexID);
        position += morph.y * texelFetch(offsets, texel).xyz;
        normal += morph.y * texelFetch(offsets, texel + 1).xyz;
    }

    posedTint = influenceCount == 0 ? texelFetch(palette, 4 * firstEntry + 3) : vec4(0.0);
    for (int i = 0; i < influenceCount; ++i) {
        vec2 influence = influenceAt(i);
        posedTint += influence.y * texelFetch(palette, 4 * (firstEntry + int(influence.x)) + 3);
    }
    vec4 tangent = restTangent;
    skinVertex(influenceCount, position, normal, tangent);
    posedPosition = position;
    posedNormal = normal;
    posedTangent = tangent;
}
