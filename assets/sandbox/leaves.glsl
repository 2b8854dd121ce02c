// Leaves that glow when the sun is behind them, and whose colour drifts through the crown.
void surface(inout Surface s) {
    float drift = 0.5 + 0.5 * sin(1.3 * s.localPosition.x + 2.0 * sin(1.7 * s.localPosition.y + s.localPosition.z));
    s.baseColor *= mix(vec3(1.0), params.turning.rgb, drift);
    s.translucency = 0.4;
}
