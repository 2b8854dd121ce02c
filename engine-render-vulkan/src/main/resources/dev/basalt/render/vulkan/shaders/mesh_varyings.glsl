// Passed from mesh.vert to mesh.frag. Each variant carries only what it reads: a software driver pays for every float.
layout(location = 0) flat VARYING vec4 tint;
#if defined(LIT) || defined(FOG)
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
#ifdef UV_SETS
layout(location = 5) VARYING vec2 uvs[UV_SETS];
#endif
