#include "view.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec4 inColor;
layout(location = 0) out vec4 color;

void main() {
    gl_Position = view.viewProjection * vec4(inPosition, 1.0);
    // A little nearer, so that a line on a surface wins against it.
    gl_Position.z *= view.eye.w > 0.0 ? 1.002 : 1.000002;
    color = inColor;
}
