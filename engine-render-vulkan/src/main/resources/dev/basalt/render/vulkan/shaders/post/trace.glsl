// Follows a ray across the depth image, in at most STEPS strides.
#include "post/screen.glsl"

// Rays go on this far past the sides, where the last column stands in. When the camera looks down, those of a floor
// spread outwards, and would otherwise leave a wedge with no reflection along each side.
const vec2 OVERSHOOT = vec2(0.12, 0.0);

struct Hit {
    vec2 uv;
    float ahead;
    // 0 for a miss, and less than 1 where the picture is about to run out.
    float confidence;
};

// Texture coordinates and depth, all of which change evenly along a line in the picture.
vec3 projected(vec3 point) {
    vec4 clip = view.projection * vec4(point, 1.0);
    return vec3(0.5 * clip.xy / clip.w + 0.5, clip.z / clip.w);
}

float depthUnder(sampler2D depths, vec2 uv) {
    return texelFetch(depths, ivec2(clamp(uv * view.renderSize, vec2(0.0), view.renderSize - 1.0)), 0).r;
}

// The picture holds only fronts, so things are taken to be this thick.
float thicknessAt(float ahead) {
    return 0.25 + 0.03 * abs(ahead);
}

// The origin and direction are in view space. The noise, from 0 to 1, shifts the strides.
Hit traceScreen(sampler2D depths, vec3 origin, vec3 direction, float noise) {
    float reach = 100.0 + 20.0 * abs(origin.z);
    if (direction.z > 0.0) reach = min(reach, 0.99 * (-origin.z - view.near) / direction.z);
    vec3 start = projected(origin);
    vec3 span = projected(origin + direction * reach) - start;
    vec2 room = (mix(start.xy, 1.0 - start.xy, greaterThan(span.xy, vec2(0.0))) + OVERSHOOT) / max(abs(span.xy), 1e-6);
    span *= clamp(min(room.x, room.y), 0.0, 1.0);
    float pixels = length(span.xy * view.renderSize);
    if (pixels < 2.0) return Hit(start.xy, 0.0, 0.0);

    // Strides grow along the ray, since a reflection is most exact where it meets its object.
    float strides = min(float(STEPS), pixels);
    float first = 1.5 / pixels;
    float low = first;
    float lowAhead = aheadOf(start.z + span.z * low);
    float lowDepth = 0.0;
    float high = -1.0;
    // The last surface that the ray was seen in front of, and a guess for a ray that meets it out of sight.
    vec3 seen = vec3(0.0);
    Hit guess = Hit(start.xy, 0.0, 0.0);
    for (int i = 0; i <= STEPS && high < 0.0 && low < 1.0; i++) {
        float share = min((float(i) + noise) / strides, 1.0);
        float along = mix(first, 1.0, share * (0.3 + 0.7 * share));
        vec3 at = start + span * along;
        float rayAhead = aheadOf(at.z);
        float depth = depthUnder(depths, at.xy);
        float front = aheadOf(depth);
        if (depth > 0.0 && rayAhead > front && min(rayAhead, lowAhead) < front + thicknessAt(front)) high = along;
        // The stride may have passed through what the last one saw, and out over its edge.
        float through = (lowDepth - start.z) / min(span.z, -1e-12) + 0.25 / pixels;
        if (high < 0.0 && lowDepth > 0.0 && through > low && through < along) {
            vec3 behind = start + span * through;
            if (behind.z < depthUnder(depths, behind.xy)) high = through;
        }
        if (at.z >= depth) {
            seen = vec3(at.xy, depth);
        } else if (at.z < seen.z) {
            // Something nearer hides where the ray reaches that surface, which probably goes on behind it.
            vec2 crossing = start.xy + span.xy * ((seen.z - start.z) / min(span.z, -1e-12));
            float near = 1.0 - smoothstep(0.04, 0.2, distance(crossing, seen.xy));
            // A pixel's centre, or filtering would mix in the colour of what hides it.
            vec2 pixel = clamp(floor(seen.xy * view.renderSize), vec2(0.0), view.renderSize - 1.0);
            guess = Hit((pixel + 0.5) / view.renderSize, aheadOf(seen.z), near);
            seen.z = 0.0;
        }
        if (high < 0.0) {
            lowDepth = depth;
            low = share < 1.0 ? along : 1.0;
            lowAhead = rayAhead;
        }
    }
    if (high < 0.0) return guess;

    for (int i = 0; i < 5; i++) {
        float middle = 0.5 * (low + high);
        vec3 at = start + span * middle;
        if (at.z < depthUnder(depths, at.xy)) high = middle;
        else low = middle;
    }
    vec3 at = start + span * high;
    vec2 margin = min(at.xy, 1.0 - at.xy) + OVERSHOOT;
    // A ray that begins beside an edge may end beside it, or reflections would fade along the whole border.
    vec2 allowed = clamp(2.0 * abs(at.xy - start.xy), 1e-3, 0.07);
    vec2 inside = clamp(margin / allowed, 0.0, 1.0);
    // A ray that crossed an outline behind the front met a side that the picture does not hold, or nothing.
    float ahead = aheadOf(depthUnder(depths, at.xy));
    float stride = abs(aheadOf(at.z) - aheadOf(start.z + span.z * (high - 1.0 / pixels)));
    float met = clamp(1.5 - 1.5 * (aheadOf(at.z) - ahead - stride) / thicknessAt(ahead), 0.0, 1.0);
    if (met == 0.0) return guess;
    return Hit(clamp(at.xy, 0.5 / view.renderSize, 1.0 - 0.5 / view.renderSize), ahead, met * inside.x * inside.y);
}
