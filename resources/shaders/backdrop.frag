#version 330 core
// The background, and an endless ground with its grid and shadow. Colours here are sRGB.

#ifndef FEATURES
#define FEATURES 0
#endif
const bool isOrthographic = FEATURES != 0;
const bool isEdgeOn = FEATURES == 2; // The ground is a line, so the grid stands behind the character.

in vec2 screen;

uniform mat3 screenToRay;
uniform vec3 eye;
uniform vec3 focus;  // What the camera orbits.
uniform float distanceToFocus;
uniform float reach; // How far from the focus the ground has half faded.
uniform float groundHeight;
uniform float cellSize;     // Of the finest grid; the next two are 10 and 100 times as wide.
uniform float cellStrength; // 1 down to 0, as the finest grid gives way to the next.
uniform float gridOpacity;
uniform float pixelRatio;
uniform sampler2D groundShadow;
uniform mat4 worldToShadow;
uniform float shadowOpacity;

out vec4 pixel;

const vec3 skyColor = vec3(0.137, 0.141, 0.153);
const vec3 horizonColor = vec3(0.184, 0.188, 0.200);
const vec3 groundColor = vec3(0.278, 0.282, 0.294);
const vec3 lineColor = vec3(0.50, 0.505, 0.52);
const vec3 xAxisColor = vec3(0.72, 0.32, 0.35);
const vec3 yAxisColor = vec3(0.42, 0.62, 0.30);
const vec3 zAxisColor = vec3(0.31, 0.49, 0.78);

vec2 lineCoverage(vec2 pixelsAway) {
    return clamp(0.5 * pixelRatio + 0.6 - pixelsAway, 0.0, 1.0);
}

// Lines fade before they crowd closer than a few pixels, where they would shimmer.
float grid(vec2 place, vec2 pixelsPerUnit, float spacing) {
    vec2 pixelsApart = spacing * pixelsPerUnit;
    vec2 coverage = lineCoverage(abs(fract(place / spacing + 0.5) - 0.5) * pixelsApart);
    coverage *= clamp((pixelsApart / pixelRatio - 3.0) / 14.0, 0.0, 1.0);
    return max(coverage.x, coverage.y);
}

vec3 withGrid(vec3 color, vec2 place, float opacity) {
    vec2 alongX = dFdx(place);
    vec2 alongY = dFdy(place);
    vec2 pixelsPerUnit = inversesqrt(max(alongX * alongX + alongY * alongY, 1e-30));
    float lines = max(0.2 * cellStrength * grid(place, pixelsPerUnit, cellSize),
                      max(mix(0.2, 0.45, cellStrength) * grid(place, pixelsPerUnit, 10.0 * cellSize),
                          0.45 * grid(place, pixelsPerUnit, 100.0 * cellSize)));
    vec2 axes = 0.7 * opacity * lineCoverage(abs(place) * pixelsPerUnit);
    color = mix(color, lineColor, lines * opacity);
    if (isEdgeOn) {
        vec3 groundLineColor = abs(screenToRay[0].x) > abs(screenToRay[0].z) ? xAxisColor : zAxisColor;
        return mix(mix(color, yAxisColor, 0.6 * axes.x), groundLineColor, axes.y);
    }
    return mix(mix(color, xAxisColor, axes.y), zAxisColor, axes.x);
}

void main() {
    vec3 ray = normalize(screenToRay * vec3(isOrthographic ? vec2(0.0) : screen, 1.0));
    vec3 start = isOrthographic ? focus + distanceToFocus * (screenToRay * vec3(screen, 0.0)) : eye;
    if (isEdgeOn) {
        vec2 place = vec2(dot(start, normalize(screenToRay[0])), start.y - groundHeight);
        pixel = vec4(withGrid(place.y < 0.0 ? skyColor : horizonColor, place, 0.8 * gridOpacity), 1.0);
        return;
    }
    vec3 color = mix(horizonColor, skyColor, clamp(4.0 * ray.y, 0.0, 1.0));

    float height = isOrthographic ? -ray.y : eye.y - groundHeight;
    float descent = height >= 0.0 ? -ray.y : ray.y;
    vec3 point = start + ray * (height >= 0.0 ? 1.0 : -1.0) * (start.y - groundHeight) / max(descent, 1e-4);
    vec2 fromFocus = (point.xz - focus.xz) / reach;
    float nearness = 1.0 / (1.0 + dot(fromFocus, fromFocus));
    float presence = clamp(30.0 * descent, 0.0, 1.0);

    float isAbove = step(0.0, height);
    color = mix(color, groundColor, isAbove * presence * nearness);
    color = withGrid(color, point.xz, gridOpacity * presence * nearness);
    float blocked = textureLod(groundShadow, (worldToShadow * vec4(point, 1.0)).xy, 0.0).r;
    color *= 1.0 - isAbove * presence * shadowOpacity * blocked;

    // A dither of less than one level hides the bands of so dark a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(color + dither / 255.0, 1.0);
}
