#version 330 core
// Lights a mesh at its vertices. A software renderer shades 16 pixels for even the smallest triangle, so on a dense
// mesh this is far less work. studio.glsl is added to it.

layout(location = 0) in vec3 posedPosition;
layout(location = 1) in vec3 posedNormal;
layout(location = 3) in vec4 posedTint;
layout(location = 4) in vec2 firstUv;
layout(location = 5) in vec2 secondUv;
layout(location = 6) in vec4 restColor;

uniform mat4 worldToClip;
uniform float metallic;
uniform float roughness;

out vec3 fromEye;
out vec4 vertexTint;
out vec4 vertexUvs;
out vec4 vertexColor;
// The light that the albedo scales, and then the grey glint that it does not.
out vec4 frontLight;
out vec4 backLight;

vec3 offsetFromEye(vec3 position);
vec3 studioLight(vec3 fromEye, vec3 normal, vec3 albedo, float metallic, float roughness, float occlusion);

vec4 lightOn(vec3 normal) {
    float metal = metallic * (1.0 - clamp(posedTint.a, 0.0, 1.0));
    float glint = studioLight(fromEye, normal, vec3(0.0), metal, roughness, 1.0).g;
    return vec4(studioLight(fromEye, normal, vec3(1.0), metal, roughness, 1.0) - glint, glint);
}

void main() {
    fromEye = offsetFromEye(posedPosition);
    frontLight = lightOn(posedNormal);
    backLight = lightOn(-posedNormal);
    vertexTint = posedTint;
    vertexUvs = vec4(firstUv, secondUv);
    vertexColor = restColor;
    gl_Position = worldToClip * vec4(posedPosition, 1.0);
}
