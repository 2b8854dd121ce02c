// Layers are laid from the top down, so that one which is hidden or absent is never sampled.
struct Blend {
    vec3 color;
    float roughness;
    // The share of the ground that no layer so far covers.
    float bare;
    // In metres. The derivatives are taken once, since the layers are sampled inside branches.
    vec3 place, dx, dy;
    // How much a texture is laid along each axis.
    vec3 sides;
};

Blend beginBlend(Surface s) {
    vec3 place = vec3(s.uv.x, s.localPosition.y, s.uv.y);
    vec3 sides = max(abs(s.smoothNormal) - 0.45, 0.0);
    return Blend(vec3(0), 0.0, 1.0, place, dFdx(place), dFdy(place), sides / (sides.x + sides.y + sides.z));
}

// `look` is the texture's repeats in a metre, and the roughness.
void lay(inout Blend b, float cover, vec4 color, vec2 look) {
    float share = b.bare * cover;
    b.color += share * color.rgb;
    b.roughness += share * look.y;
    b.bare -= share;
}

void lay(inout Blend b, float cover, vec4 color, vec2 look, sampler2D picture) {
    if (b.bare * cover < 0.002) return;
    vec3 p = b.place * look.x, dx = b.dx * look.x, dy = b.dy * look.x, texel = vec3(0);
    if (b.sides.x > 0.0) texel += b.sides.x * textureGrad(picture, p.zy, dx.zy, dy.zy).rgb;
    if (b.sides.y > 0.0) texel += b.sides.y * textureGrad(picture, p.xz, dx.xz, dy.xz).rgb;
    if (b.sides.z > 0.0) texel += b.sides.z * textureGrad(picture, p.xy, dx.xy, dy.xy).rgb;
    lay(b, cover, vec4(color.rgb * texel, 1), look);
}
