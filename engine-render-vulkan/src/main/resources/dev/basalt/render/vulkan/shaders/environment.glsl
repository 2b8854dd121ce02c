// The light that arrives from all around.
#include "view.glsl"
#include "lighting_inputs.glsl"

#if defined(SKY_MAP) || defined(PROBES)
// Smooth surfaces get more of the mips than rough ones. environment_filter.comp inverts this.
vec3 filteredMap(float cube, vec3 direction, float roughness) {
    float blur = max(roughness - 0.05, 0.0) / 0.95;
    float level = float(textureQueryLevels(environmentMaps) - 1) * blur * (2.0 - blur);
    return textureLod(environmentMaps, vec4(direction, cube), level).rgb;
}
#endif

// What a surface of some roughness mirrors of the sky.
vec3 skyRadiance(vec3 direction, float roughness) {
#ifdef SKY_MAP
    return filteredMap(0.0, direction, roughness);
#else
    // A real sky is brightest low down; without that, polished metal looks like paint.
    float low = 1.0 - abs(direction.y);
    float haze = 1.0 + 2.5 * (1.0 - roughness) * low * low;
    float above = clamp(0.5 + 0.5 * direction.y / max(roughness, 0.045), 0.0, 1.0) * haze;
    return max(mix(lighting.ambientBelow.rgb, lighting.ambientAbove.rgb, above), 0.0);
#endif
}

#ifdef PROBES
// Lays the probes that reach a point over the sky's light. PROBES is the most that there may be.
vec3 withProbes(vec3 sky, vec3 position, vec3 direction, float roughness) {
    vec3 sum = vec3(0.0);
    float left = 1.0;
    for (int i = 0; i < PROBES; i++) {
        Probe probe = lighting.probes[i];
        mat3x4 toBox = mat3x4(probe.toBox[0], probe.toBox[1], probe.toBox[2]);
        vec3 inBox = vec4(position, 1.0) * toBox;
        float weight = left * smoothstep(0.0, 1.0, 1.0 - length(max(abs(inBox) - 1.0, 0.0) * probe.fade.xyz));
        if (weight <= 0.0 || float(i) >= lighting.probeCount) continue;
        // Where the ray leaves the box is where the probe saw what the ray hits. A wide lobe hits no one place.
        vec3 along = vec4(direction, 0.0) * toBox;
        vec3 exits = (1.0 - inBox * sign(along)) / max(abs(along), 1e-9);
        vec3 hit = position + direction * max(min(exits.x, min(exits.y, exits.z)), 0.0);
        vec3 seen = mix(unit(hit - probe.centre.xyz), direction, roughness * roughness);
        sum += weight * filteredMap(probe.centre.w, seen, roughness);
        left -= weight;
    }
    return sum + left * sky;
}
#endif

// What a surface of some roughness mirrors from a direction.
vec3 environmentRadiance(vec3 position, vec3 direction, float roughness) {
    vec3 light = skyRadiance(direction, roughness);
#ifdef PROBES
    light = withProbes(light, position, direction, roughness);
#endif
    return light;
}

// What a white matt surface sends back. The roughest lobe about the normal is exactly a cosine.
vec3 ambientIrradiance(vec3 position, vec3 normal) {
    return environmentRadiance(position, normal, 1.0);
}
