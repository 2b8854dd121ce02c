#include "view.glsl"
#include "brdf.glsl"
#define VARYING in
#include "mesh_varyings.glsl"

// MaterialSets.java writes this block. Each *_MAP macro that is defined holds its texture's index into uvs.
layout(set = 1, binding = 0, std140) uniform Material {
    vec4 baseColor;
    vec3 emissive;
    float alphaCutoff;
    float metallic;
    float roughness;
    float normalScale;
    float occlusionStrength;
    // Two rows for each texture.
    vec4 uvRows[10];
} material;
layout(set = 1, binding = 1) uniform sampler2D baseColorMap;
layout(set = 1, binding = 2) uniform sampler2D metallicRoughnessMap;
layout(set = 1, binding = 3) uniform sampler2D normalMap;
layout(set = 1, binding = 4) uniform sampler2D occlusionMap;
layout(set = 1, binding = 5) uniform sampler2D emissiveMap;

layout(location = 0) out vec4 outColor;

// The largest half float: an infinity would spread through multisampling and tone mapping.
const float BRIGHTEST = 65504.0;

vec2 mapped(int map, vec2 uv) {
    return vec3(uv, 1.0) * mat2x3(material.uvRows[2 * map].xyz, material.uvRows[2 * map + 1].xyz);
}

vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

#ifdef LIT
vec3 shadingNormal() {
    vec3 normal = unit(worldNormal);
#ifdef NORMAL_MAP
    vec2 uv = mapped(2, uvs[NORMAL_MAP]);
#ifdef TANGENTS
    vec3 tangent = unit(worldTangent.xyz - normal * dot(normal, worldTangent.xyz));
    vec3 bitangent = cross(normal, tangent) * sign(worldTangent.w);
#else
    // The directions in which u grows and v shrinks, from their rates of change across the screen.
    vec3 alongX = dFdx(worldPosition), alongY = dFdy(worldPosition);
    vec2 uvX = dFdx(uv), uvY = dFdy(uv);
    float orientation = sign(uvX.x * uvY.y - uvY.x * uvX.y);
    vec3 tangent = unit(alongX * uvY.y - alongY * uvX.y) * orientation;
    vec3 bitangent = unit(alongX * uvY.x - alongY * uvX.x) * orientation;
#endif
    // z is rebuilt, so that two-channel formats work too.
    vec2 tilt = texture(normalMap, uv).xy * 2.0 - 1.0;
    float upright = sqrt(max(1.0 - dot(tilt, tilt), 0.0));
    normal = unit(mat3(tangent, bitangent, normal) * vec3(tilt * material.normalScale, upright));
#endif
#ifdef DOUBLE_SIDED
    if (!gl_FrontFacing) normal = -normal;
#endif
    return normal;
}

vec3 shade(vec3 baseColor) {
    float metallic = material.metallic;
    float roughness = material.roughness;
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 packed = texture(metallicRoughnessMap, mapped(1, uvs[METALLIC_ROUGHNESS_MAP]));
    roughness *= packed.g;
    metallic *= packed.b;
#endif
    Surface surface = makeSurface(baseColor, metallic, roughness, shadingNormal());
    vec3 toEye = unit(view.eye.xyz - worldPosition * view.eye.w);
    vec3 ambient = ambientLight(surface, toEye, view.ambientAbove.rgb, view.ambientBelow.rgb);
#ifdef OCCLUSION_MAP
    ambient *= mix(1.0, texture(occlusionMap, mapped(3, uvs[OCCLUSION_MAP])).r, material.occlusionStrength);
#endif
    return ambient + view.sunlight.rgb * directLight(surface, toEye, view.toSun.xyz);
}
#endif

void main() {
    vec4 base = material.baseColor;
#ifdef COLORS
    base *= vertexColor;
#endif
#ifdef BASE_COLOR_MAP
    base *= texture(baseColorMap, mapped(0, uvs[BASE_COLOR_MAP]));
#endif
    vec3 color = base.rgb * tint.rgb;
#ifdef LIT
    color = shade(color);
#endif
#ifdef EMISSIVE_MAP
    color += material.emissive * texture(emissiveMap, mapped(4, uvs[EMISSIVE_MAP])).rgb;
#else
    color += material.emissive;
#endif
#ifdef FOG
    float depth = max(distance(worldPosition, view.position.xyz) - view.fogStart, 0.0);
    color = mix(view.fogColor.rgb, color, exp(-view.fogDensity * depth));
#endif
    // Last, because neighbouring pixels need this one's coordinates to choose their mips.
#ifdef MASK
    if (base.a < material.alphaCutoff) discard;
#endif
    float alpha = tint.a;
#ifdef BLEND
    alpha *= base.a;
#endif
    outColor = clamp(vec4(color, alpha), vec4(0.0), vec4(vec3(BRIGHTEST), 1.0));
}
