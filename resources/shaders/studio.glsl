#version 330 core
// The light rig, added to the mesh and bone shaders. The key light stands still and casts the shadow. Fill and rim
// turn with the camera, so that no side of the character is dark.

#ifndef FEATURES
#define FEATURES 0
#endif
const bool isDraft = (FEATURES & 2048) != 0;

uniform vec3 eye;
uniform vec3 toKey;
uniform vec3 toFill;
uniform vec3 toRim;
uniform float groundHeight;
uniform float groundVeil; // How much the ground dims what has sunk below it.
uniform sampler2DShadow shadowMap;
uniform mat4 worldToShadow;    // To texture coordinates and depth, each 0 to 1.
uniform float shadowTexelSize; // In world units; 0 without a shadow.

const vec3 keyColor = vec3(0.86, 0.82, 0.76);
const vec3 fillColor = vec3(0.27, 0.29, 0.33);
const vec3 rimColor = vec3(0.50, 0.54, 0.62);
const vec3 skyColor = vec3(0.27, 0.28, 0.31);
const vec3 bounceColor = vec3(0.11, 0.105, 0.10);

vec3 offsetFromEye(vec3 position) {
    return position - eye;
}

float keyVisibility(vec3 position, vec3 normal) {
    if (isDraft) {
        return 1.0;
    }
    // The filter reaches sideways, so a surface at a slant to the light is lifted further to clear itself.
    float facing = clamp(dot(normal, toKey), 0.0, 1.0);
    vec3 lifted = position + shadowTexelSize * (normal * (1.0 + 2.5 * sqrt(1.0 - facing * facing)) + 1.5 * toKey);
    vec3 place = (worldToShadow * vec4(lifted, 1.0)).xyz;
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    // Four filtered taps on a turned square: more would double the cost of a fragment in software.
    vec2 arm = vec2(1.1, 0.45) * texel;
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) {
        lit += textureLod(shadowMap, vec3(place.xy + arm, place.z), 0.0);
        arm = vec2(-arm.y, arm.x);
    }
    return shadowTexelSize > 0.0 ? lit / 4.0 : 1.0;
}

// Lambert and GGX, scaled so that a light of 1 shows a matt surface that faces it in its own colour.
vec3 reflected(vec3 toLight, vec3 toEye, vec3 normal, vec3 diffuse, vec3 specular, float alpha) {
    vec3 halfway = normalize(toLight + toEye + 1e-6);
    float lightCosine = max(dot(normal, toLight), 0.0);
    float eyeCosine = max(dot(normal, toEye), 0.05);
    float halfCosine = max(dot(normal, halfway), 0.0);
    float spread = alpha / (halfCosine * halfCosine * (alpha * alpha - 1.0) + 1.0);
    float visibility = 0.5 / mix(2.0 * lightCosine * eyeCosine, lightCosine + eyeCosine, alpha);
    float grazing = 1.0 - max(dot(halfway, toEye), 0.0);
    vec3 fresnel = mix(specular, vec3(1.0), grazing * grazing * grazing * grazing * grazing);
    return lightCosine * (diffuse + fresnel * spread * spread * visibility);
}

vec3 surroundings(vec3 direction) {
    return mix(bounceColor, skyColor, 0.5 + 0.5 * direction.y);
}

vec3 studioLight(vec3 fromEye, vec3 normal, vec3 albedo, float metallic, float roughness, float occlusion) {
    vec3 toEye = -normalize(fromEye);
    vec3 diffuse = albedo * (1.0 - metallic);
    vec3 specular = mix(vec3(0.04), albedo, metallic);
    float alpha = clamp(roughness * roughness, 0.04, 1.0); // Studio lamps are not points.

    vec3 light = keyColor * keyVisibility(eye + fromEye, normal) *
                 reflected(toKey, toEye, normal, diffuse, specular, alpha);
    light += fillColor * occlusion * reflected(toFill, toEye, normal, diffuse, specular, alpha);
    light += rimColor * occlusion * reflected(toRim, toEye, normal, diffuse, specular, alpha);

    float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
    vec3 sheen = mix(specular, max(vec3(1.0 - roughness), specular), grazing * grazing * grazing * grazing);
    return light + occlusion * (diffuse * surroundings(normal) + 1.5 * sheen * surroundings(reflect(-toEye, normal)));
}

// Linear light to sRGB. Colours up to 1 are kept exactly; brighter ones keep their hue and pale towards white.
vec3 toDisplay(vec3 radiance, vec3 fromEye) {
    float peak = max(max(radiance.r, radiance.g), max(radiance.b, 1.0));
    vec3 color = mix(max(radiance, 0.0) / peak, vec3(1.0), 0.6 * (1.0 - 1.0 / peak));
    if (eye.y > groundHeight && eye.y + fromEye.y < groundHeight) {
        color = mix(color, vec3(0.05), groundVeil);
    }
    return mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}
