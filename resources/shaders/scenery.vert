#version 330 core

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerNormal;
layout(location = 2) in vec4 cornerColor;

uniform mat4 worldToClip;
uniform float groundHeight;

out vec3 point;
flat out vec3 normal;
flat out vec4 color;

void main() {
    point = corner + vec3(0.0, groundHeight, 0.0);
    normal = cornerNormal;
    color = cornerColor;
    gl_Position = worldToClip * vec4(point, 1.0);
}
