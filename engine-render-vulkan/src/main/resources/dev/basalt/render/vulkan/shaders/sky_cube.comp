// Paints the sky onto a cube, for filtering.
#include "sky.glsl"
#include "sampling.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 2, rgba16f) uniform writeonly image2DArray target;

void main() {
    int size = imageSize(target).x;
#ifdef PANORAMA
    // Four samples a texel, from a mip so fine that they miss nothing and blur little.
    panoramaLevel = max(log2(float(textureSize(skyImage, 0).x) / float(8 * size)), 0.0);
    vec3 color = vec3(0.0);
    for (uint i = 0u; i < 4u; i++) {
        uvec3 part = uvec3(2u * gl_GlobalInvocationID.xy + uvec2(i & 1u, i >> 1), gl_GlobalInvocationID.z);
        color += 0.25 * skyColor(cubeDirection(part, 2 * size), false);
    }
#else
    vec3 color = skyColor(cubeDirection(gl_GlobalInvocationID, size), false);
#endif
    imageStore(target, ivec3(gl_GlobalInvocationID), vec4(clamp(color, 0.0, 65504.0), 1.0));
}
