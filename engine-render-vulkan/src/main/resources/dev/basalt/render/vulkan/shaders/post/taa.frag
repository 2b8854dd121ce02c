// Temporal anti-aliasing and upscaling. Each pixel of the picture is a running weighted mean of the jittered samples
// that fell near it; alpha holds the weight so far. History loses weight where it cannot be trusted.
#include "post/screen.glsl"

layout(set = 1, binding = 0, std140) uniform Settings {
    // Gives a point's distance ahead of the last frame's camera.
    vec4 lastAhead;
    float exposure;
} settings;
layout(set = 1, binding = 1) uniform sampler2D scene;
layout(set = 1, binding = 2) uniform sampler2D surfaces;
layout(set = 1, binding = 3) uniform sampler2D lastSurfaces;
layout(set = 1, binding = 4) uniform sampler2D history;
layout(set = 1, binding = 5) uniform sampler2D lastReactive;

layout(location = 0) out vec4 outColor;
layout(location = 1) out float outReactive;

// The frames' worth of history that is kept at rest, in motion, and behind something wholly see-through.
const float RESTING = 16.0;
const float MOVING = 8.0;
const float REACTIVE = 1.5;
// A sample's weight is exp(-FALLOFF d^2) at d pixels: a little tighter than a Blackman-Harris window.
const float FALLOFF = 2.8;

vec3 toFilter(vec3 light) {
    vec3 c = compress(light * settings.exposure);
    return vec3(0.25 * (c.r + c.b) + 0.5 * c.g, 0.5 * (c.r - c.b), 0.5 * c.g - 0.25 * (c.r + c.b));
}

vec3 fromFilter(vec3 c) {
    vec3 rgb = max(vec3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z), 0.0);
    return min(expand(rgb) / settings.exposure, BRIGHTEST);
}

// Catmull-Rom from five bilinear taps, which keeps history from blurring as it is resampled frame after frame.
vec4 historyAt(vec2 uv) {
    vec2 texel = uv * view.outputSize - 0.5;
    vec2 f = fract(texel), base = floor(texel) + 0.5;
    vec2 w0 = f * (f * (1.0 - 0.5 * f) - 0.5), w3 = f * f * (0.5 * f - 0.5);
    vec2 inner = 1.0 - w0 - w3;
    vec2 middle = (base + f * (0.5 + f * (2.0 - 1.5 * f)) / inner) / view.outputSize;
    vec2 low = (base - 1.0) / view.outputSize, high = (base + 2.0) / view.outputSize;
    vec4 centre = textureLod(history, middle, 0.0);
    vec4 sum = vec4(centre.rgb, 1.0) * (inner.x * inner.y)
        + vec4(textureLod(history, vec2(low.x, middle.y), 0.0).rgb, 1.0) * (w0.x * inner.y)
        + vec4(textureLod(history, vec2(high.x, middle.y), 0.0).rgb, 1.0) * (w3.x * inner.y)
        + vec4(textureLod(history, vec2(middle.x, low.y), 0.0).rgb, 1.0) * (w0.y * inner.x)
        + vec4(textureLod(history, vec2(middle.x, high.y), 0.0).rgb, 1.0) * (w3.y * inner.x);
    // Beside a bright light the negative lobes would ring black.
    return vec4(max(sum.rgb / sum.a, 0.5 * centre.rgb), centre.a);
}

