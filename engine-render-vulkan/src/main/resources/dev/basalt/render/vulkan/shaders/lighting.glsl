// Lights a Surface, in a fragment shader. The files that it includes serve vertex shaders too.
#include "brdf.glsl"
#include "environment.glsl"
#include "shadows.glsl"
#include "fog.glsl"
#include "screen_inputs.glsl"

struct Shaded {
    // Towards the eye, before fog.
    vec3 light;
    // The share of what is behind the surface that shows through.
    vec3 passes;
};

// The share of even light that a layer reflects, from what it reflects head on and edge on.
vec3 layerAlbedo(vec3 headOn, float edgeOn, float roughness, float nv) {
    return mix(headOn, max(vec3(edgeOn * (1.0 - roughness)), headOn), grazing(nv));
}

float sheenAlbedo(float roughness, float nv) {
    return mix(0.6, 0.15 * roughness, sqrt(nv));
}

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
    return reflect(-toEye, normal);
}

Shaded ambientLight(Surface s, Lobes lobes) {
    float visible = min(s.occlusion, screenOcclusion());
    vec3 reflected = s.specular * layerAlbedo(lobes.dielectric, 1.0, lobes.roughness, lobes.nv);
    vec3 mirror = mix(reflected, layerAlbedo(s.baseColor, 1.0, lobes.roughness, lobes.nv), s.metallic);
    vec3 entering = s.baseColor * ((1.0 - largest(reflected)) * (1.0 - s.metallic));
    vec3 passes = vec3(0.0);
#ifdef TRANSMISSION
    passes = entering * s.transmission * exp(-s.absorption * s.thickness);
    entering *= 1.0 - s.transmission;
#endif
    vec3 irradiance = ambientIrradiance(s.position, s.normal) * visible;
    vec3 direction = lobeDirection(lobes.toEye, s.normal, lobes.roughness);
    vec3 mirrored = environmentRadiance(s.position, direction, lobes.roughness) * visible;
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
    return shaded;
}

// The light that a surface sends to the eye, before fog.
vec3 shade(Surface s) {
    return shadeParts(s).light;
}
