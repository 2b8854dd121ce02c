// Reads the shadow atlas, which ShadowAtlas.java lays out. Greater depths are nearer to the light.
#extension GL_EXT_control_flow_attributes : enable
#include "view.glsl"
#include "lighting_inputs.glsl"

// The widest penumbra, in texels. SunCascades.java leaves this margin.
const float WIDEST_PENUMBRA = 20.0;

// A point in one shadow map, in texels.
struct ShadowPoint {
    vec2 corner;
    float size;
    vec2 texel;
    float depth;
    // How the depth of the point's own plane changes from texel to texel, so that the plane never shadows itself.
    vec2 slope;
    // The penumbra's radius for each unit of depth between the point and its blocker.
    float spread;
};

// Varies from pixel to pixel and from frame to frame. Any stage can compute it.
float shadowNoise(vec3 position) {
    vec3 clip = (view.viewProjection * vec4(position, 1.0)).xyw;
    return pixelNoise(floor((0.5 * clip.xy / clip.z + 0.5) * view.renderSize));
}

#if defined(SUN_SHADOWS) || defined(LOCAL_SHADOWS)
vec2 atlasCoordinates(ShadowPoint p, vec2 offset) {
    return (p.corner + clamp(p.texel + offset, 0.5, p.size - 0.5)) / vec2(textureSize(shadowAtlas, 0));
}

float shadowTap(ShadowPoint p, vec2 offset) {
    return textureLod(shadowAtlas, vec3(atlasCoordinates(p, offset), p.depth + dot(p.slope, offset)), 0.0);
}

#ifdef SOFT_SHADOWS
// Points of a spiral that covers a disc evenly, each a golden angle on from the last.
const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

// Percentage-closer soft shadows (Fernando): the mean depth of the blockers gives the width of the filter.
float filteredShadow(ShadowPoint p, float noise) {
    const int SEARCHES = 8, TAPS = 12;
    p.depth += abs(p.slope.x) + abs(p.slope.y);
    vec2 spoke = vec2(cos(2.0 * PI * noise), sin(2.0 * PI * noise));
    float reach = clamp((1.0 - p.depth) * p.spread, 1.0, WIDEST_PENUMBRA);
    float gaps = 0.0, blockers = 1e-6;
    // Unrolled, these loops take a software driver seconds to compile for each material.
    [[dont_unroll]] for (int i = 0; i < SEARCHES; i++) {
        // These crowd towards the middle, where the blockers of a thin shadow are.
        vec2 offset = spoke * (reach * float(i) / float(SEARCHES - 1));
        float gap = textureLod(shadowDepths, atlasCoordinates(p, offset), 0.0).r - p.depth - dot(p.slope, offset);
        // A blocker counts only if it covers some of the light from here.
        float counts = float(gap > 0.0 && gap * p.spread + 2.0 >= length(offset));
        gaps += gap * counts;
        blockers += counts;
        spoke = GOLDEN_TURN * spoke;
    }
    float radius = clamp(gaps / blockers * p.spread, 1.3, WIDEST_PENUMBRA);
    float lit = 0.0;
    [[dont_unroll]] for (int i = 0; i < TAPS; i++) {
        lit += shadowTap(p, spoke * (radius * sqrt((float(i) + 0.5) / float(TAPS))));
        spoke = GOLDEN_TURN * spoke;
    }
    return lit / float(TAPS);
}
#else
// Four bilinear comparisons, which weigh three by three texels.
float filteredShadow(ShadowPoint p, float noise) {
    p.depth += abs(p.slope.x) + abs(p.slope.y);
    return 0.25 * (shadowTap(p, vec2(-0.5, -0.5)) + shadowTap(p, vec2(0.5, -0.5))
        + shadowTap(p, vec2(-0.5, 0.5)) + shadowTap(p, vec2(0.5, 0.5)));
}
#endif
#endif