// From 0 to 1: how sure it is that the last frame showed another surface where this one was.
float uncovered(vec2 uv, vec2 before, vec4 surface) {
    vec4 last = texelFetch(lastSurfaces, ivec2(min(before * view.renderSize, view.renderSize - 1.0)), 0);
    float closer = dot(settings.lastAhead, vec4(viewToWorld(viewAt(uv, surface.z)), 1.0)) - surface.z;
    vec2 expected = surface.z < FARTHEST ? surface.zw + closer : surface.zw;
    float slack = 0.02 * abs(clipW(surface.z)) + 0.002 * abs(surface.z) + 4.0 * pixelMetres(surface.z);
    // All that was there was nearer, or all farther: something has vanished or appeared.
    if (last.w < expected.x - slack || last.z > expected.y + slack) return 1.0;
    // Jitter alone moves a resting edge in and out of a pixel, so a nearer surface counts only if it moved otherwise.
    float apart = length((last.xy - surface.xy) * view.outputSize);
    return last.z < expected.x - slack ? smoothstep(0.05, 0.4, apart) : 0.0;
}

void main() {
    vec2 uv = gl_FragCoord.xy / view.outputSize;
    vec2 place = (uv + view.jitter) * view.renderSize;
    ivec2 last = ivec2(view.renderSize) - 1;
    ivec2 nearest = clamp(ivec2(floor(place)), ivec2(0), last);
    float upscale = max(view.outputSize.y / view.renderSize.y, 1.0);

    vec4 sharp = vec4(0.0), wide = vec4(0.0);
    vec3 sum = vec3(0.0), squares = vec3(0.0), least = vec3(1.0), most = vec3(-1.0);
    float reactive = 0.0, reactiveNearby = 0.0;
    for (int i = 0; i < 9; i++) {
        ivec2 pixel = nearest + ivec2(i % 3 - 1, i / 3 - 1);
        vec4 light = texelFetch(scene, clamp(pixel, ivec2(0), last), 0);
        vec3 color = toFilter(finiteLight(light.rgb));
        vec2 offset = vec2(pixel) + 0.5 - place;
        float exponent = -FALLOFF * dot(offset, offset);
        wide += vec4(color, 1.0) * exp(exponent);
        sharp += vec4(color, 1.0) * exp(exponent * upscale * upscale);
        sum += color;
        squares += color * color;
        least = min(least, color);
        most = max(most, color);
        reactiveNearby = max(reactiveNearby, 1.0 - light.a);
        if (i == 4) reactive = clamp(1.0 - light.a, 0.0, 1.0);
    }
    outReactive = reactiveNearby;

    vec4 surface = texelFetch(surfaces, nearest, 0);
    vec2 before = uv - surface.xy;
    vec4 kept = vec4(0.0);
    if (view.cut == 0.0 && inPicture(before)) {
        vec4 old = historyAt(before);
        float moving = clamp(2.0 * length(surface.xy * view.outputSize), 0.0, 1.0);
        float limit = mix(RESTING, MOVING, moving);
        float trust = 1.0 - uncovered(uv, before, surface);
        // See-through things have no motion of their own. A pane that stays keeps some history; a spark that has just
        // come or gone keeps none. Where time stands still, so do they.
        if (view.dt > 0.0) {
            float wasReactive = textureLod(lastReactive, before, 0.0).r;
            trust *= 1.0 - clamp(8.0 * max(reactive - wasReactive, wasReactive - reactiveNearby) - 0.1, 0.0, 1.0);
            limit = mix(limit, REACTIVE, reactive);
        }
        // History must be a colour that the neighbours could make: in motion, one near their mean.
        vec3 mean = sum / 9.0;
        vec3 deviation = sqrt(max(squares / 9.0 - mean * mean, 0.0)) * mix(3.0, 1.25, max(moving, reactive));
        vec3 color = clamp(toFilter(finiteLight(old.rgb)), max(least, mean - deviation), min(most, mean + deviation));
        kept = vec4(color, 1.0) * (min(old.a, limit / upscale) * trust);
    }
    // With little history, the nearest samples alone would look like large square pixels.
    float filler = (upscale > 1.0 ? clamp(1.0 - kept.a, 0.0, 1.0) : 0.0) + 1e-4;
    vec4 total = kept + sharp + wide * filler;
    outColor = vec4(fromFilter(total.rgb / total.a), kept.a + sharp.a);
}
