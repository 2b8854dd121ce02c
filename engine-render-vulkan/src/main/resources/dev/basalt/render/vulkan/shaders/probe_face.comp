// Copies a camera's picture onto one face of a cube. Cubes are mirrored, so each texel is looked up by its direction.
#include "sampling.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 1) uniform sampler2D picture;
layout(set = 1, binding = 2, rgba16f) uniform writeonly image2DArray target;
layout(push_constant) uniform Job { vec3 right; float face; vec3 up; } job;

void main() {
    uvec3 texel = uvec3(gl_GlobalInvocationID.xy, uint(job.face));
    vec3 direction = cubeDirection(texel, imageSize(target).x);
    float ahead = dot(direction, cross(job.up, job.right));
    vec2 uv = 0.5 + 0.5 * vec2(dot(direction, job.right), -dot(direction, job.up)) / ahead;
    imageStore(target, ivec3(texel), vec4(textureLod(picture, uv, 0.0).rgb, 1.0));
}
