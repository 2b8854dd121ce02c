// Sways what hangs from the top edge of its texture: the leaves of a tree, or a banner.
vec3 displace(Vertex v) {
    float phase = 1.9 * v.time + 1.3 * v.position.x + 0.8 * v.position.z - 2.2 * v.position.y;
    return params.sway * v.uv.y * vec3(0.4 * sin(0.7 * phase), 0.0, sin(phase) + 0.35 * sin(2.3 * phase));
}
