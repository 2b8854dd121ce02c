// Brings a game's displace function into mesh.vert.
#include "game_inputs.glsl"

struct Vertex {
    // In the world, and in the mesh's own space.
    vec3 position;
    vec3 localPosition;
    // In the world; zero if the mesh has none.
    vec3 normal;
    // Where the entity is.
    vec3 origin;
    vec2 uv;
    vec4 color;
    // Use this and not view.time: for motion vectors, the function is also called with the last frame's.
    float time;
};

#include GAME_VERTEX