// The share of the sun that a point sees. The normal may be zero. SUN_SHADOWS is the number of cascades.
float sunShadow(vec3 position, vec3 normal) {
#ifdef SUN_SHADOWS
    mat3 axes = mat3(lighting.sunRight, lighting.sunUp, lighting.toSun.xyz);
    vec3 point = position * axes;
    float noise = shadowNoise(position);
    float usable = 1.0 - 2.0 * (WIDEST_PENUMBRA + 2.0) / lighting.cascadeSize;
#ifdef TEMPORAL
    // Accumulated frames turn this into a blend of two cascades.
    usable -= 0.1 * fract(7.0 * noise);
#endif
    vec4 sphere = lighting.cascades[SUN_SHADOWS - 1];
    int cascade = SUN_SHADOWS - 1;
    for (int i = SUN_SHADOWS - 2; i >= 0; i--) {
        vec4 candidate = lighting.cascades[i];
        bool inside = distance(point, candidate.xyz) < candidate.w * usable;
        sphere = inside ? candidate : sphere;
        cascade = inside ? i : cascade;
    }

    float texel = 2.0 * sphere.w / lighting.cascadeSize;
    float depths = 2.0 * sphere.w + lighting.casterReach;
    vec3 facing = normal * axes;
    // A leaf that is lit from behind must not be pushed into its own shadow.
    if (facing.z < 0.0) facing = -facing;
    point += facing * texel - sphere.xyz;
    ShadowPoint p;
    p.size = lighting.cascadeSize;
    p.corner = vec2(cascade & 1, cascade >> 1) * p.size;
    p.texel = vec2(point.x, -point.y) / texel + 0.5 * p.size;
    p.depth = (point.z + sphere.w) / depths + 1e-6;
    p.slope = vec2(-facing.x, facing.y) / max(facing.z, 0.15) * (texel / depths);
    p.spread = lighting.sunSpread * depths / texel;
    float ahead = dot(position - view.position.xyz, view.skyCentre.xyz) / lighting.shadowDistance;
    float faded = max(smoothstep(0.85, 1.0, ahead), step(sphere.w, length(point)));
    return mix(filteredShadow(p, noise), 1.0, faded);
#else
    return 1.0;
#endif
}

#ifdef LOCAL_SHADOWS
// The axes of a lamp's shadow map that looks along a direction. LampShadows.java makes the same.
mat3 lampAxes(vec3 forward) {
    vec3 right = normalize(cross(forward, abs(forward.y) < 0.99 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0)));
    return mat3(right, cross(right, forward), forward);
}

// The share of a lamp that a point sees. The axis is zero for a lamp with six faces; the map holds its first tile, the
// near plane, the tangent of half the field of view, and the bulb's radius.
float tileShadow(vec3 fromLamp, vec3 normal, vec3 axis, float range, vec4 map, float noise) {
    float tile = map.x;
    vec3 forward = unit(axis);
    if (axis == vec3(0.0)) {
        vec3 size = abs(fromLamp);
        vec3 major = size.x >= size.y && size.x >= size.z ? vec3(1, 0, 0) : size.y >= size.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
        float negative = float(dot(major, fromLamp) < 0.0);
        forward = major * (1.0 - 2.0 * negative);
        tile += dot(major, vec3(0.0, 2.0, 4.0)) + negative;
    }
    mat3 axes = lampAxes(forward);
    vec3 point = fromLamp * axes;
    vec3 facing = normal * axes;
    // The change in x / z from one texel to the next.
    float pitch = 2.0 * map.z / lighting.tileSize;
    point += facing * (pitch * point.z);
    point.z = max(point.z, 1e-4);
    float scale = map.y * range / (range - map.y);
    ShadowPoint p;
    p.size = lighting.tileSize;
    p.corner = vec2(mod(tile, 8.0), floor(tile / 8.0)) * p.size + vec2(0.0, lighting.tilesTop);
    p.texel = vec2(point.x, -point.y) / (point.z * pitch) + 0.5 * p.size;
    p.depth = scale * (1.0005 / point.z - 1.0 / range);
    p.slope = vec2(facing.x, -facing.y) * (scale * pitch / min(dot(facing, point), -0.15 * point.z));
    p.spread = map.w / (scale * pitch);
    return filteredShadow(p, noise);
}
#endif
