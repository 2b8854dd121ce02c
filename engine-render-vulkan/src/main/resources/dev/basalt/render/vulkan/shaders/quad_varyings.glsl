// In texels from the rectangle's top left.
layout(location = 0) VARYING vec2 texel;
// The rectangle's place and size in the texture.
layout(location = 1) flat VARYING vec4 rectangle;
layout(location = 2) flat VARYING vec4 tint;
layout(location = 3) flat VARYING uint flags;
#ifdef SHADOW
// Darkness, and softness in texels.
layout(location = 4) flat VARYING vec2 shadow;
#endif
#ifdef LIT
layout(location = 4) VARYING vec3 position;
// Brightness, glow and translucency.
layout(location = 5) flat VARYING vec3 response;
// The image's right and up, and the normal on the side of the eye.
layout(location = 6) flat VARYING mat3 axes;
#endif

const uint SMOOTH = 1u, RECEIVES_SHADOWS = 2u, HAS_NORMALS = 4u;
