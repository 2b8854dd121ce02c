// Finds the prepass's surface in a decal's box, and blends the decal's material into the layers of decal_layers.glsl.
#include "effects/decal_inputs.glsl"

layout(set = 1, binding = 2) uniform sampler2D depths;
layout(set = 1, binding = 3) uniform sampler2D normals;
layout(set = 1, binding = 4) uniform sampler2D colorTexture;
layout(set = 1, binding = 5) uniform sampler2D finishTexture;
layout(set = 1, binding = 6) uniform sampler2D normalTexture;
layout(set = 1, binding = 7) uniform sampler2D glowTexture;

layout(location = 0) flat in mat3x4 toBox;
layout(location = 3) flat in vec4 tint;
layout(location = 4) flat in float paint;

layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outBend;
layout(location = 2) out vec4 outFinish;
layout(location = 3) out vec4 outGlow;

// The decal's coordinates here, and their change to the next pixel across and down.
vec2 uv, uvAcross, uvDown;

vec4 sampled(sampler2D image, int slot) {
    mat2x3 rows = mat2x3(material.uvRows[2 * slot].xyz, material.uvRows[2 * slot + 1].xyz);
    return textureGrad(image, vec3(uv, 1.0) * rows, vec3(uvAcross, 0.0) * rows, vec3(uvDown, 0.0) * rows);
}

// Along the surface's plane, since a neighbouring pixel's depth may be another object's.
vec2 uvChange(vec3 viewStep, vec3 normal, vec3 toEye) {
    vec3 offset = viewStep * mat3(view.worldToView);
    offset -= toEye * (dot(offset, normal) / max(dot(toEye, normal), 0.05));
    return (vec4(offset, 0.0) * toBox).xy * vec2(1.0, -1.0) * exp2(view.mipBias);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, pixel, 0).r;
    float ahead = aheadOf(depth);
    vec3 position = viewToWorld(viewAt(gl_FragCoord.xy / view.renderSize, ahead));
    vec3 inBox = vec4(position, 1.0) * toBox;
    if (depth == 0.0 || any(greaterThan(abs(inBox), vec3(0.5)))) discard;

    vec3 normal = unit(texelFetch(normals, pixel, 0).xyz);
    vec3 toEye = towardsEye(position);
    uv = vec2(0.5 + inBox.x, 0.5 - inBox.y);
    uvAcross = uvChange(vec3(pixelMetres(ahead), 0.0, 0.0), normal, toEye);
    uvDown = uvChange(vec3(0.0, pixelMetres(ahead), 0.0), normal, toEye);

    vec4 color = material.baseColor * sampled(colorTexture, 0);
    if (material.alphaCutoff >= 0.0) color.a = step(material.alphaCutoff, color.a);
    color *= tint;
    // It fades where it would smear along a side, and towards the ends of its box.
    float cover = clamp(color.a, 0.0, 1.0) * smoothstep(0.1, 0.35, dot(normal, unit(toBox[2].xyz)))
        * (1.0 - smoothstep(0.4, 0.5, abs(inBox.z)));
    vec3 finish = sampled(finishTexture, 1).rgb;
    vec2 tilt = 2.0 * sampled(normalTexture, 2).xy - 1.0;
    tilt *= material.normalScale * inversesqrt(max(1.0 - dot(tilt, tilt), 0.05));

    outColor = vec4(color.rgb, 1.0) * (cover * paint);
    outBend = vec4(tilt.x * unit(toBox[0].xyz) + tilt.y * unit(toBox[1].xyz), 1.0) * (cover * material.bends);
    outFinish = vec4(material.roughness * finish.g, material.metallic * finish.b, 0.0, 1.0) * cover;
    outGlow = vec4(min(material.emissive * sampled(glowTexture, 3).rgb * tint.rgb, BRIGHTEST), 1.0) * cover;
}
