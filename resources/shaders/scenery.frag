#version 330 core
// Ramps and stairs, shaded to match the backdrop's ground, and the marks on them. Colours here are sRGB.

#ifndef FEATURES
#define FEATURES 0
#endif
const bool isLit = FEATURES != 0;

in vec3 point;
flat in vec3 normal;
flat in vec4 color;

uniform vec3 toKey;
uniform sampler2D groundShadow;
uniform mat4 worldToShadow;
uniform float shadowOpacity;

out vec4 pixel; // Premultiplied.

void main() {
    float light = 1.0;
    if (isLit) {
        float facing = dot(normal, toKey);
        float blocked = textureLod(groundShadow, (worldToShadow * vec4(point, 1.0)).xy, 0.0).r;
        light = (0.72 + 0.33 * facing) * (1.0 - shadowOpacity * blocked * step(0.0, facing));
    }
    pixel = vec4(color.rgb * light, 1.0) * color.a;
}
