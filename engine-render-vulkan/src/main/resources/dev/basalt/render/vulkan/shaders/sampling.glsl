// For integrating over directions.
const float TURN = 6.2831853;

// The i-th of count points that fill the unit square evenly.
vec2 hammersley(uint i, uint count) {
    return vec2((float(i) + 0.5) / float(count), float(bitfieldReverse(i)) / 4294967296.0);
}

// A microfacet's normal about +Z, as likely as GGX's distribution times its z says.
vec3 ggxNormal(vec2 random, float alpha) {
    float cosine2 = (1.0 - random.x) / (1.0 + (alpha * alpha - 1.0) * random.x);
    float sine = sqrt(max(1.0 - cosine2, 0.0));
    return vec3(sine * cos(TURN * random.y), sine * sin(TURN * random.y), sqrt(cosine2));
}

// The direction of a texel of a cube; z is its face.
vec3 cubeDirection(uvec3 texel, int size) {
    vec2 p = (vec2(texel.xy) + 0.5) * (2.0 / float(size)) - 1.0;
    float side = (texel.z & 1u) == 0u ? 1.0 : -1.0;
    if (texel.z < 2u) return normalize(vec3(side, -p.y, -side * p.x));
    if (texel.z < 4u) return normalize(vec3(p.x, side, side * p.y));
    return normalize(vec3(side * p.x, -p.y, side));
}
