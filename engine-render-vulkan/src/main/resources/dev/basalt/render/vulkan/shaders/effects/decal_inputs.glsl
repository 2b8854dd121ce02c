// Descriptor set 1 of a run of decals with one material. DecalPass.java writes it.
#include "post/screen.glsl"

layout(set = 1, binding = 0, std140) uniform Material {
    vec4 baseColor;
    vec3 emissive;
    // Below 0 unless the material is masked.
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    // 1 if there is a normal texture.
    float bends;
    // Two rows for each texture.
    vec4 uvRows[8];
} material;

struct Decal {
    // The rows of its matrix, and of the inverse.
    mat3x4 toWorld;
    mat3x4 toBox;
    vec4 tint;
    vec4 paint;
};

layout(set = 1, binding = 1, std430) readonly buffer Decals { Decal decals[]; };
