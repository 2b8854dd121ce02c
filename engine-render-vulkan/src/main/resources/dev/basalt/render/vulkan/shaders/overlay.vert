layout(push_constant) uniform Screen {
    vec2 size;
} screen;

layout(location = 0) in vec2 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec4 inColor;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;

void main() {
    gl_Position = vec4(2.0 * inPosition / screen.size - 1.0, 0.0, 1.0);
    uv = inUv;
    vec3 curved = pow((inColor.rgb + 0.055) / 1.055, vec3(2.4));
    color = vec4(mix(inColor.rgb / 12.92, curved, step(0.04045, inColor.rgb)), inColor.a);
}
