#version 330 core
// Writes only depth, for the shadow map.

#ifndef FEATURES
#define FEATURES 0
#endif
// As in mesh.frag.
const bool hasBaseColorMap = (FEATURES & 1) != 0;
const bool hasColors = (FEATURES & 128) != 0;
const bool isMasked = (FEATURES & 512) != 0;

in vec4 vertexUvs;
in vec4 vertexColor;

uniform sampler2D maps[1];
uniform mat3 uvTransforms[1];
uniform int uvSets[1];
uniform vec4 baseColor;
uniform float alphaCutoff;

void main() {
    float alpha = baseColor.a * (hasColors ? vertexColor.a : 1.0);
    if (hasBaseColorMap) {
        alpha *= texture(maps[0], (uvTransforms[0] * vec3(uvSets[0] == 0 ? vertexUvs.xy : vertexUvs.zw, 1.0)).xy).a;
    }
    if (isMasked && alpha < alphaCutoff) {
        discard;
    }
}
