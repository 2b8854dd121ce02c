// Point and spot lights, through the clusters that LightClusters.java fills.
#include "brdf.glsl"
#include "shadows.glsl"

#ifdef LOCAL_LIGHTS
const ivec3 CLUSTER_GRID = ivec3(32, 18, 24);

uint clusterAt(vec3 position) {
    vec3 clip = (view.steadyViewProjection * vec4(position, 1.0)).xyw;
    float beyond = max(dot(position - view.position.xyz, view.skyCentre.xyz) - lighting.sliceStart, 0.0);
    vec3 place = vec3((0.5 * clip.xy / clip.z + 0.5) * vec2(CLUSTER_GRID.xy), log2(1.0 + beyond) * lighting.sliceScale);
    ivec3 cell = clamp(ivec3(place), ivec3(0), CLUSTER_GRID - 1);
    return uint((cell.z * CLUSTER_GRID.y + cell.y) * CLUSTER_GRID.x + cell.x);
}

// The lamps that may reach a point are clusters[x] up to, but not including, clusters[y].
uvec2 lampsAt(vec3 position) {
    uint cluster = clusterAt(position);
    return uvec2(clusters[cluster], clusters[cluster + 1u]);
}

// A lamp's illuminance at a point: the inverse square law, with the window and the cone of glTF's KHR_lights_punctual.
vec3 lampIlluminance(uint lamp, vec3 position, out vec3 toLamp) {
    vec4 place = lamps[4u * lamp], light = lamps[4u * lamp + 1u], cone = lamps[4u * lamp + 2u];
    vec3 offset = place.xyz - position;
    float squared = max(dot(offset, offset), cone.w);
    toLamp = unit(offset);
    float near = squared * place.w;
    float inCone = clamp(light.w - dot(cone.xyz, toLamp), 0.0, 1.0);
    return light.rgb * (max(1.0 - near * near, 0.0) * inCone * inCone / squared);
}

#ifdef LOCAL_SHADOWS
// Such lamps come first in every cluster.
bool hasShadow(uint lamp) {
    return lamp < uint(lighting.shadowedLamps);
}

// The share that a point sees of a lamp that has a shadow. The normal may be zero.
float lampShadow(uint lamp, vec3 position, vec3 normal) {
    vec4 place = lamps[4u * lamp], map = lamps[4u * lamp + 3u];
    // A lamp with six faces says so with a negative tangent.
    vec3 axis = map.z < 0.0 ? vec3(0.0) : lamps[4u * lamp + 2u].xyz;
    return tileShadow(position - place.xyz, normal, axis, inversesqrt(place.w), abs(map), shadowNoise(position));
}
#endif

vec3 lampsLight(Surface s, Lobes lobes) {
    uvec2 range = lampsAt(s.position);
    vec3 sum = vec3(0.0), toLamp;
    uint lamp = clusters[range.x];
    // A software driver runs both sides of a branch, and the rest of a loop's body after its test has failed. So
    // lamps with shadows have a loop of their own, and both loops test at the end.
#ifdef LOCAL_SHADOWS
    if (range.x < range.y && hasShadow(lamp)) {
        do {
            vec3 light = lampIlluminance(lamp, s.position, toLamp);
            sum += light * directLight(s, lobes, toLamp) * lampShadow(lamp, s.position, s.smoothNormal);
            lamp = clusters[++range.x];
        } while (range.x < range.y && hasShadow(lamp));
    }
#endif
    if (range.x < range.y) {
        do {
            vec3 light = lampIlluminance(lamp, s.position, toLamp);
            sum += light * directLight(s, lobes, toLamp);
            lamp = clusters[++range.x];
        } while (range.x < range.y);
    }
    return sum;
}
#endif
