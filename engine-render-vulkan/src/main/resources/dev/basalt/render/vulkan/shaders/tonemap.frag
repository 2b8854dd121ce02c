layout(set = 0, binding = 0) uniform sampler2D scene;
layout(push_constant) uniform Settings { float exposure; } settings;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

// The equations of the Khronos PBR Neutral tone mapper.
vec3 neutral(vec3 color) {
    const float GLARE = 0.04;
    const float KNEE = 0.8 - GLARE;
    const float DESATURATION = 0.15;
    float darkest = min(min(color.r, color.g), min(color.b, 2.0 * GLARE));
    color -= darkest - darkest * darkest / (4.0 * GLARE);
    float peak = max(max(color.r, color.g), max(color.b, KNEE));
    float compressed = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(compressed), color * (compressed / peak), 1.0 / (DESATURATION * (peak - compressed) + 1.0));
}

void main() {
    vec3 color = textureLod(scene, 0.5 * clip + 0.5, 0.0).rgb * settings.exposure;
#ifdef NEUTRAL
    color = neutral(color);
#endif
    outColor = vec4(color, 1.0);
}
