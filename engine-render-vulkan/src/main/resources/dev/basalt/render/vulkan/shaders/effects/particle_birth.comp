// Writes a run of new particles into their emitter's ring. ParticleBirths.java writes the block.
#include "effects/particle.glsl"

layout(local_size_x = 64) in;

layout(set = 0, binding = 0, std140) uniform Births {
    // The rows of the emitter's matrix at the first birth and at the last.
    mat3x4 from;
    mat3x4 to;
    vec3 extent;
    float kind;
    float minSpeed;
    float maxSpeed;
    float spreadCosine;
    float outwardSpeed;
    uint first;
    uint count;
    uint firstBorn;
    // From the first birth to the last, on the emitter's clock.
    uint span;
    uint mask;
    uint seed;
} births;
layout(set = 0, binding = 1, std430) writeonly buffer Ring { Particle particles[]; };

const int BOX = 0, SPHERE = 1, SHELL = 2, DISC = 3, RING = 4;

// Evenly spread over the directions within an angle of +Y.
vec3 inCone(float cosine, inout uint state) {
    float y = mix(cosine, 1.0, random(state));
    float turn = 6.2831853 * random(state);
    return vec3(vec2(cos(turn), sin(turn)) * sqrt(max(1.0 - y * y, 0.0)), y).xzy;
}

// It has no branch on the kind. Where a uniform decides half of a shader, Mesa 22's software driver compiles it again
// for every dispatch, and never frees the result.
vec3 inShape(inout uint state) {
    int kind = int(births.kind);
    float a = random(state), b = random(state), c = random(state);
    bool level = kind == DISC || kind == RING;
    float y = mix(2.0 * b - 1.0, 0.0, level);
    vec3 direction = vec3(vec2(cos(6.2831853 * a), sin(6.2831853 * a)) * sqrt(max(1.0 - y * y, 0.0)), y).xzy;
    float radius = pow(max(c, 1e-9), float(kind == SPHERE) / 3.0 + float(kind == DISC) / 2.0);
    return mix(direction * radius, 2.0 * vec3(a, b, c) - 1.0, bvec3(kind == BOX));
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i >= births.count) return;
    uint state = births.first + i;
    state = nextBits(state) ^ births.seed;
    float share = float(i) / float(max(births.count, 2u) - 1u);
    mat3x4 place = births.from + (births.to - births.from) * share;

    vec3 offset = inShape(state) * births.extent;
    vec3 velocity = inCone(births.spreadCosine, state) * mix(births.minSpeed, births.maxSpeed, random(state));
    velocity += offset * (births.outwardSpeed / max(length(offset), 1e-9));
    particles[(births.first + i) & births.mask] = Particle(
        vec4(offset, 1.0) * place,
        births.firstBorn + uint(share * float(births.span)),
        vec4(velocity, 0.0) * place,
        nextBits(state));
}
