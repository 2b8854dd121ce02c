layout(set = 0, binding = 0) uniform sampler2D image;

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 color;

layout(location = 0) out vec4 outColor;

// Overlay.PLAIN lies far below this.
const float PLAIN = -1000.0;

void main() {
    vec4 texel = texture(image, uv);
    outColor = uv.x < PLAIN ? color : color * texel;
}
