#version 330 core
// Morphs and skins a primitive for one character an instance, from the buffers of a gpu::Batch.

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 restTangent;
layout(location = 4) in vec2 firstUv;
layout(location = 5) in vec2 secondUv;
layout(location = 6) in vec4 restColor;

uniform usamplerBuffer members; // For each instance, its place in the batch.
uniform samplerBuffer matrices;
uniform samplerBuffer weights;
uniform samplerBuffer influences; // With the next: as in deform.vert.
uniform samplerBuffer offsets;
uniform int matricesEach;
uniform int firstMatrix;
uniform int weightsEach;
uniform int firstWeight;
uniform int influenceCount;
uniform int targetCount;
uniform int vertexCount;
uniform mat4 worldToClip;
uniform vec3 eye;

// As mesh.vert gives them.
out vec3 fromEye;
out vec3 vertexNormal;
out vec4 vertexTangent;
out vec4 vertexTint;
out vec4 vertexUvs;
out vec4 vertexColor;

int member;

void skinVertex(int count, inout vec3 position, inout vec3 normal, inout vec4 tangent);

vec2 influenceAt(int index) {
    return texelFetch(influences, gl_VertexID * influenceCount + index).xy;
}

mat3x4 matrixAt(int joint) {
    int texel = 3 * (member * matricesEach + firstMatrix + joint);
    return mat3x4(texelFetch(matrices, texel), texelFetch(matrices, texel + 1), texelFetch(matrices, texel + 2));
}

void main() {
    member = int(texelFetch(members, gl_InstanceID).x);
    vec3 position = restPosition;
    vec3 normal = restNormal;
    vec4 tangent = restTangent;
    for (int target = 0; target < targetCount; ++target) {
        float weight = texelFetch(weights, member * weightsEach + firstWeight + target).x;
        if (weight != 0.0) {
            position += weight * texelFetch(offsets, 2 * (target * vertexCount + gl_VertexID)).xyz;
            normal += weight * texelFetch(offsets, 2 * (target * vertexCount + gl_VertexID) + 1).xyz;
        }
    }
    skinVertex(influenceCount, position, normal, tangent);
    fromEye = position - eye;
    vertexNormal = normal;
    vertexTangent = tangent;
    vertexTint = vec4(0.0);
    vertexUvs = vec4(firstUv, secondUv);
    vertexColor = restColor;
    gl_Position = worldToClip * vec4(position, 1.0);
}
