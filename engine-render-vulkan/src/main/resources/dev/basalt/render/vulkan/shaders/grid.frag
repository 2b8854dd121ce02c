// An endless grid on the plane y = 0. Its cells are powers of ten, and the finest fade out as they get small.
#include "view.glsl"

layout(location = 0) out vec4 outColor;

// How much of the pixel the lines of one spacing cover. footprint is the pixel's size on the plane, by axis.
float lines(vec2 point, vec2 footprint, float spacing) {
    vec2 away = abs(fract(point / spacing + 0.5) - 0.5) * spacing / footprint;
    vec2 cover = clamp(1.0 - away, 0.0, 1.0) * smoothstep(3.0, 12.0, spacing / footprint);
    return max(cover.x, cover.y);
}

void main() {
    vec2 uv = gl_FragCoord.xy / view.renderSize, screen = 2.0 * (uv - view.jitter) - 1.0;
    bool perspective = view.eye.w > 0.0;
    vec3 from = perspective ? view.position.xyz : worldAt(uv, 1.0);
    vec3 along = perspective ? (view.skyCentre + screen.x * view.skyRight + screen.y * view.skyDown).xyz : -view.eye.xyz;
    float reach = -from.y / along.y;
    vec3 point = from + reach * along;
    vec2 footprint = max(fwidth(point.xz), 1e-9);

    float spacing = pow(10.0, ceil(log(4.0 * min(footprint.x, footprint.y)) / log(10.0)));
    float fine = smoothstep(4.0, 40.0, spacing / min(footprint.x, footprint.y));
    float cover = max(0.35 * fine * lines(point.xz, footprint, spacing), mix(0.35, 0.6, fine) * lines(point.xz, footprint, 10.0 * spacing));
    cover = max(cover, 0.6 * lines(point.xz, footprint, 100.0 * spacing));
    vec2 axes = clamp(1.5 - abs(point.xz) / footprint, 0.0, 1.0);
    vec3 color = mix(mix(vec3(0.3), vec3(0.1, 0.25, 1.0), axes.x), vec3(0.9, 0.08, 0.08), axes.y);
    cover = max(cover, max(axes.x, axes.y)) * smoothstep(0.0, 0.12, abs(normalize(along).y));

    vec4 clip = view.viewProjection * vec4(point, 1.0);
    float depth = clip.z / clip.w;
    if (!(reach > 0.0 && depth >= 0.0 && depth <= 1.0 && cover > 0.0)) discard;
    // A little nearer, so that it wins against a floor in the same plane.
    gl_FragDepth = min(depth * (perspective ? 1.002 : 1.000002), 1.0);
    outColor = vec4(color, cover);
}
