#include "view.glsl"
#define VARYING out
#include "mesh_varyings.glsl"

layout(push_constant) uniform Batch {
    // -1 where the instances are mirrored, else 1.
    float handedness;
    // In vectors: the size of an instance, and where in it the last frame's matrix is.
    uint stride;
    uint previous;
    // Added to an instance's number to tell the moving from the resting.
    uint mark;
} batch;

// Instances.java has the layout. A software driver fetches texels much faster than it reads a storage buffer.
layout(set = 1, binding = 0) uniform usamplerBuffer instances;
#define ROW(at) uintBitsToFloat(texelFetch(instances, int(at)))

layout(location = 0) in uint inInstance;
#ifdef DEFORMED
layout(location = 1) in vec3 inPreviousPosition;
#else
#define inPreviousPosition inPosition
#endif
layout(location = 4) in vec3 inPosition;
#ifdef LIT
layout(location = 5) in vec3 inNormal;
#endif
#ifdef TANGENTS
layout(location = 6) in vec4 inTangent;
#endif
#ifdef COLORS
layout(location = 7) in vec4 inColor;
#endif
#ifdef UV_SETS
layout(location = 8) in vec2 inUvs[UV_SETS];
#endif

#ifdef GAME_VERTEX
#include "game_vertex.glsl"

vec3 displacement(vec3 local, mat3x4 rows, float time) {
    vec3 origin = vec3(rows[0].w, rows[1].w, rows[2].w);
    Vertex v = Vertex(vec4(local, 1.0) * rows, local, vec3(0.0), origin, vec2(0.0), vec4(1.0), time);
#ifdef LIT
    v.normal = unit(vec4(inNormal, 0.0) * rows);
#endif
#ifdef UV_SETS
    v.uv = inUvs[0];
#endif
#ifdef COLORS
    v.color = inColor;
#endif
    return displace(v);
}
#endif

#ifdef PICK
layout(location = 6) flat out uint instance;
#endif

// The opaque pass tests for the very depth that the prepass wrote.
invariant gl_Position;

void main() {
    uint at = inInstance * batch.stride;
    vec4 row0 = ROW(at), row1 = ROW(at + 1), row2 = ROW(at + 2);
    vec3 position = vec4(inPosition, 1.0) * mat3x4(row0, row1, row2);
#ifdef GAME_VERTEX
    position += displacement(inPosition, mat3x4(row0, row1, row2), view.time);
#endif
    gl_Position = view.viewProjection * vec4(position, 1.0);
#ifdef TINT
    uvec2 halves = texelFetch(instances, int(at + 3)).xy;
    tint = vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y));
#endif
#ifdef WORLD_POSITION
    worldPosition = position;
#endif
#ifdef GAME_SURFACE
    localPosition = inPosition;
#endif
#ifdef MOTION
    clipNow = (view.steadyViewProjection * vec4(position, 1.0)).xyw;
    at += batch.previous;
    mat3x4 rowsBefore = mat3x4(ROW(at), ROW(at + 1), ROW(at + 2));
    vec3 before = vec4(inPreviousPosition, 1.0) * rowsBefore;
#ifdef GAME_VERTEX
    before += displacement(inPreviousPosition, rowsBefore, view.time - view.dt);
#endif
    clipBefore = (view.previousViewProjection * vec4(before, 1.0)).xyw;
#endif
#ifdef VOLUME
    mat3 axes = transpose(mat3(row0.xyz, row1.xyz, row2.xyz));
    instanceScale = (length(axes[0]) + length(axes[1]) + length(axes[2])) / 3.0;
#endif
#ifdef LIT
    // The cofactor matrix is the inverse transpose times the determinant, whose sign is taken out again.
    mat3 cofactorRows = mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz));
    vec3 normal = inNormal * cofactorRows;
    worldNormal = normal * (batch.handedness * inversesqrt(max(dot(normal, normal), 1e-36)));
#endif
#ifdef TANGENTS
    worldTangent = vec4(inTangent.xyz * mat3(row0.xyz, row1.xyz, row2.xyz), inTangent.w * batch.handedness);
#endif
#ifdef COLORS
    vertexColor = inColor;
#endif
#ifdef UV_SETS
    uvs = inUvs;
#endif
#ifdef PICK
    instance = inInstance | batch.mark;
#endif
#ifdef POINTS
    gl_PointSize = view.pointSize;
#endif
}
