// A material's factors and textures. MaterialSets.java writes them.
layout(set = 3, binding = 0, std140) uniform Material {
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    vec3 specularColor;
    float specular;
    float clearcoat;
    float clearcoatRoughness;
    float clearcoatNormalScale;
    float ior;
    vec3 sheenColor;
    float sheenRoughness;
    vec3 absorption;
    float thickness;
    float transmission;
    // Two rows for each texture.
    vec4 uvRows[28];
    // Those of a game's code.
    vec4 parameters[32];
} material;

// Each *_MAP that is defined is its texture's place in the set, and the *_UV beside it is its index into uvs.
#ifdef BASE_COLOR_MAP
layout(set = 3, binding = 1 + BASE_COLOR_MAP) uniform sampler2D baseColorMap;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
layout(set = 3, binding = 1 + METALLIC_ROUGHNESS_MAP) uniform sampler2D metallicRoughnessMap;
#endif
#ifdef NORMAL_MAP
layout(set = 3, binding = 1 + NORMAL_MAP) uniform sampler2D normalMap;
#endif
#ifdef OCCLUSION_MAP
layout(set = 3, binding = 1 + OCCLUSION_MAP) uniform sampler2D occlusionMap;
#endif
#ifdef EMISSIVE_MAP
layout(set = 3, binding = 1 + EMISSIVE_MAP) uniform sampler2D emissiveMap;
#endif
#ifdef SPECULAR_MAP
layout(set = 3, binding = 1 + SPECULAR_MAP) uniform sampler2D specularMap;
#endif
#ifdef SPECULAR_COLOR_MAP
layout(set = 3, binding = 1 + SPECULAR_COLOR_MAP) uniform sampler2D specularColorMap;
#endif
#ifdef CLEARCOAT_MAP
layout(set = 3, binding = 1 + CLEARCOAT_MAP) uniform sampler2D clearcoatMap;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
layout(set = 3, binding = 1 + CLEARCOAT_ROUGHNESS_MAP) uniform sampler2D clearcoatRoughnessMap;
#endif
#ifdef CLEARCOAT_NORMAL_MAP
layout(set = 3, binding = 1 + CLEARCOAT_NORMAL_MAP) uniform sampler2D clearcoatNormalMap;
#endif
#ifdef SHEEN_COLOR_MAP
layout(set = 3, binding = 1 + SHEEN_COLOR_MAP) uniform sampler2D sheenColorMap;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
layout(set = 3, binding = 1 + SHEEN_ROUGHNESS_MAP) uniform sampler2D sheenRoughnessMap;
#endif
#ifdef TRANSMISSION_MAP
layout(set = 3, binding = 1 + TRANSMISSION_MAP) uniform sampler2D transmissionMap;
#endif
#ifdef THICKNESS_MAP
layout(set = 3, binding = 1 + THICKNESS_MAP) uniform sampler2D thicknessMap;
#endif
