// What passes that read the depth image share. View space looks down -Z, and "ahead" is the distance along that.
#include "view.glsl"

// Where the sky counts as being. It fits a half float.
const float FARTHEST = 60000.0;

float aheadOf(float depth) {
    mat4 inverse = view.inverseProjection;
    float w = max(inverse[2][3] * depth + inverse[3][3], 1e-9);
    return min(-(inverse[2][2] * depth + inverse[3][2]) / w, FARTHEST);
}

// Clip space's w: the distance for a perspective camera, and 1 for an orthographic one.
float clipW(float ahead) {
    return view.projection[3][3] - view.projection[2][3] * ahead;
}

vec3 viewAt(vec2 uv, float ahead) {
    mat4 p = view.projection;
    vec2 xy = (2.0 * uv - 1.0) * clipW(ahead) + p[2].xy * ahead - p[3].xy;
    return vec3(xy / vec2(p[0][0], p[1][1]), -ahead);
}

vec3 viewToWorld(vec3 point) {
    return view.position.xyz + point * mat3(view.worldToView);
}

// The unit direction from a point in view space to the eye.
vec3 viewToEye(vec3 point) {
    return view.eye.w == 0.0 ? vec3(0.0, 0.0, 1.0) : unit(-point);
}

// The height of a rendered pixel, in metres.
float pixelMetres(float ahead) {
    return 2.0 * clipW(ahead) / (abs(view.projection[1][1]) * view.renderSize.y);
}

// How far the camera's motion has moved a point, or with w = 0 a direction, in texture coordinates.
vec2 cameraMotion(vec4 point) {
    vec4 now = view.steadyViewProjection * point;
    vec4 before = view.previousViewProjection * point;
    // What was behind the camera was nowhere in the picture.
    return min(now.w, before.w) > 1e-6 ? 0.5 * (now.xy / now.w - before.xy / before.w) : vec2(2.0);
}

bool inPicture(vec2 uv) {
    return uv == clamp(uv, 0.0, 1.0);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

// Maps light into 0 to 1 and back, so that one very bright sample cannot outweigh its neighbours in a filter.
vec3 compress(vec3 color) {
    return color / (1.0 + max(color.r, max(color.g, color.b)));
}

vec3 expand(vec3 color) {
    return color / max(1.0 - max(color.r, max(color.g, color.b)), 1.0 / BRIGHTEST);
}

// One bad pixel would otherwise spread through history and bloom.
vec3 finiteLight(vec3 color) {
    return any(isnan(color)) ? vec3(0.0) : clamp(color, 0.0, BRIGHTEST);
}
