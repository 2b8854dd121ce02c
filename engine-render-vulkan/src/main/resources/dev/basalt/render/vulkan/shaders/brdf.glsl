// The material model of the glTF 2.0 specification, appendix B, with the Khronos extensions for the index of
// refraction, specular, sheen, clearcoat and transmission.
#include "surface.glsl"

// Below this, a sun of no size leaves a highlight that no pixel catches, and half floats overflow.
const float MIN_ROUGHNESS = 0.045;
const float COAT_REFLECTANCE = 0.04;

// What all lights share of a surface and the direction that it is seen from.
struct Lobes {
    vec3 toEye;
    float nv;
    float roughness;
    // What the non-metal reflects head on, before its specular factor.
    vec3 dielectric;
    // The share of light that the coat reflects, and the share that the sheen lets through.
    float coat;
    float underSheen;
};

float grazing(float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return x * x * x * x * x;
}

float largest(vec3 v) {
    return max(v.r, max(v.g, v.b));
}

// GGX's distribution times Smith's height-correlated visibility.
float microfacets(float roughness, float nl, float nv, float nh) {
    float alpha = roughness * roughness;
    float a2 = alpha * alpha;
    float spread = nh * nh * a2 + (1.0 - nh * nh);
    float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
    return a2 / (PI * spread * spread) * visibility;
}

// Estevez and Kulla's distribution of fibres, with Neubelt and Pettineo's visibility.
float fibres(float roughness, float nl, float nv, float nh) {
    float inverse = 1.0 / max(roughness * roughness, 0.005);
    float distribution = (2.0 + inverse) * pow(max(1.0 - nh * nh, 1e-6), 0.5 * inverse) / (2.0 * PI);
    return distribution * min(0.25 / (nl + nv - nl * nv), 1.0);
}

// The light sent towards the eye for each unit of illuminance from one direction.
vec3 directLight(Surface s, Lobes lobes, vec3 toLight) {
    vec3 between = unit(lobes.toEye + toLight);
    float nl = max(dot(s.normal, toLight), 0.0);
    float nh = clamp(dot(s.normal, between), 0.0, 1.0);
    float edge = grazing(dot(lobes.toEye, between));

    vec3 reflected = s.specular * mix(lobes.dielectric, vec3(1.0), edge);
    vec3 entering = s.baseColor * ((1.0 - largest(reflected)) * (1.0 - s.metallic));
    vec3 fresnel = mix(reflected, mix(s.baseColor, vec3(1.0), edge), s.metallic);
    vec3 light = fresnel * (microfacets(lobes.roughness, nl, lobes.nv, nh) * nl);
    float diffuse = nl;
#ifdef GAME_SURFACE
    diffuse = mix(nl, max(-dot(s.normal, toLight), 0.0), s.translucency);
    // The half vector means nothing for light from behind.
    if (nl == 0.0) entering = s.baseColor * (1.0 - s.metallic);
#endif
#ifdef TRANSMISSION
    diffuse *= 1.0 - s.transmission;
#endif
    light += entering * (diffuse / PI);
#ifdef SHEEN
    light = light * lobes.underSheen + s.sheenColor * (fibres(s.sheenRoughness, nl, lobes.nv, nh) * nl);
#endif
#ifdef CLEARCOAT
    float coatNl = max(dot(s.clearcoatNormal, toLight), 0.0);
    float coatNv = max(dot(s.clearcoatNormal, lobes.toEye), 1e-4);
    float coatNh = clamp(dot(s.clearcoatNormal, between), 0.0, 1.0);
    float coat = microfacets(max(s.clearcoatRoughness, MIN_ROUGHNESS), coatNl, coatNv, coatNh) * coatNl;
    light = mix(light, vec3(coat), lobes.coat);
#endif
    return light;
}
