// All that is stored of a particle is its birth. The rest follows from its age in closed form, whatever the frame rate.
struct Particle {
    vec3 position;
    // On its emitter's clock, which wraps around.
    uint born;
    // Through the air.
    vec3 velocity;
    uint seed;
};

const float CLOCK_RATE = 65536.0;

// O'Neill's permuted congruential generator.
uint nextBits(inout uint state) {
    state = state * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// From 0 to 1.
float random(inout uint state) {
    return float(nextBits(state) >> 8u) / 16777216.0;
}

vec3 random3(inout uint state) {
    uint bits = nextBits(state);
    return vec3(bits & 1023u, bits >> 10u & 1023u, bits >> 20u & 1023u) / 1023.0;
}
