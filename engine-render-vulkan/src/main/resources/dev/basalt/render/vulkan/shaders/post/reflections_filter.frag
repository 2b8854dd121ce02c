// Joins the rays of neighbouring pixels on one surface: more widely the rougher it is, and not at all on a mirror.
#include "post/mirror.glsl"

layout(set = 1, binding = 3) uniform sampler2D traced;

layout(location = 0) out vec4 outReflection;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, pixel, 0).r;
    float roughness = mirrorRoughness(pixel);
    outReflection = vec4(0.0);
    if (depth == 0.0 || roughness >= ROUGHEST) return;

    vec4 sum = texelFetch(traced, pixel, 0);
    float total = 1.0;
    float blur = smoothstep(0.04, 0.15, roughness);
    if (blur > 0.0) {
        float ahead = aheadOf(depth);
        vec3 normal = texelFetch(normals, pixel, 0).xyz;
        int spacing = roughness > 0.25 ? 2 : 1;
        float tolerance = 30.0 * float(spacing) * pixelMetres(ahead);
        for (int i = 0; i < 9; i++) {
            if (i == 4) continue;
            ivec2 other = clamp(pixel + spacing * ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), ivec2(view.renderSize) - 1);
            float weight = blur * clamp(5.0 * dot(normal, texelFetch(normals, other, 0).xyz) - 4.0, 0.0, 1.0)
                * step(abs(aheadOf(texelFetch(depths, other, 0).r) - ahead), tolerance)
                * step(mirrorRoughness(other), ROUGHEST);
            sum += weight * texelFetch(traced, other, 0);
            total += weight;
        }
    }
    vec3 light = min(expand(sum.rgb / max(sum.a, 1e-4)) / FILTER_SCALE, BRIGHTEST);
    outReflection = vec4(light, sum.a / total * (1.0 - smoothstep(0.7 * ROUGHEST, ROUGHEST, roughness)));
}
