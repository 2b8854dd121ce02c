// The metallic-roughness model of the glTF 2.0 specification, appendix B.
const float PI = 3.14159265;
const float DIELECTRIC_REFLECTANCE = 0.04;
// Below this, a sun of no size leaves a highlight that no pixel catches, and half floats overflow.
const float MIN_ROUGHNESS = 0.045;

struct Surface {
    vec3 diffuse;
    vec3 reflectance;
    float roughness;
    vec3 normal;
};

Surface makeSurface(vec3 baseColor, float metallic, float roughness, vec3 normal) {
    vec3 reflectance = mix(vec3(DIELECTRIC_REFLECTANCE), baseColor, metallic);
    return Surface(baseColor * (1.0 - metallic), reflectance, clamp(roughness, MIN_ROUGHNESS, 1.0), normal);
}

float grazing(float cosine) {
    float x = clamp(1.0 - cosine, 0.0, 1.0);
    return x * x * x * x * x;
}

// The light sent towards the eye for each unit of illuminance from one direction.
vec3 directLight(Surface surface, vec3 toEye, vec3 toLight) {
    vec3 between = toEye + toLight;
    between *= inversesqrt(max(dot(between, between), 1e-12));
    float nl = max(dot(surface.normal, toLight), 0.0);
    float nv = max(dot(surface.normal, toEye), 1e-4);
    float nh = clamp(dot(surface.normal, between), 0.0, 1.0);
    float alpha = surface.roughness * surface.roughness;
    float a2 = alpha * alpha;

    float spread = nh * nh * a2 + (1.0 - nh * nh);
    float distribution = a2 / (PI * spread * spread);
    float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
    float edge = grazing(dot(toEye, between));
    vec3 fresnel = mix(surface.reflectance, vec3(1.0), edge);
    float enters = 1.0 - mix(DIELECTRIC_REFLECTANCE, 1.0, edge);
    return (enters * surface.diffuse / PI + fresnel * distribution * visibility) * nl;
}

// The light sent towards the eye from two glowing hemispheres. A smooth surface mirrors the horizon between them.
vec3 ambientLight(Surface surface, vec3 toEye, vec3 above, vec3 below) {
    vec3 irradiance = mix(below, above, 0.5 + 0.5 * surface.normal.y);
    float height = reflect(-toEye, surface.normal).y;
    // A real sky is brightest low down; without that, polished metal looks like paint.
    float low = 1.0 - abs(height);
    float haze = 1.0 + 2.5 * (1.0 - surface.roughness) * low * low;
    vec3 mirrored = max(mix(below, above, clamp(0.5 + 0.5 * height / surface.roughness, 0.0, 1.0) * haze), 0.0);
    vec3 atEdge = max(vec3(1.0 - surface.roughness), surface.reflectance);
    vec3 fresnel = mix(surface.reflectance, atEdge, grazing(dot(surface.normal, toEye)));
    return (1.0 - fresnel) * surface.diffuse * irradiance + fresnel * mirrored;
}
