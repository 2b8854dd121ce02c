// From the scene's light to the picture: sharpening, bloom, exposure, grading, the tone curve and dither.
#include "post/screen.glsl"
#include "post/tone_curves.glsl"

layout(set = 1, binding = 0, std140) uniform Settings {
    float exposure;
    float bloom;
    float sharpness;
    float vignette;
    // White balance is multiplied into these three.
    vec3 shadows;
    float contrast;
    vec3 midtones;
    float saturation;
    vec3 highlights;
    // 0 while the table loads.
    float tableShare;
} settings;
layout(set = 1, binding = 1) uniform sampler2D scene;
layout(set = 1, binding = 2) uniform sampler2D bloom;
layout(set = 1, binding = 3) uniform sampler2D metered;
layout(set = 1, binding = 4) uniform sampler2D table;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

const float GREY = 0.18;

vec3 exposedAt(ivec2 pixel, float exposure) {
    return compress(exposure * texelFetch(scene, clamp(pixel, ivec2(0), textureSize(scene, 0) - 1), 0).rgb);
}

// An unsharp mask that stays within the range of the neighbours, and so leaves no halo.
vec3 sharpened(ivec2 pixel, vec3 color, float exposure) {
    vec3 centre = compress(color);
    vec3 a = exposedAt(pixel + ivec2(1, 0), exposure), b = exposedAt(pixel - ivec2(1, 0), exposure);
    vec3 c = exposedAt(pixel + ivec2(0, 1), exposure), d = exposedAt(pixel - ivec2(0, 1), exposure);
    vec3 detail = centre - 0.25 * (a + b + c + d);
    vec3 least = min(min(min(a, b), min(c, d)), centre), most = max(max(max(a, b), max(c, d)), centre);
    return expand(clamp(centre + 2.0 * settings.sharpness * detail, least, most));
}

vec3 graded(vec3 color) {
    float stops = log2(max(luminance(color), 1e-6) / GREY);
    vec3 gain = mix(settings.midtones, settings.shadows, smoothstep(0.0, 3.0, -stops));
    color *= mix(gain, settings.highlights, smoothstep(0.0, 2.5, stops));
    float brightness = max(luminance(color), 1e-6);
    color = max(mix(vec3(brightness), color, settings.saturation), 0.0);
    color *= pow(brightness / GREY, settings.contrast - 1.0);
    float outwards = 0.5 * dot(clip, clip);
    return color * (1.0 - settings.vignette * outwards * (0.5 + 0.5 * outwards));
}

vec3 lookedUp(vec3 color) {
    float size = float(textureSize(table, 0).y);
    vec3 encoded = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThan(color, vec3(0.0031308)));
    vec3 cell = encoded * (size - 1.0);
    float square = min(floor(cell.b), size - 2.0);
    vec2 uv = (vec2(square * size, 0.0) + cell.rg + 0.5) / vec2(size * size, size);
    vec3 found = mix(textureLod(table, uv, 0.0).rgb, textureLod(table, uv + vec2(1.0 / size, 0.0), 0.0).rgb, cell.b - square);
    return mix(pow((found + 0.055) / 1.055, vec3(2.4)), found / 12.92, lessThan(found, vec3(0.04045)));
}

void main() {
    vec2 uv = 0.5 * clip + 0.5;
    float exposure = settings.exposure;
#ifdef METERED
    exposure *= texelFetch(metered, ivec2(0), 0).r;
#endif
    vec3 color = exposure * texelFetch(scene, ivec2(gl_FragCoord.xy), 0).rgb;
#ifdef SHARPEN
    color = sharpened(ivec2(gl_FragCoord.xy), color, exposure);
#endif
#ifdef BLOOM
    color = mix(color, exposure * textureLod(bloom, uv, 0.0).rgb, settings.bloom);
#endif
#ifdef GRADED
    color = graded(color);
#endif
#if defined(NEUTRAL)
    color = neutral(min(color, BRIGHTEST));
#elif defined(ACES)
    color = aces(min(color, BRIGHTEST));
#endif
    color = clamp(color, 0.0, 1.0);
#ifdef TABLE
    if (settings.tableShare > 0.0) color = lookedUp(color);
#endif
#ifdef DITHER
    // Half a step of the display either way hides the bands in a sky. A square root is near enough to sRGB for that.
    float noise = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
    color = sqrt(color) + noise / 255.0;
    color *= color;
#endif
    outColor = vec4(color, 1.0);
}
