#version 330 core
// A mesh in one see-through colour that is strongest at its outline: onion skins, X-ray and wireframe.

in vec3 fromEye;
in vec3 vertexNormal;
in vec4 vertexTint;

uniform vec4 color; // sRGB, and opacity.
uniform float outline; // How much the opacity and the brightness follow the surface's slant, from 0 to 1.

out vec4 pixel;

void main() {
    vec3 faceNormal = cross(normalize(dFdx(fromEye)), normalize(dFdy(fromEye)));
    vec3 normal = dot(vertexNormal, vertexNormal) > 0.0 ? vertexNormal : faceNormal;
    float slant = outline > 0.0 ? 1.0 - min(abs(dot(normalize(normal), normalize(fromEye))), 1.0) : 0.0;
    vec4 tint = clamp(vertexTint, 0.0, 1.0);
    vec3 shown = color.rgb * (1.0 - tint.a) + sqrt(tint.rgb * tint.a);
    float opacity = min(color.a * mix(1.0, 0.7 + 1.4 * slant, outline), 1.0);
    pixel = vec4(shown * mix(1.0, 0.8 + 0.3 * slant, outline), 1.0) * opacity;
}
