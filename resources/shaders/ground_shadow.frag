#version 330 core
// How much of the key light is blocked on the ground, seen from the light. The shadow is sharp where the character
// touches the ground and widens with distance, as under a large lamp.

in vec2 screen;

uniform sampler2D depthMap;
uniform sampler2DShadow shadowMap;
uniform vec3 groundDepth; // The ground's depth at (u, v) is its dot product with (u, v, 1).

out float blocked;

const int searchCount = 12;
const int filterCount = 24;
const float narrowest = 0.007;
const float widest = 0.028;
const float widening = 0.04;

// Points spread evenly over the unit disc.
vec2 spiral(int index, int count) {
    float angle = 2.3999632 * float(index);
    return sqrt((float(index) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

// The map's depth runs from 0 to 1 over the character alone, so ground beyond that is behind all of it.
float receiverDepth(vec2 uv) {
    return min(dot(groundDepth, vec3(uv, 1.0)), 0.999);
}

void main() {
    vec2 uv = 0.5 + 0.5 * screen;
    float gaps = 0.0;
    float weights = 0.0;
    for (int i = 0; i < searchCount; ++i) {
        vec2 place = uv + widest * spiral(i, searchCount);
        float depth = textureLod(depthMap, place, 0.0).r;
        float weight = depth < receiverDepth(place) ? 1.0 : 0.0;
        gaps += weight * (dot(groundDepth, vec3(place, 1.0)) - depth);
        weights += weight;
    }
    float radius = weights > 0.0 ? clamp(widening * gaps / weights, narrowest, widest) : widest;
    float lit = 0.0;
    for (int i = 0; i < filterCount; ++i) {
        vec2 place = uv + radius * spiral(i, filterCount);
        lit += textureLod(shadowMap, vec3(place, receiverDepth(place)), 0.0);
    }
    blocked = 1.0 - lit / float(filterCount);
}
