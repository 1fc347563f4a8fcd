#version 430 core
// Morphs and skins one primitive into the world, for a character in each row of work groups.

layout(local_size_x = 64) in;

struct Influence {
    uint joint;
    float weight;
};

// A position and a normal for each vertex, and then their offsets for each morph target.
layout(std430, binding = 0) restrict readonly buffer Rest { vec4 rest[]; };
layout(std430, binding = 1) restrict readonly buffer Influences { Influence influences[]; };
layout(std430, binding = 2) restrict readonly buffer Matrices { mat3x4 matrices[]; };
layout(std430, binding = 3) restrict readonly buffer Weights { float weights[]; };
layout(std430, binding = 4) restrict writeonly buffer Vertices { vec4 vertices[]; };

// Where the first character's part starts, and how far apart the characters are.
uniform int matrixRun[2];
uniform int weightRun[2];
uniform int vertexRun[2];
uniform int vertexCount;
uniform int influenceCount;
uniform int targetCount;

int vertex;

void skinVertex(int count, inout vec3 position, inout vec3 normal, inout vec4 tangent);

vec2 influenceAt(int index) {
    Influence influence = influences[vertex * influenceCount + index];
    return vec2(influence.joint, influence.weight);
}

mat3x4 matrixAt(int joint) {
    return matrices[matrixRun[0] + int(gl_WorkGroupID.y) * matrixRun[1] + joint];
}

void main() {
    int character = int(gl_WorkGroupID.y);
    for (vertex = int(gl_GlobalInvocationID.x); vertex < vertexCount; vertex += 64 * int(gl_NumWorkGroups.x)) {
        vec3 position = rest[2 * vertex].xyz;
        vec3 normal = rest[2 * vertex + 1].xyz;
        for (int target = 0; target < targetCount; ++target) {
            float weight = weights[weightRun[0] + character * weightRun[1] + target];
            if (weight != 0.0) {
                position += weight * rest[2 * ((target + 1) * vertexCount + vertex)].xyz;
                normal += weight * rest[2 * ((target + 1) * vertexCount + vertex) + 1].xyz;
            }
        }
        vec4 tangent = vec4(0.0);
        skinVertex(influenceCount, position, normal, tangent);
        int place = 2 * (vertexRun[0] + character * vertexRun[1] + vertex);
        vertices[place] = vec4(position, 1.0);
        vertices[place + 1] = vec4(normal, 0.0);
    }
}
