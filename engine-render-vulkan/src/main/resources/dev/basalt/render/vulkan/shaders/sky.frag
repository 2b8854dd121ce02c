#include "view.glsl"
#include "lighting_inputs.glsl"

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

// 1 - cos of the disc's angular radius, which is drawn larger than life.
const float DISC = 1.5e-4;

void main() {
    vec3 direction = normalize(view.skyCentre.xyz + clip.x * view.skyRight.xyz + clip.y * view.skyDown.xyz);
    // Powers of the closeness to the horizon: haze reaches high above it, and only a little below.
    // The height is rounded off at 0, where a crease would show as a line.
    float near = 1.0 - 1.05 * direction.y * direction.y / (abs(direction.y) + 0.05);
    float near4 = near * near * near * near;
    vec3 color = direction.y >= 0.0
        ? mix(lighting.zenith.rgb, lighting.horizon.rgb, near4 * near)
        : mix(lighting.ground.rgb, lighting.horizon.rgb, near4 * near4);

    float offSun = max(1.0 - dot(direction, lighting.toSun.xyz), 0.0);
    float glow = 0.12 / (1.0 + 400.0 * offSun) + 4.0 * (1.0 - smoothstep(0.7 * DISC, DISC, offSun));
    outColor = vec4(color + lighting.sunlight.rgb * glow * smoothstep(-0.02, 0.02, direction.y), 1.0);
}
