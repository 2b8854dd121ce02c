// Quads.java describes the instances.
#include "view.glsl"
#define VARYING out
#include "quad_varyings.glsl"

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 down;
layout(location = 3) in uvec4 image;
layout(location = 4) in uvec2 light;

vec2 shortFloats(uint word) {
    return uintBitsToFloat(uvec2(word << 16, word & 0xffff0000u));
}

void main() {
    rectangle = vec4(image.x & 0xffffu, image.x >> 16, image.y & 0xffffu, image.y >> 16);
    tint = vec4(shortFloats(image.z), shortFloats(image.w));
    flags = light.y >> 24;
    vec4 bytes = unpackUnorm4x8(light.y);
    vec2 share = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
#ifdef SHADOW
    shadow = vec2(bytes.y, bytes.z * (255.0 / 16.0));
    // The blurred edge reaches beyond the quad, and one that casts nothing shrinks to a point.
    share = (share + (2.0 * share - 1.0) * shadow.y / rectangle.zw) * float(shadow.x > 0.0);
#endif
    texel = share * rectangle.zw;
    vec3 point = corner + share.x * across + share.y * down;
#ifdef SHADOW
    gl_Position = view.viewProjection * vec4(point, 1.0);
#else
    // Jitter would blur texels. The nudge towards the eye lets a quad lie on a mesh.
    gl_Position = view.steadyViewProjection * vec4(point + 0.002 * towardsEye(point), 1.0);
#endif
#ifdef LIT
    position = point;
    response = vec3(shortFloats(light.x), bytes.x);
    vec3 normal = unit(cross(down, across));
    axes = mat3(unit(across), -unit(down), dot(normal, towardsEye(corner)) < 0.0 ? -normal : normal);
#endif
}
