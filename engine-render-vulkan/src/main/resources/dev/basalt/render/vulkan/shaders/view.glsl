// What every shader may know of the view. View.java writes this block. Depth is reversed, and +Y is down in clip space.
layout(set = 0, binding = 0, std140) uniform View {
    // With this frame's jitter, as are the inverse and the two projections below.
    mat4 viewProjection;
    // This frame's and the last one's, without jitter.
    mat4 steadyViewProjection;
    mat4 previousViewProjection;
    mat4 inverseViewProjection;
    mat4 worldToView;
    mat4 projection;
    mat4 inverseProjection;
    vec4 position;
    // The camera's position with w = 1; for an orthographic camera, the direction towards it with w = 0.
    vec4 eye;
    // The sky's direction at the centre of the picture, and its change from there to the right and bottom edges.
    vec4 skyCentre;
    vec4 skyRight;
    vec4 skyDown;
    vec2 renderSize;
    vec2 outputSize;
    // How far the picture is shifted this frame, in texture coordinates.
    vec2 jitter;
    // In seconds. The time starts again every hour.
    float time;
    float dt;
    float near;
    float far;
    float pointSize;
    float mipBias;
    // Counts from 0 to 63 where frames are accumulated, for noise to vary by; else 0.
    float noiseFrame;
    // 1 if this frame has nothing to do with the last.
    float cut;
} view;

const float PI = 3.14159265;
// The largest half float: an infinity would spread through multisampling and tone mapping.
const float BRIGHTEST = 65504.0;

// Normalises, and leaves a zero vector as it is.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

vec3 towardsEye(vec3 position) {
    return unit(view.eye.xyz - position * view.eye.w);
}

// The point that lies at texture coordinates and a depth from the depth image.
vec3 worldAt(vec2 uv, float depth) {
    vec4 point = view.inverseViewProjection * vec4(2.0 * uv - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

// From 0 to 1, evenly spread over any few neighbouring pixels and frames: Jimenez's interleaved gradient noise.
float pixelNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel + 5.588238 * view.noiseFrame, vec2(0.06711056, 0.00583715))));
}
