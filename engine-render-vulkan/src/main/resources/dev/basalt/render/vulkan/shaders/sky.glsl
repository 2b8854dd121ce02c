// The sky's light from a direction.
#include "sky_inputs.glsl"

// 1 - cos of the sun's angular radius, which is drawn larger than life.
const float DISC = 1.0e-4;

float disc(vec3 direction, vec3 centre) {
    return 1.0 - smoothstep(0.7 * DISC, DISC, 1.0 - dot(direction, centre));
}

#ifdef GRADIENT
vec3 skyColor(vec3 direction, bool pointsOfLight) {
    // Powers of the closeness to the horizon: haze reaches high above it, and only a little below.
    // The height is rounded off at 0, where a crease would show as a line.
    float near = 1.0 - 1.05 * direction.y * direction.y / (abs(direction.y) + 0.05);
    float near4 = near * near * near * near;
    vec3 color = direction.y >= 0.0
        ? mix(sky.zenith, sky.horizon, near4 * near)
        : mix(sky.ground, sky.horizon, near4 * near4);
    float glow = 0.12 / (1.0 + 400.0 * max(1.0 - dot(direction, sky.toSun), 0.0)) + 4.0 * disc(direction, sky.toSun);
    return color + sky.light * glow * smoothstep(-0.02, 0.02, direction.y);
}
#endif

#ifdef PANORAMA
// How many texels of the image one of the target's covers, as a power of two.
float panoramaLevel = 0.0;

vec3 skyColor(vec3 direction, bool pointsOfLight) {
    float longitude = (atan(direction.x, -direction.z) + sky.rotation) / 6.2831853;
    vec2 uv = vec2(0.5 + longitude, acos(clamp(direction.y, -1.0, 1.0)) / 3.14159265);
    return textureLod(skyImage, uv, panoramaLevel).rgb * sky.intensity;
}
#endif

#ifdef ATMOSPHERE
vec3 clearSky(vec3 direction) {
    vec2 level = direction.xz * inversesqrt(max(dot(direction.xz, direction.xz), 1e-12));
    vec2 sunward = sky.toSun.xz * inversesqrt(max(dot(sky.toSun.xz, sky.toSun.xz), 1e-12));
    vec2 place = sqrt(vec2(acos(clamp(dot(level, sunward), -1.0, 1.0)) / 3.14159265, max(direction.y, 0.0)));
    vec2 size = vec2(textureSize(skyImage, 0));
    return textureLod(skyImage, (place * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

float scramble(uvec2 cell) {
    uint bits = cell.x * 0x9e3779b1u ^ cell.y * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return float((bits ^ bits >> 13) * 0x297a2d39u >> 8) / 16777216.0;
}

float valueNoise(vec2 point) {
    uvec2 cell = uvec2(ivec2(floor(point)));
    vec2 t = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(scramble(cell), scramble(cell + uvec2(1, 0)), t.x),
        mix(scramble(cell + uvec2(0, 1)), scramble(cell + uvec2(1, 1)), t.x),
        t.y);
}

float billows(vec2 point, int octaves) {
    float sum = 0.0, weight = 0.5;
    for (int i = 0; i < octaves; i++) {
        sum += weight * (valueNoise(point) - 0.5);
        point = mat2(1.7, 1.3, -1.3, 1.7) * point + 5.2;
        weight *= 0.52;
    }
    return sum + 0.5;
}

// One curved layer of cloud: its light, and in alpha how much it hides.
vec4 cloudLayer(vec3 direction, vec3 overhead, vec3 behind) {
    // The drift is a loop of an hour, as time is.
    float phase = sky.time * (6.2831853 / 3600.0);
    vec2 point = 1.5 * direction.xz / (max(direction.y, 0.0) + 0.14) + 5.0 * vec2(sin(phase), cos(phase));
    float threshold = mix(0.72, 0.12, sky.clouds);
    float depth = billows(point, 5) - threshold;
    // Where the cloud is thinner towards the light than here, this is its lit side.
    float shading = billows(point + 0.25 * sky.toLight.xz, 2) - threshold;
    float lit = exp(-5.0 * max(0.6 * shading + 0.4 * depth, 0.0));
    float lining = 0.5 / (1.0 + 30.0 * (1.0 - dot(direction, sky.toLight)));
    vec3 fill = mix(overhead, vec3(dot(overhead, vec3(0.3, 0.5, 0.2))), 0.65) * (1.7 + 1.5 * sky.clouds * lit);
    vec3 light = mix(fill + sky.light * (lit * (0.23 + lining)), behind, exp(-9.0 * direction.y));
    return vec4(light, smoothstep(0.0, 0.2, depth) * smoothstep(0.0, 0.04, direction.y) * min(20.0 * sky.clouds, 1.0));
}

float stars(vec3 direction) {
    vec3 point = direction * 160.0;
    ivec3 cell = ivec3(floor(point));
    float chance = scramble(uvec2(cell.x + 1024 * cell.y, cell.z));
    float brightness = max(chance - 0.975, 0.0) / 0.025;
    return (0.08 + brightness * brightness * brightness) * step(0.975, chance)
        * (1.0 - smoothstep(0.05, 0.3, length(fract(point) - 0.5)));
}

// The sun, the moon and the stars are left out of what lights the scene, since the sun is a light of its own.
vec3 skyColor(vec3 direction, bool pointsOfLight) {
    vec3 overhead = clearSky(vec3(0.0, 0.45, 0.0));
    vec3 clear = clearSky(direction);
    // Under a full cover even the horizon is grey.
    clear = mix(clear, vec3(dot(overhead, vec3(0.6, 1.0, 0.4))), sky.clouds * sky.clouds * sky.clouds);
    vec3 color = clear;
    if (pointsOfLight) {
        float dark = 1.0 - smoothstep(-0.2, -0.05, sky.toSun.y);
        color += sky.light * (disc(direction, sky.toLight) * mix(24.0, 8.0, dark));
        color += dark * stars(direction) * smoothstep(0.0, 0.2, direction.y);
    }
    vec4 cloud = cloudLayer(vec3(direction.x, max(direction.y, 0.0), direction.z), overhead, clear);
    color = mix(color, cloud.rgb, cloud.a);
    vec3 land = sky.ground * (sky.light * (max(sky.toLight.y, 0.0) / 3.14159265) + overhead);
    return direction.y >= 0.0 ? color : mix(land, clear, exp(14.0 * direction.y));
}
#endif
