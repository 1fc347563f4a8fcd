#version 330 core
// studio.glsl is added to it.

in vec3 fromEye;
in vec3 vertexNormal;
in vec3 edgeWeights;
flat in vec3 boneColor;

uniform float pixelRatio;
uniform float opacity;

out vec4 pixel;

vec3 toDisplay(vec3 radiance, vec3 fromEye);

void main() {
    vec3 normal = normalize(vertexNormal);
    float facing = max(dot(normal, -normalize(fromEye)), 0.0);
    float light = 0.25 + 0.6 * facing * facing + 0.2 * normal.y;

    // Dark edges set a bone off from a mesh of any colour. On a thin bone they would be all that shows.
    vec3 perPixel = max(fwidth(edgeWeights) * pixelRatio, 1e-6);
    vec3 pixelsToEdge = edgeWeights / perPixel;
    float edge = 1.0 - smoothstep(0.2, 1.1, min(pixelsToEdge.x, min(pixelsToEdge.y, pixelsToEdge.z)));
    float room = 1.0 - smoothstep(0.15, 0.7, max(perPixel.x, max(perPixel.y, perPixel.z)));
    pixel = vec4(toDisplay(boneColor * light * (1.0 - edge * mix(0.3, 0.8, room)), fromEye), 1.0) * opacity;
}
