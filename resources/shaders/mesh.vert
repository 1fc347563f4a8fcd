#version 330 core

layout(location = 0) in vec3 posedPosition;
layout(location = 1) in vec3 posedNormal;
layout(location = 2) in vec4 posedTangent;
layout(location = 3) in vec4 posedTint;
layout(location = 4) in vec2 firstUv;
layout(location = 5) in vec2 secondUv;
layout(location = 6) in vec4 restColor;

uniform mat4 worldToClip;
uniform vec3 eye;

out vec3 fromEye; // Relative, so that its derivatives stay exact far from the origin.
out vec3 vertexNormal;
out vec4 vertexTangent;
out vec4 vertexTint;
out vec4 vertexUvs;
out vec4 vertexColor;

void main() {
    fromEye = posedPosition - eye;
    vertexNormal = posedNormal;
    vertexTangent = posedTangent;
    vertexTint = posedTint;
    vertexUvs = vec4(firstUv, secondUv);
    vertexColor = restColor;
    gl_Position = worldToClip * vec4(posedPosition, 1.0);
}
