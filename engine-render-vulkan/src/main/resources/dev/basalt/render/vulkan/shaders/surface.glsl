#include "view.glsl"

// One point of a surface, in the terms of glTF's material model. Vectors are in world space and colours are linear.
struct Surface {
    vec3 position;
    // The mesh's own normal, and the one that is lit.
    vec3 smoothNormal;
    vec3 normal;
    vec3 baseColor;
    float alpha;
    float metallic;
    float roughness;
    // The share of ambient light that arrives.
    float occlusion;
    vec3 emissive;
    float ior;
    float specular;
    vec3 specularColor;
    float clearcoat;
    float clearcoatRoughness;
    vec3 clearcoatNormal;
    vec3 sheenColor;
    float sheenRoughness;
    float transmission;
    // In metres, and the share of light absorbed in each.
    float thickness;
    vec3 absorption;
    // The share of the diffuse light of the sun and of lamps that leaves by the other side, as from a leaf.
    float translucency;
    // Only for a game's code: the first texture coordinates, and the position in the mesh's own space.
    vec2 uv;
    vec3 localPosition;
};

// White, matt and not metallic.
Surface plainSurface(vec3 position, vec3 normal) {
    return Surface(
        position, normal, normal, vec3(1.0), 1.0, 0.0, 1.0, 1.0, vec3(0.0), 1.5, 1.0, vec3(1.0),
        0.0, 0.0, normal, vec3(0.0), 0.0, 0.0, 0.0, vec3(0.0), 0.0, vec2(0.0), position);
}

// Screen-space reflections follow one layer: the coat where there is much of it, else the base.
bool coatIsMirror(Surface s) {
#ifdef CLEARCOAT
    return s.clearcoat > 0.5;
#else
    return false;
#endif
}
