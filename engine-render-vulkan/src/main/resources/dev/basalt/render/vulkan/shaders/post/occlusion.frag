// Horizon-based ambient occlusion, with the cosine-weighted arcs of Jimenez and others' GTAO (2016). Each pixel finds the
// horizon on both sides in a few planes through the eye. A tile of 4 by 4 pixels covers all angles, for the blur to join.
#include "post/screen.glsl"

layout(set = 1, binding = 0, std140) uniform Settings { float radius; } settings;
layout(set = 1, binding = 1) uniform sampler2D depths;
layout(set = 1, binding = 2) uniform sampler2D normals;

// Visibility, and the distance that it belongs to.
layout(location = 0) out vec2 outOcclusion;

// From 0 to 15 over a tile, with near values far apart.
int bayer(ivec2 p) {
    int mixed = p.x ^ p.y;
    return (mixed & 1) << 3 | (p.y & 1) << 2 | (mixed & 2) | (p.y & 2) >> 1;
}

// The cosine-weighted light between the eye's direction and a horizon, for a normal at angle n.
float arc(float horizon, float n) {
    return 0.25 * (cos(n) + 2.0 * horizon * sin(n) - cos(2.0 * horizon - n));
}

// The cosine of the horizon that one pixel makes, which sinks to "open" where that pixel should not count.
float horizonAt(vec2 at, vec3 origin, vec3 normal, vec3 toEye, float open) {
    vec2 pixel = clamp(floor(at), vec2(0.0), view.renderSize - 1.0);
    vec3 offset = viewAt((pixel + 0.5) / view.renderSize, aheadOf(texelFetch(depths, ivec2(pixel), 0).r)) - origin;
    float reach = length(offset);
    vec3 direction = offset / max(reach, 1e-9);
    float near = clamp(2.5 - 2.5 * reach / settings.radius, 0.0, 1.0);
    // Pixel centres lie off the plane that is searched, so a flat floor would otherwise shade itself.
    float above = clamp(8.0 * dot(direction, normal) - 0.5, 0.0, 1.0);
    return mix(open, dot(direction, toEye), near * above);
}

void main() {
    ivec2 pixel = min(ivec2(gl_FragCoord.xy) * SCALE, ivec2(view.renderSize) - 1);
    float depth = texelFetch(depths, pixel, 0).r;
    float ahead = aheadOf(depth);
    outOcclusion = vec2(1.0, ahead);
    float reach = min(settings.radius / pixelMetres(ahead), 0.3 * view.renderSize.y);
    if (depth == 0.0 || reach < 1.5) return;

    vec2 centre = vec2(pixel) + 0.5;
    vec3 origin = viewAt(centre / view.renderSize, ahead);
    vec3 normal = unit(mat3(view.worldToView) * texelFetch(normals, pixel, 0).xyz);
    vec3 toEye = viewToEye(origin);
    float place = float(bayer(ivec2(gl_FragCoord.xy)));
    float turn = fract((place + 0.5) / 16.0 + 0.618034 * view.noiseFrame);
    float stride = fract(0.4375 * place + 0.754878 * view.noiseFrame);

    float visible = 0.0;
    float whole = 0.0;
    for (int slice = 0; slice < SLICES; slice++) {
        float angle = (float(slice) + turn) * PI / float(SLICES);
        vec2 across = vec2(cos(angle), sin(angle));
        vec3 side = vec3(across.x, -across.y, 0.0);
        side = unit(side - toEye * dot(side, toEye));
        vec2 projected = vec2(dot(normal, side), max(dot(normal, toEye), 1e-3));
        float n = atan(projected.x, projected.y);
        vec2 open = vec2(-sin(n), sin(n));
        vec2 horizons = open;
        for (int i = 0; i < STEPS; i++) {
            float share = (float(i) + stride) / float(STEPS);
            vec2 offset = across * mix(1.2, reach, share * share);
            horizons.x = max(horizons.x, horizonAt(centre + offset, origin, normal, toEye, open.x));
            horizons.y = max(horizons.y, horizonAt(centre - offset, origin, normal, toEye, open.y));
        }
        vec2 angles = acos(clamp(horizons, -1.0, 1.0));
        visible += length(projected) * (arc(angles.x, n) + arc(-angles.y, n));
        whole += length(projected) * (cos(n) + n * sin(n));
    }
    // Dividing by what the same planes would see of an open sky makes that exactly 1, with no noise.
    outOcclusion.x = clamp(visible / whole, 0.0, 1.0);
}
