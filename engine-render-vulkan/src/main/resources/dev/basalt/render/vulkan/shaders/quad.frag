// A sprite, a tile or a glyph: its colour, LIT or not, its DEPTH alone, or its SHADOW.
#define VARYING in
#include "quad_varyings.glsl"
#ifdef LIT
#include "lamps.glsl"
#include "fog.glsl"
#endif

layout(set = 1, binding = 0) uniform sampler2D colors;
layout(set = 1, binding = 1) uniform sampler2D normals;

// Stays half a texel inside the rectangle, so that nothing comes from its neighbours in the atlas.
vec2 coordinates(vec2 at) {
    vec2 centred = (flags & SMOOTH) != 0u ? at : floor(at) + 0.5;
    return (rectangle.xy + clamp(centred, vec2(0.5), rectangle.zw - 0.5)) / vec2(textureSize(colors, 0));
}

#ifdef SHADOW
float alphaAt(vec2 at) {
    bool inside = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, rectangle.zw));
    return inside ? textureLod(colors, coordinates(at), 0.0).a : 0.0;
}

// Bayer's matrix of 4 by 4.
float threshold(uvec2 pixel) {
    uint mixed = pixel.x ^ pixel.y;
    return (float((mixed & 1u) << 3 | (pixel.y & 1u) << 2 | (mixed & 2u) | (pixel.y & 2u) >> 1) + 0.5) / 16.0;
}

// A shadow map holds no shades, so the share to block is dithered, and the receiver's filter makes a shade of that.
void main() {
    const int TAPS = 12;
    const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
    float cover = 0.0;
    if (shadow.y == 0.0) {
        cover = textureLod(colors, coordinates(texel), 0.0).a;
    } else {
        vec2 spoke = vec2(shadow.y, 0.0);
        for (int i = 0; i < TAPS; i++) {
            cover += alphaAt(texel + spoke * sqrt((float(i) + 0.5) / float(TAPS))) / float(TAPS);
            spoke = GOLDEN_TURN * spoke;
        }
    }
    if (cover * min(tint.a, 1.0) * shadow.x < threshold(uvec2(gl_FragCoord.xy))) discard;
}
#else
layout(location = 0) out vec4 outColor;

#ifdef LIT
// A matt sheet: the share of a light that it takes from the front, or lets through from behind.
float taken(vec3 normal, vec3 toLight) {
    float cosine = dot(normal, toLight);
    return max(cosine, 0.0) + response.z * max(-cosine, 0.0);
}

float seen(float unshadowed) {
    return (flags & RECEIVES_SHADOWS) != 0u ? unshadowed : 1.0;
}

vec3 light(vec2 uv, float mip) {
    vec4 surface = (flags & HAS_NORMALS) != 0u ? textureLod(normals, uv, mip) : vec4(128.0 / 255.0, 128.0 / 255.0, 1.0, 0.0);
    vec3 normal = unit(axes * (surface.xyz * (255.0 / 127.0) - 128.0 / 127.0));
    vec3 direct = lighting.sunlight.rgb * taken(normal, lighting.toSun.xyz) * seen(sunShadow(position, axes[2]));
#ifdef LOCAL_LIGHTS
    uvec2 range = lampsAt(position);
    vec3 toLamp;
#ifdef LOCAL_SHADOWS
    for (; range.x < range.y && hasShadow(clusters[range.x]); range.x++) {
        vec3 arriving = lampIlluminance(clusters[range.x], position, toLamp);
        vec3 litSide = dot(axes[2], toLamp) < 0.0 ? -axes[2] : axes[2];
        direct += arriving * taken(normal, toLamp) * seen(lampShadow(clusters[range.x], position, litSide));
    }
#endif
    for (; range.x < range.y; range.x++) {
        vec3 arriving = lampIlluminance(clusters[range.x], position, toLamp);
        direct += arriving * taken(normal, toLamp);
    }
#endif
    return mix((ambientIrradiance(position, normal) + direct / PI) * response.x + response.y, vec3(1.0), surface.a);
}
#endif

void main() {
    vec2 uv = coordinates(texel);
    float mip = (flags & SMOOTH) != 0u ? log2(max(length(dFdx(texel)), length(dFdy(texel)))) : 0.0;
    vec4 color = textureLod(colors, uv, mip) * tint;
#ifdef DEPTH
    if (color.a < 0.5) discard;
    outColor = vec4(0.0);
#else
#ifdef LIT
    // Most of a sprite is often empty, and light is the costly part.
    if (color.a <= 0.0) discard;
    color.rgb = min(applyFog(color.rgb * light(uv, mip), position), BRIGHTEST);
#endif
    outColor = vec4(color.rgb, 1.0) * min(color.a, 1.0);
#endif
}
#endif
