// For each rendered pixel, the motion of the nearest surface among its neighbours, so that a moving edge takes its
// smoothed pixels along; and how near and far those neighbours are, by which the next frame knows what it uncovers.
#include "post/screen.glsl"

layout(set = 1, binding = 1) uniform sampler2D depths;
layout(set = 1, binding = 2) uniform sampler2D motions;

layout(location = 0) out vec4 outSurface;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 nearestPixel = pixel;
    float nearest = texelFetch(depths, pixel, 0).r;
    float farthest = nearest;
    for (int i = 0; i < 9; i++) {
        if (i == 4) continue;
        ivec2 other = clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(view.renderSize) - 1);
        float depth = texelFetch(depths, other, 0).r;
        farthest = min(farthest, depth);
        if (depth > nearest) {
            nearest = depth;
            nearestPixel = other;
        }
    }
    vec2 motion = texelFetch(motions, nearestPixel, 0).xy;
    if (nearest == 0.0 && view.eye.w != 0.0) {
        vec3 direction = viewAt(gl_FragCoord.xy / view.renderSize, 1.0) * mat3(view.worldToView);
        motion = cameraMotion(vec4(direction, 0.0));
    }
    outSurface = vec4(motion, nearest == 0.0 ? FARTHEST : aheadOf(nearest), farthest == 0.0 ? FARTHEST : aheadOf(farthest));
}
