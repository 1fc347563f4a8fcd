#version 330 core
// glTF's metallic-roughness material. studio.glsl is added to it.

// Each combination is compiled by itself, because a software renderer pays for branches that it does not take.
#ifndef FEATURES
#define FEATURES 0
#endif
// The bits are those of `Feature` in mesh_pass.cpp.
const bool hasBaseColorMap = (FEATURES & 1) != 0;
const bool hasMetallicRoughnessMap = (FEATURES & 2) != 0;
const bool hasNormalMap = (FEATURES & 4) != 0;
const bool hasOcclusionMap = (FEATURES & 8) != 0;
const bool hasEmissiveMap = (FEATURES & 16) != 0;
const bool hasNormals = (FEATURES & 32) != 0;
const bool hasTangents = (FEATURES & 64) != 0;
const bool hasColors = (FEATURES & 128) != 0;
const bool isUnlit = (FEATURES & 256) != 0;
const bool isMasked = (FEATURES & 512) != 0;
const bool isBlended = (FEATURES & 1024) != 0;

const int baseColorSlot = 0;
const int metallicRoughnessSlot = 1;
const int normalSlot = 2;
const int occlusionSlot = 3;
const int emissiveSlot = 4;

in vec3 fromEye;
in vec4 vertexTint;
in vec4 vertexUvs;
in vec4 vertexColor;

uniform sampler2D maps[5];
uniform mat3 uvTransforms[5];
uniform int uvSets[5];
uniform vec4 baseColor;
uniform vec3 emissive;
uniform float metallic;
uniform float roughness;
uniform float normalScale;
uniform float occlusionStrength;
uniform float alphaCutoff;

out vec4 pixel; // sRGB, premultiplied.

vec3 studioLight(vec3 fromEye, vec3 normal, vec3 albedo, float metallic, float roughness, float occlusion);
vec3 toDisplay(vec3 radiance, vec3 fromEye);

vec2 uvOf(int slot) {
    return (uvTransforms[slot] * vec3(uvSets[slot] == 0 ? vertexUvs.xy : vertexUvs.zw, 1.0)).xy;
}

#if FEATURES & 8192
// From draft.vert.
in vec4 frontLight;
in vec4 backLight;

vec3 reflectedLight(vec3 albedo, float tintWeight) {
    vec4 light = gl_FrontFacing ? frontLight : backLight;
    return albedo * light.rgb + light.a;
}
#else
in vec3 vertexNormal;
in vec4 vertexTangent;

vec3 unit(vec3 direction) {
    return direction * inversesqrt(max(dot(direction, direction), 1e-30));
}

vec3 mappedNormal(vec3 normal, float side) {
    vec2 uv = uvOf(normalSlot);
    vec3 tangent = unit(vertexTangent.xyz);
    vec3 bitangent = cross(normal, tangent) * sign(vertexTangent.w);
    if (!hasTangents) {
        // The map's X is where u grows. Its Y is up the image, where v shrinks.
        vec2 uvX = dFdx(uv);
        vec2 uvY = dFdy(uv);
        float winding = sign(uvX.x * uvY.y - uvY.x * uvX.y);
        vec3 alongU = winding * (dFdx(fromEye) * uvY.y - dFdy(fromEye) * uvX.y);
        vec3 alongV = winding * (dFdy(fromEye) * uvX.x - dFdx(fromEye) * uvY.x);
        tangent = unit(alongU - normal * dot(normal, alongU));
        bitangent = -unit(alongV - normal * dot(normal, alongV));
    }
    vec3 bump = texture(maps[normalSlot], uv).xyz * 2.0 - 1.0;
    return side * unit(normalScale * (bump.x * tangent + bump.y * bitangent) + bump.z * normal);
}

vec3 surfaceNormal() {
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = hasNormals ? unit(vertexNormal) : side * unit(cross(unit(dFdx(fromEye)), unit(dFdy(fromEye))));
    return hasNormalMap ? mappedNormal(normal, side) : side * normal;
}

vec3 reflectedLight(vec3 albedo, float tintWeight) {
    vec2 finish = vec2(roughness, metallic * (1.0 - tintWeight));
    if (hasMetallicRoughnessMap) {
        finish *= texture(maps[metallicRoughnessSlot], uvOf(metallicRoughnessSlot)).gb;
    }
    float occlusion = 1.0;
    if (hasOcclusionMap) {
        occlusion = mix(1.0, texture(maps[occlusionSlot], uvOf(occlusionSlot)).r, occlusionStrength);
    }
    return studioLight(fromEye, surfaceNormal(), albedo, finish.y, finish.x, occlusion);
}
#endif

vec3 litColor(vec3 albedo, float tintWeight) {
    vec3 glow = emissive * (1.0 - tintWeight);
    if (hasEmissiveMap) {
        glow *= texture(maps[emissiveSlot], uvOf(emissiveSlot)).rgb;
    }
    return glow + reflectedLight(albedo, tintWeight);
}

void main() {
    vec4 color = baseColor;
    if (hasColors) {
        color *= max(vertexColor, 0.0);
    }
    if (hasBaseColorMap) {
        color *= texture(maps[baseColorSlot], uvOf(baseColorSlot));
    }
    vec4 tint = clamp(vertexTint, 0.0, 1.0);
    vec3 albedo = color.rgb * (1.0 - tint.a) + tint.rgb;
    vec3 shown = toDisplay(isUnlit ? albedo : litColor(albedo, tint.a), fromEye);
    // Last, since derivatives are undefined beside a discarded fragment.
    if (isMasked && color.a < alphaCutoff) {
        discard;
    }
    pixel = vec4(shown, 1.0) * (isBlended ? min(color.a, 1.0) : 1.0);
}
