// What a game's pass may use beside view.glsl. GamePass.java generates the declarations of its parameters and samplers.
#include "view.glsl"
#include PASS_INPUTS

// The metres ahead of the camera for a value of the depth image.
float distanceAhead(float value) {
    vec4 point = view.inverseProjection * vec4(0.0, 0.0, value, 1.0);
    return -point.z / max(point.w, 1e-9);
}
