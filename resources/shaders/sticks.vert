#version 330 core
// The ends of lines between joints, for one character an instance. It is linked with scenery.frag.

uniform usamplerBuffer members; // With the next three: as in crowd.vert.
uniform samplerBuffer matrices;
uniform int matricesEach;
uniform int firstMatrix;
uniform usamplerBuffer ends; // For each vertex, its joint.
uniform mat4 worldToClip;
uniform vec4 tint;

out vec3 point;
flat out vec3 normal;
flat out vec4 color;

void main() {
    int member = int(texelFetch(members, gl_InstanceID).x);
    int texel = 3 * (member * matricesEach + firstMatrix + int(texelFetch(ends, gl_VertexID).x));
    point = vec3(texelFetch(matrices, texel).w, texelFetch(matrices, texel + 1).w, texelFetch(matrices, texel + 2).w);
    normal = vec3(0.0, 1.0, 0.0);
    // Each has its own shade, or a far crowd would be one flat patch.
    color = vec4(tint.rgb * (0.55 + 0.45 * fract(0.618034 * float(member))), 1.0);
    gl_Position = worldToClip * vec4(point, 1.0);
}
