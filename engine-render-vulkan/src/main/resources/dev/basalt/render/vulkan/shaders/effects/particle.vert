#include "effects/particle_inputs.glsl"

layout(set = 1, binding = 1, std430) readonly buffer Sprites { Sprite sprites[]; };

layout(location = 0) flat out vec4 color;
// The place in the square from 0 to 1, the distance ahead, and the frame with its fraction.
layout(location = 1) out vec4 place;

void main() {
    Sprite sprite = sprites[gl_VertexIndex / 6];
    int index = gl_VertexIndex % 6;
    vec2 corner = vec2(index & 1, index >= 2 && index <= 4);
    vec2 depths = unpackHalf2x16(sprite.depths);
    vec3 point = vec3(sprite.x, sprite.y, sprite.z)
        + vec3(unpackHalf2x16(sprite.right), depths.x) * (corner.x - 0.5)
        + vec3(unpackHalf2x16(sprite.up), depths.y) * (0.5 - corner.y);
    gl_Position = view.projection * vec4(point, 1.0);
    place = vec4(corner, -point.z, sprite.frame);
    color = vec4(unpackHalf2x16(sprite.redGreen), unpackHalf2x16(sprite.blueAlpha));
}
