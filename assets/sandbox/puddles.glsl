// Rain water that stands in the hollows and the joints of paving. The base colour's alpha is the stone's height.
void surface(inout Surface s) {
    float hollow = texture(hollows, s.position.xz * 0.055 + vec2(0.40, 0.10)).r + params.flood;
    float damp = smoothstep(0.40, 0.52, hollow);
    float water = smoothstep(0.0, 0.035, hollow - 0.44 - 0.14 * s.alpha);
    s.baseColor *= mix(1.0, 0.55, damp) * mix(1.0, 0.6, water);
    s.roughness = mix(s.roughness * mix(1.0, 0.5, damp), 0.03, water);
    s.normal = mix(s.normal, s.smoothNormal, water);
    // A little more than water's true reflectance, to stand for the film on the stone under it.
    s.ior = mix(s.ior, 1.8, water);
}
