// Takes the place of the sandbox's own file: its puddles freeze, and snow lies on the stone between them.
void surface(inout Surface s) {
    float hollow = texture(hollows, s.position.xz * 0.055 + vec2(0.40, 0.10)).r + params.flood;
    float drift = texture(hollows, s.position.xz * 0.31).r;
    float ice = smoothstep(0.0, 0.035, hollow - 0.44 - 0.14 * s.alpha);
    float snow = smoothstep(0.25, 0.75, 1.35 - hollow - 0.55 * s.alpha + 0.5 * (drift - 0.5)) * (1.0 - ice);
    s.baseColor = mix(mix(s.baseColor, vec3(0.80, 0.84, 0.90), 0.25 + 0.75 * snow), vec3(0.22, 0.34, 0.44), 0.85 * ice);
    s.roughness = mix(mix(s.roughness, 0.85, snow), 0.08 + 0.16 * drift, ice);
    s.normal = mix(s.normal, s.smoothNormal, max(ice, 0.7 * snow));
}
