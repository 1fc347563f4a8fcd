#version 330 core
// Averages the samples of the figure's layer, to be blended over the backdrop.

#ifndef FEATURES
#define FEATURES 4
#endif
const int sampleCount = FEATURES;

uniform sampler2DMS layer;

out vec4 pixel;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < sampleCount; ++i) {
        sum += texelFetch(layer, ivec2(gl_FragCoord.xy), i);
    }
    pixel = sum / float(sampleCount);
}
