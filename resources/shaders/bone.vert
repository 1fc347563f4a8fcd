#version 330 core
// One instance for each bone's body or joint's ball.

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerNormal;
layout(location = 2) in vec3 cornerWeights; // Barycentric, to find the edges; all 1 on a shape without any.
layout(location = 3) in mat4x3 shapeToWorld; // Its axes are at right angles.
layout(location = 7) in vec3 instanceColor;

uniform mat4 worldToClip;
uniform vec3 eye;

out vec3 fromEye;
out vec3 vertexNormal;
out vec3 edgeWeights;
flat out vec3 boneColor;

void main() {
    vec3 position = shapeToWorld * vec4(corner, 1.0);
    mat3 axes = mat3(shapeToWorld);
    vec3 squares = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    fromEye = position - eye;
    vertexNormal = normalize(axes * (cornerNormal / squares));
    edgeWeights = cornerWeights;
    boneColor = instanceColor;
    gl_Position = worldToClip * vec4(position, 1.0);
}
