#include "view.glsl"
#include "lighting_inputs.glsl"

// The light that the air adds between the camera and a point, and in alpha the share of the point's that is left.
vec4 fogTowards(vec3 position) {
#ifdef FOG
    float left = exp(-lighting.fogDensity * max(distance(position, view.position.xyz) - lighting.fogStart, 0.0));
    return vec4(lighting.fogColor.rgb * (1.0 - left), left);
#else
    return vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

vec3 applyFog(vec3 color, vec3 position) {
    vec4 fog = fogTowards(position);
    return color * fog.a + fog.rgb;
}
