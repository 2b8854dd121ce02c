// The light of the clear sky above the horizon, as a table: across by the angle from the sun's bearing, and down by
// the height, both squared. Light that is scattered once is integrated; the rest is an estimate. Lengths are in km.
#include "sky_inputs.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(set = 1, binding = 2, rgba16f) uniform writeonly image2D table;

const float PI = 3.14159265;
const float PLANET = 6360.0, TOP = 6440.0, OZONE_SHELL = 6385.0;
const float GAS_HEIGHT = 8.0, HAZE_HEIGHT = 1.2;
// Daylight.java has the same air, summed straight up.
const vec3 GAS = vec3(5.8e-3, 13.5e-3, 33.1e-3);
const vec3 OZONE_DEPTH = vec3(0.0098, 0.028, 0.0013);
const float HAZE = 0.025;
const float SUN_ILLUMINANCE = 4.3;
const int STEPS = 24;

// The length of ground-level air that a ray to space is worth: Schueler's approximation of Chapman's function.
float airAbove(float radius, float cosine, float scaleHeight) {
    float x = radius / scaleHeight, ground = PLANET / scaleHeight;
    float c = sqrt(0.5 * PI * x);
    float upwards = c / ((c - 1.0) * abs(cosine) + 1.0) * exp(ground - x);
    if (cosine >= 0.0) return scaleHeight * upwards;
    float lowest = x * sqrt(1.0 - cosine * cosine);
    return scaleHeight * (2.0 * sqrt(0.5 * PI * lowest) * exp(min(ground - lowest, 30.0)) - upwards);
}

vec3 sunlightAt(float radius, float cosine) {
    float sine = radius / OZONE_SHELL * sqrt(max(1.0 - cosine * cosine, 0.0));
    return exp(-GAS * airAbove(radius, cosine, GAS_HEIGHT)
        - HAZE * sky.haze * airAbove(radius, cosine, HAZE_HEIGHT)
        - OZONE_DEPTH * inversesqrt(max(1.0 - sine * sine, 0.002)) * (2.0 - smoothstep(-0.06, 0.02, cosine)));
}

void main() {
    vec2 place = vec2(gl_GlobalInvocationID.xy) / vec2(imageSize(table) - 1);
    float bearing = PI * place.x * place.x, height = place.y * place.y;
    float level = sqrt(1.0 - height * height);
    vec3 direction = vec3(level * cos(bearing), height, level * sin(bearing));
    vec3 toSun = vec3(length(sky.toSun.xz), sky.toSun.y, 0.0);

    float cosine = dot(direction, toSun);
    float gasPhase = 3.0 / (16.0 * PI) * (1.0 + cosine * cosine);
    const float FORWARD = 0.78;
    float hazePhase = (1.0 - FORWARD * FORWARD) / (4.0 * PI * pow(1.0 + FORWARD * FORWARD - 2.0 * FORWARD * cosine, 1.5));

    float start = PLANET + 0.2;
    float span = sqrt(start * start * (height * height - 1.0) + TOP * TOP) - start * height;
    vec3 light = vec3(0.0), left = vec3(1.0);
    for (int i = 0; i < STEPS; i++) {
        // Steps grow with the distance, as the air thins.
        float from = span * pow(float(i) / float(STEPS), 2.5), to = span * pow(float(i + 1) / float(STEPS), 2.5);
        vec3 point = vec3(0.0, start, 0.0) + direction * (0.5 * (from + to));
        float radius = length(point), sunHeight = dot(point, toSun) / radius;
        vec3 gas = GAS * exp((PLANET - radius) / GAS_HEIGHT);
        float haze = HAZE * sky.haze * exp((PLANET - radius) / HAZE_HEIGHT);
        vec3 once = sunlightAt(radius, sunHeight) * (gas * gasPhase + 0.6 * haze * hazePhase);
        // Light that has been scattered before comes from the bright air overhead, and is bluer.
        vec3 again = sunlightAt(radius + 14.0, sunHeight) * vec3(0.018, 0.028, 0.046) * (0.35 + max(sunHeight, 0.0));
        vec3 passes = exp(-(gas + haze) * (to - from));
        light += left * (once + again * (gas + haze)) * (1.0 - passes) / (gas + haze);
        left *= passes;
    }
    // Eyes adapt as the light fails, and a picture with one exposure must do so for them.
    float adaptation = 1.35 + 1.3 * (1.0 - smoothstep(0.0, 0.35, toSun.y))
        + 8.5 * (1.0 - smoothstep(-0.15, 0.02, toSun.y));
    vec3 night = mix(vec3(0.010, 0.015, 0.028), vec3(0.003, 0.006, 0.016), sqrt(height));
    // The blue hour is nearly all light that has been scattered many times, which the estimate above lacks.
    float twilight = smoothstep(-0.25, 0.0, toSun.y) * (1.0 - smoothstep(0.0, 0.25, toSun.y));
    vec3 blue = vec3(0.022, 0.062, 0.115) * twilight;
    imageStore(table, ivec2(gl_GlobalInvocationID.xy), vec4(light * SUN_ILLUMINANCE * adaptation + blue + night, 1.0));
}
