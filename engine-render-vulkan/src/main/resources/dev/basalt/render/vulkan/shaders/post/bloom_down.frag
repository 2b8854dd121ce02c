// Halves the picture with five bilinear taps, whose overlap keeps a small moving light from pulsing.
#include "post/screen.glsl"

layout(set = 1, binding = 1) uniform sampler2D source;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

vec3 tap(vec2 uv) {
#ifdef FIRST
    // The sun's glint is thousands of times brighter than white, and would flash across the whole picture.
    vec3 light = finiteLight(textureLod(source, uv, 0.0).rgb);
    return light * min(1.0, 200.0 / max(luminance(light), 1e-6));
#else
    return textureLod(source, uv, 0.0).rgb;
#endif
}

void main() {
    vec2 uv = 0.5 * clip + 0.5;
    vec2 d = 1.0 / vec2(textureSize(source, 0));
    vec3 corners = tap(uv - d) + tap(uv + d) + tap(uv + vec2(d.x, -d.y)) + tap(uv + vec2(-d.x, d.y));
    outColor = vec4(0.2 * (tap(uv) + corners), 1.0);
}
