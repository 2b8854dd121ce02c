// Reads a mesh's varyings and its material into a Surface.
#include "surface.glsl"
#include "material_inputs.glsl"
#define VARYING in
#include "mesh_varyings.glsl"

#ifdef GAME_SURFACE
#include "game_inputs.glsl"
#include GAME_SURFACE
#endif

vec2 mapped(int map, vec2 uv) {
    return vec3(uv, 1.0) * mat2x3(material.uvRows[2 * map].xyz, material.uvRows[2 * map + 1].xyz);
}

#define SAMPLE(image, map, set) texture(image, mapped(map, uvs[set]), view.mipBias)

#ifdef LIT
// The front's normal, tilted as a normal texture's texel says. uv are the coordinates that it was read at.
vec3 tiltedNormal(vec2 texel, vec2 uv, float scale) {
    vec3 normal = unit(worldNormal);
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
    vec2 tilt = texel * 2.0 - 1.0;
    float upright = sqrt(max(1.0 - dot(tilt, tilt), 0.0));
    return unit(mat3(tangent, bitangent, normal) * vec3(tilt * scale, upright));
}

void readNormals(inout Surface s) {
    s.smoothNormal = unit(worldNormal);
    s.normal = s.smoothNormal;
    s.clearcoatNormal = s.smoothNormal;
#ifdef NORMAL_MAP
    vec2 uv = mapped(NORMAL_MAP, uvs[NORMAL_UV]);
    s.normal = tiltedNormal(texture(normalMap, uv, view.mipBias).xy, uv, material.normalScale);
#endif
#ifdef CLEARCOAT_NORMAL_MAP
    vec2 coatUv = mapped(CLEARCOAT_NORMAL_MAP, uvs[CLEARCOAT_NORMAL_UV]);
    vec2 coatTexel = texture(clearcoatNormalMap, coatUv, view.mipBias).xy;
    s.clearcoatNormal = tiltedNormal(coatTexel, coatUv, material.clearcoatNormalScale);
#endif
#ifdef DOUBLE_SIDED
    float side = gl_FrontFacing ? 1.0 : -1.0;
    s.smoothNormal *= side;
    s.normal *= side;
    s.clearcoatNormal *= side;
#endif
}

void readLayers(inout Surface s) {
    s.metallic = material.metallic;
    s.roughness = material.roughness;
    s.ior = material.ior;
    s.specular = material.specular;
    s.specularColor = material.specularColor;
    s.clearcoat = material.clearcoat;
    s.clearcoatRoughness = material.clearcoatRoughness;
    s.sheenColor = material.sheenColor;
    s.sheenRoughness = material.sheenRoughness;
    s.transmission = material.transmission;
#ifdef VOLUME
    s.thickness = material.thickness * instanceScale;
    s.absorption = material.absorption;
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 packed = SAMPLE(metallicRoughnessMap, METALLIC_ROUGHNESS_MAP, METALLIC_ROUGHNESS_UV);
    s.roughness *= packed.g;
    s.metallic *= packed.b;
#endif
#ifdef OCCLUSION_MAP
    s.occlusion = mix(1.0, SAMPLE(occlusionMap, OCCLUSION_MAP, OCCLUSION_UV).r, material.occlusionStrength);
#endif
#ifdef SPECULAR_MAP
    s.specular *= SAMPLE(specularMap, SPECULAR_MAP, SPECULAR_UV).a;
#endif
#ifdef SPECULAR_COLOR_MAP
    s.specularColor *= SAMPLE(specularColorMap, SPECULAR_COLOR_MAP, SPECULAR_COLOR_UV).rgb;
#endif
#ifdef CLEARCOAT_MAP
    s.clearcoat *= SAMPLE(clearcoatMap, CLEARCOAT_MAP, CLEARCOAT_UV).r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
    s.clearcoatRoughness *= SAMPLE(clearcoatRoughnessMap, CLEARCOAT_ROUGHNESS_MAP, CLEARCOAT_ROUGHNESS_UV).g;
#endif
#ifdef SHEEN_COLOR_MAP
    s.sheenColor *= SAMPLE(sheenColorMap, SHEEN_COLOR_MAP, SHEEN_COLOR_UV).rgb;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
    s.sheenRoughness *= SAMPLE(sheenRoughnessMap, SHEEN_ROUGHNESS_MAP, SHEEN_ROUGHNESS_UV).a;
#endif
#ifdef TRANSMISSION_MAP
    s.transmission *= SAMPLE(transmissionMap, TRANSMISSION_MAP, TRANSMISSION_UV).r;
#endif
#ifdef THICKNESS_MAP
    s.thickness *= SAMPLE(thicknessMap, THICKNESS_MAP, THICKNESS_UV).g;
#endif
}

// Widens a highlight by how far the normal turns within the pixel, or it would sparkle (Tokuyoshi and Kaplanyan).
float filteredRoughness(float roughness, vec3 normal) {
    vec3 alongX = dFdx(normal), alongY = dFdy(normal);
    float spread = min(0.15 * (dot(alongX, alongX) + dot(alongY, alongY)), 0.1);
    float alpha = roughness * roughness;
    return sqrt(sqrt(min(alpha * alpha + spread, 1.0)));
}
#endif

// The alpha is the material's alone, without the tint's.
Surface materialSurface() {
    Surface s = plainSurface(vec3(0.0), vec3(0.0, 1.0, 0.0));
#ifdef WORLD_POSITION
    s.position = worldPosition;
#endif
    vec4 base = material.baseColor;
#ifdef COLORS
    base *= vertexColor;
#endif
#ifdef BASE_COLOR_MAP
    base *= SAMPLE(baseColorMap, BASE_COLOR_MAP, BASE_COLOR_UV);
#endif
#ifdef TINT
    base.rgb *= tint.rgb;
#endif
    s.baseColor = base.rgb;
    s.alpha = base.a;
    s.emissive = material.emissive;
#ifdef EMISSIVE_MAP
    s.emissive *= SAMPLE(emissiveMap, EMISSIVE_MAP, EMISSIVE_UV).rgb;
#endif
#ifdef LIT
    readNormals(s);
    readLayers(s);
#endif
#ifdef GAME_SURFACE
#ifdef UV_SETS
    s.uv = uvs[0];
#endif
    s.localPosition = localPosition;
    surface(s);
    s.normal = unit(s.normal);
#endif
#ifdef BROKEN
    s.baseColor = vec3(1.0, 0.0, 1.0);
    s.emissive = vec3(0.0);
#endif
#ifdef LIT
    s.roughness = filteredRoughness(s.roughness, s.smoothNormal);
    s.clearcoatRoughness = filteredRoughness(s.clearcoatRoughness, s.smoothNormal);
#endif
    return s;
}

#ifdef MOTION
// Texture coordinates now, less those of the same point of the mesh a frame ago.
vec2 motionVector() {
    return 0.5 * (clipNow.xy / clipNow.z - clipBefore.xy / max(clipBefore.z, 1e-6));
}
#endif
