// The view modes of tools. The lights are fixed to the camera, and the colour goes straight to the picture.
#include "material.glsl"

layout(location = 0) out vec4 outColor;

#ifdef LIT
// In camera space, with the brightness in w: a key light from the upper left, a fill from the right, and a rim.
const vec4 LAMPS[3] = vec4[](vec4(-0.45, 0.62, 0.64, 0.75), vec4(0.8, 0.0, 0.6, 0.22), vec4(0.3, 0.5, -0.81, 0.3));

// The studio as a surface reflects it: a dim gradient, and each lamp as a disc that spreads with the roughness.
vec3 studio(vec3 direction, float roughness) {
    float light = mix(0.08, 0.36, smoothstep(-0.05 - roughness, 0.05 + roughness, direction.y));
    float sharpness = 2.0 / (pow(roughness, 4.0) + 0.02);
    for (int i = 0; i < 3; i++) {
        light += LAMPS[i].w * 0.4 * sharpness * exp(sharpness * (dot(direction, LAMPS[i].xyz) - 1.0));
    }
    return vec3(light);
}

vec3 lit(Surface s) {
    mat3 toCamera = mat3(view.worldToView);
    vec3 normal = toCamera * s.normal, toEye = toCamera * towardsEye(s.position);
    float diffuse = (0.2 + 0.1 * normal.y) * s.occlusion;
    for (int i = 0; i < 3; i++) diffuse += LAMPS[i].w * max(dot(normal, LAMPS[i].xyz), 0.0);
    float edge = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0);
    vec3 headOn = mix(0.04 * s.specular * s.specularColor, s.baseColor, s.metallic);
    vec3 fresnel = mix(headOn, max(vec3(1.0 - s.roughness), headOn), edge);
    vec3 color = (s.baseColor * (1.0 - s.metallic) * (1.0 - s.transmission) + s.sheenColor * sqrt(edge)) * diffuse
        + fresnel * studio(reflect(-toEye, normal), s.roughness);
    vec3 coat = studio(reflect(-toEye, toCamera * s.clearcoatNormal), s.clearcoatRoughness);
    color = mix(color, coat, s.clearcoat * mix(0.04, 1.0, edge));
    // Highlights roll off above 0.7.
    return mix(color, 1.0 - 0.09 / max(color - 0.4, 0.3), step(0.7, color));
}
#endif

void main() {
    Surface s = materialSurface();
    float cutout = s.alpha;
#if defined(SOLID) || defined(WIREFRAME)
    vec3 position = s.position;
    s = plainSurface(position, s.smoothNormal);
    s.baseColor = 0.5 * material.baseColor.rgb * tint.rgb;
    s.roughness = 0.6;
#endif
#ifdef WIREFRAME
    outColor = vec4(s.baseColor + 0.15, 1.0);
#else
#ifdef LIT
    vec3 color = lit(s) + s.emissive;
#else
    vec3 color = s.baseColor + s.emissive;
#endif
#ifdef MASK
    if (cutout < material.alphaCutoff) discard;
#endif
    outColor = vec4(color, 1.0);
#ifdef BLENDED
    outColor.a -= 0.85 * s.transmission * (1.0 - s.metallic);
    outColor *= clamp(tint.a, 0.0, 1.0);
#ifdef ALPHA
    outColor *= clamp(cutout, 0.0, 1.0);
#endif
#endif
#endif
}
