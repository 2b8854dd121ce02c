// Integrates the lobes of brdf.glsl over all directions of light: the second factor of Karis's split sum.
#include "brdf.glsl"
#include "sampling.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 2, rgba16f) uniform writeonly image2D table;

const uint SAMPLES = 256u;

void main() {
    vec2 place = vec2(gl_GlobalInvocationID.xy) / vec2(imageSize(table) - 1);
    float nv = max(place.x, 0.01), roughness = max(place.y, MIN_ROUGHNESS);
    float alpha = roughness * roughness, a2 = alpha * alpha;
    vec3 toEye = vec3(sqrt(1.0 - nv * nv), 0.0, nv);
    vec3 sum = vec3(0.0);
    for (uint i = 0u; i < SAMPLES; i++) {
        vec2 random = hammersley(i, SAMPLES);
        vec3 facet = ggxNormal(random, alpha);
        float vh = max(dot(toEye, facet), 0.0);
        float nl = max(2.0 * vh * facet.z - nv, 0.0);
        float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
        sum.xy += vec2(1.0 - grazing(vh), grazing(vh)) * (4.0 * visibility * nl * vh / facet.z);

        // With an alpha of 1 the directions follow the cosine.
        vec3 toLight = ggxNormal(random, 1.0);
        sum.z += PI * fibres(place.y, toLight.z, nv, normalize(toEye + toLight).z);
    }
    imageStore(table, ivec2(gl_GlobalInvocationID.xy), vec4(min(sum / float(SAMPLES), 1.0), 1.0));
}
