// What every shader may know of the view. ViewUniforms.java writes this block.
layout(set = 0, binding = 0, std140) uniform View {
    mat4 viewProjection;
    vec4 position;
    // The camera's position with w = 1; for an orthographic camera, the direction towards it with w = 0.
    vec4 eye;
    // The sky's direction at the centre of the picture, and its change from there to the right and bottom edges.
    vec4 skyCentre;
    vec4 skyRight;
    vec4 skyDown;
    vec4 toSun;
    vec4 sunlight;
    vec4 ambientAbove;
    vec4 ambientBelow;
    vec4 zenith;
    vec4 horizon;
    vec4 ground;
    vec4 fogColor;
    float fogStart;
    float fogDensity;
    float pointSize;
} view;
