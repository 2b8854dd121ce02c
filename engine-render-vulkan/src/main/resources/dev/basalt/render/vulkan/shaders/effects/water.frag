// Water is lit as a smooth non-metal that traces its own reflection. What it does not reflect is the opaque scene, bent
// by the waves and absorbed by Beer's law, or light that the water itself scatters back.
#include "effects/waves.glsl"
#include "post/trace.glsl"
#include "lighting.glsl"

layout(set = 1, binding = 1) uniform sampler2D depths;
layout(set = 1, binding = 2) uniform sampler2D opaque;

layout(location = 0) in vec3 position;
layout(location = 0) out vec4 outColor;
#ifdef MOTION
layout(location = 1) out vec2 outMotion;
#endif

const float WATER_INDEX = 1.333;

// Adds a wave's slope. What is too fine for the pixel becomes variance in z, and so roughness.
void addSlope(vec4 wave, vec2 at, float spacing, inout vec3 slope) {
    float shown = resolved(wave, spacing);
    float angle = dot(wave.xy, at) + wave.w;
    slope.xy += wave.xy * (shown * wave.z * cos(angle) * (1.0 + sin(angle)));
    slope.z += (1.0 - shown * shown) * 0.6 * wave.z * wave.z * dot(wave.xy, wave.xy);
}

float cellNoise(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(1597334673u, 3812015801u);
    return float((bits.x ^ bits.y) * 1597334673u >> 8u) / 16777216.0;
}

float smoothNoise(vec2 at) {
    vec2 cell = floor(at), f = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(cellNoise(cell), cellNoise(cell + vec2(1.0, 0.0)), f.x),
        mix(cellNoise(cell + vec2(0.0, 1.0)), cellNoise(cell + 1.0), f.x),
        f.y);
}

void main() {
    vec2 uv = gl_FragCoord.xy / view.renderSize;
    float spacing = max(length(dFdx(position.xz)), length(dFdy(position.xz)));
    vec3 slope = vec3(0.0);
    for (int i = 0; i < WAVES; i++) addSlope(water.waves[i], position.xz, spacing, slope);
    // Each ripple rides on the slope so far, and all on slow noise, which breaks up the grid that sines would make.
    vec2 drift = position.xz + 0.5 * vec2(smoothNoise(0.7 * position.xz), smoothNoise(0.7 * position.zx + 9.0));
    for (int i = 0; i < SHOWN_RIPPLES; i++) addSlope(water.ripples[i], drift + 0.35 * slope.xy, spacing, slope);

    vec3 toEye = towardsEye(position);
    bool below = !gl_FrontFacing && toEye.y < 0.0;
    vec3 up = vec3(0.0, below ? -1.0 : 1.0, 0.0);
    vec3 normal = unit(vec3(-slope.x, 1.0, -slope.y)) * up.y;
    // The far side of a wave would be hidden, so lean it until it mirrors the sky and not the water.
    normal = unit(normal + up * max(0.03 - dot(reflect(-toEye, normal), up), 0.0) * 25.0);

    vec3 origin = (view.worldToView * vec4(position, 1.0)).xyz;
    vec3 bed = viewAt(uv, aheadOf(depthUnder(depths, uv)));
    float shore = distance(bed, origin) * abs(toEye.y);
    // Only the waves' share of the bending is applied: level water would pull in what the picture does not hold.
    vec3 bend = refract(-toEye, normal, 1.0 / WATER_INDEX) - refract(-toEye, up, 1.0 / WATER_INDEX);
    vec2 bent = uv + projected(origin + mat3(view.worldToView) * bend * min(distance(bed, origin), 2.5)).xy - projected(origin).xy;
    float bentAhead = aheadOf(depthUnder(depths, bent));
    if (bentAhead > -origin.z) bed = viewAt(bent, bentAhead);
    else bent = uv;
    vec3 through = below ? exp(-water.absorption * length(origin)) : exp(-water.absorption * distance(bed, origin));

    float foam = 0.0;
    if (water.foam > 0.0 && shore < water.foam) {
        vec2 at = position.xz + 0.4 * slope.xy;
        float bubbles = 0.6 * smoothNoise(7.0 * at) + 0.4 * smoothNoise(23.0 * at);
        foam = 0.8 * smoothstep(0.0, 0.5, 1.0 - shore / water.foam - bubbles);
    }
    // The last centimetre fades out, so that the shore has no hard line.
    float present = clamp(shore / 0.01, 0.0, 1.0);

    Surface s = plainSurface(position, normal);
    s.smoothNormal = up;
    s.ior = WATER_INDEX;
    s.baseColor = mix(water.color * (1.0 - through), vec3(0.85), foam);
    s.roughness = mix(min(sqrt(sqrt(2e-5 + 0.35 * slope.z)), 0.3), 0.8, foam);
    vec3 mirrored = mat3(view.worldToView) * reflect(-toEye, normal);
    Hit hit = traceScreen(depths, origin, mirrored, NOISY != 0 ? pixelNoise(gl_FragCoord.xy) : 0.5);
    // What lies under the water cannot be in its mirror.
    bool dry = (viewToWorld(viewAt(hit.uv, hit.ahead)).y - position.y) * up.y > -water.waveHeight - 0.01;
    ownReflection = vec4(textureLod(opaque, hit.uv, 0.0).rgb, dry ? hit.confidence * (1.0 - foam) : 0.0);

    float reflected = mix(0.0204, 1.0, grazing(dot(normal, toEye)));
    vec3 passes = through * (1.0 - reflected) * (1.0 - foam);
    // What shows through has had its fog already.
    vec4 fog = fogTowards(position);
    vec3 behind = textureLod(opaque, bent, 0.0).rgb;
    vec3 color = shade(s) * fog.a + fog.rgb * (1.0 - passes) + passes * behind;
    // Ripples move without motion vectors, so water is partly reactive.
    outColor = vec4(clamp(mix(behind, color, present), 0.0, BRIGHTEST), 1.0 - 0.6 * present);
#ifdef MOTION
    outMotion = cameraMotion(vec4(position, 1.0));
#endif
}
