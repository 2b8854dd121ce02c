// A line around a mask. Filtered taps on a circle give it soft edges.
layout(set = 0, binding = 0) uniform sampler2D mask;

layout(push_constant) uniform Line {
    vec3 color;
    float width;
} line;

layout(location = 0) out vec4 outColor;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(mask, 0));
    vec2 here = gl_FragCoord.xy * texel;
    float near = 0.0;
    for (int i = 0; i < 8; i++) {
        float angle = (float(i) + 0.5) * 0.7853982;
        near += textureLod(mask, here + line.width * texel * vec2(cos(angle), sin(angle)), 0.0).r;
    }
    outColor = vec4(line.color, min(1.0, 0.6 * near) * (1.0 - textureLod(mask, here, 0.0).r));
}
