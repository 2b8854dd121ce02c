// Averages one tile of the occlusion's noise, at the render size, without crossing from one surface to another.
#include "post/screen.glsl"

layout(set = 1, binding = 0, std140) uniform Settings { float strength; } settings;
layout(set = 1, binding = 1) uniform sampler2D depths;
layout(set = 1, binding = 2) uniform sampler2D normals;
layout(set = 1, binding = 3) uniform sampler2D noisy;

layout(location = 0) out float outVisibility;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, pixel, 0).r;
    outVisibility = 1.0;
    if (depth == 0.0) return;
    float ahead = aheadOf(depth);
    vec3 normal = mat3(view.worldToView) * texelFetch(normals, pixel, 0).xyz;
    float facing = max(dot(normal, viewToEye(viewAt(gl_FragCoord.xy / view.renderSize, ahead))), 0.08);
    // A slanted surface's depth changes this much over the tile; the second term is a half float's rounding.
    float tolerance = 6.0 * float(SCALE) * pixelMetres(ahead) / facing + 0.002 * abs(ahead);
    ivec2 last = textureSize(noisy, 0) - 1;
    vec2 sum = vec2(1e-4);
    for (int y = -1; y <= 2; y++) {
        for (int x = -1; x <= 2; x++) {
            vec2 other = texelFetch(noisy, clamp(pixel / SCALE + ivec2(x, y), ivec2(0), last), 0).xy;
            sum += vec2(other.x, 1.0) * clamp(2.0 - 2.0 * abs(other.y - ahead) / tolerance, 0.0, 1.0);
        }
    }
    outVisibility = pow(max(sum.x / sum.y, 1e-4), settings.strength);
}
