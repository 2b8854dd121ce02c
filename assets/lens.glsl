// Raindrops on the lens, towards the edges of the picture. Each cell of a grid may hold one, which lands and dries.
vec3 chance(vec2 cell, float turn) {
    uvec3 bits = uvec3(ivec3(cell, turn)) * uvec3(1597334673u, 3812015801u, 2798796415u);
    return vec3((bits.x ^ bits.y ^ bits.z) * uvec3(1597334673u, 3812015801u, 2798796415u) >> 8u) / 16777216.0;
}

vec4 effect(vec2 uv) {
    vec2 cells = 9.0 * vec2(view.outputSize.x / view.outputSize.y, 1.0);
    vec2 cell = floor(uv * cells);
    float clock = 0.2 * view.time + 7.0 * chance(cell, -1.0).x;
    vec3 drop = chance(cell, floor(clock));
    float edge = smoothstep(0.35, 0.7, distance((cell + 0.5) / cells, vec2(0.5)));
    float radius = 0.24 * (1.0 - fract(clock)) * step(drop.z, 0.6 * edge * params.wet);
    vec2 offset = fract(uv * cells) - (0.25 + 0.5 * drop.xy);
    // A drop is a small lens, which shows what is around it upside down.
    float inside = 1.0 - smoothstep(0.75 * radius, radius + 1e-4, length(offset));
    return mix(texture(scene, uv), texture(scene, uv - 5.0 * offset / cells), 0.8 * inside);
}
