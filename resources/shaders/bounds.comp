#version 430 core
// For each character, a box around what each of its matrices moves.

layout(local_size_x = 64) in;

layout(std430, binding = 0) restrict readonly buffer Boxes { vec4 boxes[]; }; // A centre, then a half size: negative if empty.
layout(std430, binding = 1) restrict readonly buffer Matrices { mat3x4 matrices[]; };
layout(std430, binding = 2) restrict writeonly buffer Bounds { vec4 bounds[]; };

uniform int entryCount;
uniform int characterCount;

void main() {
    int character = int(gl_GlobalInvocationID.x);
    if (character >= characterCount) {
        return;
    }
    vec3 least = vec3(3e38);
    vec3 most = vec3(-3e38);
    for (int entry = 0; entry < entryCount; ++entry) {
        vec4 size = boxes[2 * entry + 1];
        if (size.x >= 0.0) {
            mat3x4 matrix = matrices[character * entryCount + entry];
            vec3 centre = boxes[2 * entry] * matrix;
            vec3 reach = size * mat3x4(abs(matrix[0]), abs(matrix[1]), abs(matrix[2]));
            least = min(least, centre - reach);
            most = max(most, centre + reach);
        }
    }
    bounds[2 * character] = vec4(least, 1.0);
    bounds[2 * character + 1] = vec4(most, 1.0);
}
