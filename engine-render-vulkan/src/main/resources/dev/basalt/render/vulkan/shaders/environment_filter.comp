// Blurs a cube with GGX's lobe, as seen along the normal, into one mip of the environment maps.
#include "sampling.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 1) uniform samplerCube source;
layout(set = 1, binding = 2, rgba16f) uniform writeonly image2DArray target;
// The depth is the mip's number over the last one's.
layout(push_constant) uniform Job { float cube; float depth; float samples; } job;

void main() {
    vec3 normal = cubeDirection(gl_GlobalInvocationID, imageSize(target).x);
    vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.999 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat3 axes = mat3(tangent, cross(normal, tangent), normal);
    float roughness = job.depth == 0.0 ? 0.0 : 1.0 - 0.95 * sqrt(1.0 - job.depth);
    float alpha = roughness * roughness, a2 = alpha * alpha;
    float side = float(textureSize(source, 0).x);
    float texelAngle = 2.0 * TURN / (6.0 * side * side);

    vec4 sum = vec4(0.0);
    for (uint i = 0u; i < uint(job.samples); i++) {
        vec3 facet = ggxNormal(hammersley(i, uint(job.samples)), alpha);
        vec3 toLight = 2.0 * facet.z * facet - vec3(0.0, 0.0, 1.0);
        // Each sample reads the mip whose texels cover its share of the lobe, so that a small sun leaves no speckles
        // (Krivanek and Colbert).
        float spread = facet.z * facet.z * (a2 - 1.0) + 1.0;
        float sampleAngle = 2.0 * TURN * spread * spread / (max(a2, 1e-12) * job.samples);
        float level = job.depth == 0.0 ? 0.0 : max(0.5 * log2(sampleAngle / texelAngle) + 0.5, 0.0);
        sum += vec4(textureLod(source, axes * toLight, level).rgb, 1.0) * max(toLight.z, 0.0);
    }
    imageStore(target, ivec3(gl_GlobalInvocationID) + ivec3(0, 0, 6 * int(job.cube)), sum / sum.a);
}
