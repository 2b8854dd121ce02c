// Autumn forest low on a mountain, rock where it is high or steep, and snow near the top.
void surface(inout Surface s) {
    vec3 p = s.position;
    float patches = sin(0.09 * p.x + 3.0 * sin(0.051 * p.z + 0.2 * p.y)) * sin(0.37 * p.y + 2.0 * sin(0.043 * p.x));
    float steep = 1.0 - s.smoothNormal.y;
    vec3 forest = mix(vec3(0.03, 0.05, 0.025), vec3(0.065, 0.06, 0.025), smoothstep(-0.2, 0.9, patches));
    vec3 ground = mix(forest, vec3(0.14, 0.125, 0.115), smoothstep(50.0, 110.0, p.y + 150.0 * steep));
    s.baseColor = mix(ground, vec3(0.7), smoothstep(100.0, 112.0, p.y - 90.0 * steep + 7.0 * patches));
}
