#include "environment.glsl"

// The light that the air adds along a ray from the camera, and in alpha the share that is left of what lies beyond.
vec4 fogAlong(vec3 direction, float metres) {
#ifdef FOG
    float span = max(metres - lighting.fogStart, 0.0);
    float first = (lighting.fogBase - view.position.y - direction.y * lighting.fogStart) * lighting.fogThinning;
    float rise = direction.y * span * lighting.fogThinning;
    // The mean density, counted from the ray's lower end so that nothing overflows on the way.
    float mean = abs(rise) > 1e-3 ? (1.0 - exp(-abs(rise))) / abs(rise) : 1.0;
    float left = exp(-lighting.fogDensity * span * mean * exp(min(first + max(-rise, 0.0), 40.0)));
#ifdef SKY_MAP
    vec3 behind = skyRadiance(vec3(direction.x, max(direction.y, 0.06), direction.z), 0.2);
#else
    vec3 behind = lighting.horizon.rgb;
#endif
    return vec4(lighting.fogColor * mix(vec3(1.0), behind, lighting.fogSkyLit) * (1.0 - left), left);
#else
    return vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

vec4 fogTowards(vec3 position) {
    vec3 ray = position - view.position.xyz;
    return fogAlong(unit(ray), length(ray));
}

vec3 applyFog(vec3 color, vec3 position) {
    vec4 fog = fogTowards(position);
    return color * fog.a + fog.rgb;
}
