// Lights a Surface, in a fragment shader. The files that it includes serve vertex shaders too.
#include "brdf.glsl"
#include "environment.glsl"
#include "lamps.glsl"
#include "fog.glsl"
#include "screen_inputs.glsl"

struct Shaded {
    // Towards the eye, before fog.
    vec3 light;
    // The share of what is behind the surface that shows through.
    vec3 passes;
};

#ifdef ALBEDO_TABLE
vec3 albedos(float roughness, float nv) {
    vec2 size = vec2(textureSize(albedoTable, 0));
    return textureLod(albedoTable, (vec2(nv, roughness) * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

// The share of even light that a layer reflects, with what bounces between its microfacets (Fdez-Aguera).
vec3 layerAlbedo(vec3 headOn, float roughness, float nv) {
    vec2 split = albedos(roughness, nv).xy;
    vec3 once = headOn * split.x + split.y;
    float trapped = max(1.0 - split.x - split.y, 0.0);
    return once / (1.0 - trapped * (headOn + (1.0 - headOn) / 21.0));
}

float sheenAlbedo(float roughness, float nv) {
    return albedos(roughness, nv).z;
}
#else
vec3 layerAlbedo(vec3 headOn, float roughness, float nv) {
    return mix(headOn, max(vec3(1.0 - roughness), headOn), grazing(nv));
}

float sheenAlbedo(float roughness, float nv) {
    return mix(0.6, 0.15 * roughness, sqrt(nv));
}
#endif

Lobes lobesOf(Surface s) {
    Lobes lobes;
    lobes.toEye = towardsEye(s.position);
    lobes.nv = clamp(dot(s.normal, lobes.toEye), 1e-4, 1.0);
    lobes.roughness = clamp(s.roughness, MIN_ROUGHNESS, 1.0);
    float ratio = (s.ior - 1.0) / (s.ior + 1.0);
    lobes.dielectric = min(ratio * ratio * s.specularColor, 1.0);
    lobes.coat = 0.0;
    lobes.underSheen = 1.0;
#ifdef CLEARCOAT
    lobes.coat = s.clearcoat * mix(COAT_REFLECTANCE, 1.0, grazing(dot(s.clearcoatNormal, lobes.toEye)));
#endif
#ifdef SHEEN
    lobes.underSheen = 1.0 - largest(s.sheenColor) * sheenAlbedo(s.sheenRoughness, lobes.nv);
#endif
    return lobes;
}

// Where a lobe is centred: a rough one leans from the mirror's direction towards the normal.
vec3 lobeDirection(vec3 toEye, vec3 normal, float roughness) {
    float alpha = roughness * roughness;
    return unit(mix(reflect(-toEye, normal), normal, alpha * alpha));
}

// The share of a lobe that escapes, where a share of all directions does (Lagarde and de Rousiers).
float lobeVisibility(float visible, float roughness, float nv) {
    return clamp(pow(nv + visible, exp2(-16.0 * roughness * roughness - 1.0)) - 1.0 + visible, 0.0, 1.0);
}

Shaded ambientLight(Surface s, Lobes lobes) {
    float visible = min(s.occlusion, screenOcclusion());
    vec3 reflected = s.specular * layerAlbedo(lobes.dielectric, lobes.roughness, lobes.nv);
    vec3 mirror = mix(reflected, layerAlbedo(s.baseColor, lobes.roughness, lobes.nv), s.metallic);
    vec3 entering = s.baseColor * ((1.0 - largest(reflected)) * (1.0 - s.metallic));
    vec3 passes = vec3(0.0);
#ifdef TRANSMISSION
    passes = entering * s.transmission * exp(-s.absorption * s.thickness);
    entering *= 1.0 - s.transmission;
#endif
    vec3 irradiance = ambientIrradiance(s.position, s.normal) * visible;
    vec3 direction = lobeDirection(lobes.toEye, s.normal, lobes.roughness);
    vec3 mirrored = environmentRadiance(s.position, direction, lobes.roughness);
    mirrored *= lobeVisibility(visible, lobes.roughness, lobes.nv);
    vec4 traced = screenReflection();
    if (!coatIsMirror(s)) mirrored = mix(mirrored, traced.rgb, traced.a);
    vec3 light = entering * irradiance + mirror * mirrored;
#ifdef SHEEN
    light = light * lobes.underSheen + s.sheenColor * sheenAlbedo(s.sheenRoughness, lobes.nv) * irradiance;
#endif
    float under = lobes.underSheen * (1.0 - lobes.coat);
    Shaded shaded = Shaded(light * (1.0 - lobes.coat), passes * under);
#ifdef CLEARCOAT
    vec3 coatDirection = lobeDirection(lobes.toEye, s.clearcoatNormal, s.clearcoatRoughness);
    vec3 onCoat = environmentRadiance(s.position, coatDirection, s.clearcoatRoughness) * visible;
    if (coatIsMirror(s)) onCoat = mix(onCoat, traced.rgb, traced.a);
    shaded.light += lobes.coat * onCoat;
#endif
    return shaded;
}

Shaded shadeParts(Surface s) {
    Lobes lobes = lobesOf(s);
    Shaded shaded = ambientLight(s, lobes);
    shaded.light += s.emissive * (1.0 - lobes.coat);
    shaded.light +=
        lighting.sunlight.rgb * directLight(s, lobes, lighting.toSun.xyz) * sunShadow(s.position, s.smoothNormal);
#ifdef LOCAL_LIGHTS
    shaded.light += lampsLight(s, lobes);
#endif
    return shaded;
}

// The light that a surface sends to the eye, before fog.
vec3 shade(Surface s) {
    return shadeParts(s).light;
}
