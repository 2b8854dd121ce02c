// The rectangle of the picture that holds a decal's box. Unlike the box's faces, it works with the camera inside.
#include "effects/decal_inputs.glsl"

layout(location = 0) flat out mat3x4 toBox;
layout(location = 3) flat out vec4 tint;
layout(location = 4) flat out float paint;

void main() {
    Decal decal = decals[gl_VertexIndex / 6];
    vec2 least = vec2(1.0), most = vec2(-1.0);
    for (int i = 0; i < 8; i++) {
        vec4 corner = vec4(vec3(i & 1, i >> 1 & 1, i >> 2) - 0.5, 1.0);
        vec4 clip = view.viewProjection * vec4(corner * decal.toWorld, 1.0);
        bool behind = clip.w < 1e-4;
        least = behind ? vec2(-1.0) : min(least, clip.xy / clip.w);
        most = behind ? vec2(1.0) : max(most, clip.xy / clip.w);
    }
    int corner = gl_VertexIndex % 6;
    bvec2 far = bvec2(corner & 1, corner >= 2 && corner <= 4);
    gl_Position = vec4(clamp(mix(least, most, far), -1.0, 1.0), 0.0, 1.0);
    toBox = decal.toBox;
    tint = decal.tint;
    paint = decal.paint.x;
}
