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

// Stephen Hill's fit of the ACES reference and sRGB output transforms. The matrices are written by rows. Light is first
// raised by 1 / 0.6, so that middle grey comes out about as bright as with the other curves.
vec3 aces(vec3 color) {
    const mat3 INTO = mat3(0.59719, 0.35458, 0.04823, 0.07600, 0.90834, 0.01566, 0.02840, 0.13383, 0.83777);
    const mat3 BACK = mat3(1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602);
    vec3 v = color / 0.6 * INTO;
    return (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.4329510) + 0.238081) * BACK;
}
