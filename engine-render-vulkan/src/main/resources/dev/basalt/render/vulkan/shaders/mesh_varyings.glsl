// Passed from mesh.vert to the fragment shaders. Each variant carries only what it reads: a software driver pays for
// every float. SurfaceRecipe.java defines the macros.
#ifdef TINT
layout(location = 0) flat VARYING vec4 tint;
#endif
#ifdef WORLD_POSITION
layout(location = 1) VARYING vec3 worldPosition;
#endif
#ifdef LIT
layout(location = 2) VARYING vec3 worldNormal;
#endif
#ifdef TANGENTS
layout(location = 3) VARYING vec4 worldTangent;
#endif
#ifdef COLORS
layout(location = 4) VARYING vec4 vertexColor;
#endif
#ifdef MOTION
// The x, y and w of clip space, without jitter.
layout(location = 5) VARYING vec3 clipNow;
layout(location = 6) VARYING vec3 clipBefore;
#endif
#ifdef VOLUME
// The mean of the instance's three scales, by which its thickness grows.
layout(location = 7) flat VARYING float instanceScale;
#endif
#ifdef GAME_SURFACE
layout(location = 8) VARYING vec3 localPosition;
#endif
#ifdef UV_SETS
layout(location = 9) VARYING vec2 uvs[UV_SETS];
#endif
