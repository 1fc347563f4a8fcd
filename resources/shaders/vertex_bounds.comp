#version 430 core
// The box around one mesh's skinned vertices, in a single work group.

const int threads = 256;
layout(local_size_x = 256) in;

layout(std430, binding = 0) restrict readonly buffer Vertices { vec4 vertices[]; }; // A position, then a normal.
layout(std430, binding = 1) restrict writeonly buffer Bounds { vec4 bounds[2]; };

uniform int vertexCount;

shared vec4 leasts[threads];
shared vec4 mosts[threads];

void main() {
    int thread = int(gl_LocalInvocationID.x);
    vec4 least = vertices[0];
    vec4 most = least;
    for (int vertex = thread; vertex < vertexCount; vertex += threads) {
        least = min(least, vertices[2 * vertex]);
        most = max(most, vertices[2 * vertex]);
    }
    leasts[thread] = least;
    mosts[thread] = most;
    barrier();
    if (thread == 0) {
        for (int other = 1; other < threads; ++other) {
            least = min(least, leasts[other]);
            most = max(most, mosts[other]);
        }
        bounds[0] = least;
        bounds[1] = most;
    }
}
