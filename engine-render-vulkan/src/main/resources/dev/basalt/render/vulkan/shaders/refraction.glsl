#include "surface.glsl"
#include "lighting_inputs.glsl"

// A cubic B-spline from four bilinear taps, which hides the texels of a small mip.
vec3 smoothLevel(vec2 uv, int level) {
    vec2 size = vec2(textureSize(opaqueColor, level));
    vec2 texel = uv * size - 0.5;
    vec2 f = fract(texel), g = 1.0 - f;
    vec2 w0 = g * g * g / 6.0, w3 = f * f * f / 6.0;
    vec2 w1 = 2.0 / 3.0 - 0.5 * f * f * (2.0 - f);
    vec2 low = w0 + w1, high = 1.0 - low;
    vec2 a = (floor(texel) - 0.5 + w1 / low) / size;
    vec2 b = (floor(texel) + 1.5 + w3 / high) / size;
    float lod = float(level);
    return mix(
        mix(textureLod(opaqueColor, a, lod).rgb, textureLod(opaqueColor, vec2(b.x, a.y), lod).rgb, high.x),
        mix(textureLod(opaqueColor, vec2(a.x, b.y), lod).rgb, textureLod(opaqueColor, b, lod).rgb, high.x),
        high.y);
}

// What is seen through a surface: the opaque colour where the bent ray leaves it, blurred by its roughness.
vec3 refracted(Surface s) {
    vec3 inside = refract(-towardsEye(s.position), s.normal, 1.0 / max(s.ior, 1.0));
    vec4 clip = view.viewProjection * vec4(s.position + inside * s.thickness, 1.0);
    vec2 uv = 0.5 * clip.xy / max(clip.w, 1e-6) + 0.5;
    // A surface with the air's index bends nothing, however rough it is.
    float blurPixels = 0.12 * view.renderSize.y * s.roughness * s.roughness * clamp(2.0 * s.ior - 2.0, 0.0, 1.5);
    int last = textureQueryLevels(opaqueColor) - 1;
    float lod = min(log2(1.0 + blurPixels), float(last));
    int level = int(lod);
    vec3 finer = level == 0 ? textureLod(opaqueColor, uv, 0.0).rgb : smoothLevel(uv, level);
    return mix(finer, smoothLevel(uv, min(level + 1, last)), fract(lod));
}
