layout(set = 0, binding = 0) uniform sampler2D picture;
layout(push_constant) uniform Canvas {
    vec4 bars;
    // In the window's pixels.
    vec2 corner;
    float scale;
} canvas;

layout(location = 0) out vec4 outColor;

void main() {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 place = (gl_FragCoord.xy - canvas.corner) / canvas.scale;
#ifdef FIT
    // A window pixel that lies across a seam takes each side by the share that it covers.
    vec2 seam = round(place);
    vec3 color = textureLod(picture, (seam + clamp((place - seam) * max(canvas.scale, 1.0), -0.5, 0.5)) / size, 0.0).rgb;
#else
    vec3 color = texelFetch(picture, ivec2(clamp(place, vec2(0.0), size - 1.0)), 0).rgb;
#endif
    bool inside = all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(place, size));
    outColor = inside ? vec4(color, 1.0) : canvas.bars;
}
