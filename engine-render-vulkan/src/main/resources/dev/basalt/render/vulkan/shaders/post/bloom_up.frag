// Doubles a level with a tent filter, and blends it over the next larger one. The shares add up to 1, so no light is made.
layout(set = 1, binding = 1) uniform sampler2D source;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

// How much of each level's light comes from the wider ones.
const float SCATTER = 0.72;

void main() {
    vec2 uv = 0.5 * clip + 0.5;
    vec2 d = 0.6 / vec2(textureSize(source, 0));
    vec3 sum = textureLod(source, uv - d, 0.0).rgb + textureLod(source, uv + d, 0.0).rgb
        + textureLod(source, uv + vec2(d.x, -d.y), 0.0).rgb + textureLod(source, uv + vec2(-d.x, d.y), 0.0).rgb;
    outColor = vec4(0.25 * sum, SCATTER);
}
