// Moves each particle of an emitter from its birth to now, turns it to the camera, lights it, and writes its sprite.
// Twenty taps of a soft shadow are wasted on a speck.
#undef SOFT_SHADOWS
#include "effects/particle.glsl"
#include "effects/particle_inputs.glsl"
#include "environment.glsl"
#include "shadows.glsl"
#include "fog.glsl"
#include "lamps.glsl"

layout(local_size_x = 64) in;

layout(set = 1, binding = 1, std430) writeonly buffer Sprites { Sprite sprites[]; };
layout(set = 1, binding = 2, std430) readonly buffer Ring { Particle particles[]; };
// A VkDrawIndirectCommand for each emitter, whose count of vertices starts at 0 if the sprites are packed.
layout(set = 1, binding = 3, std430) buffer Draws { uint draws[]; };

// The least share of its pixels that a speck of rain or snow is drawn to cover.
const float FAINTEST = 0.2;

float progress(float from, float to, float life) {
    return to > from ? clamp((life - from) / (to - from), 0.0, 1.0) : step(to, life);
}

float sizeAt(float life) {
    float size = effect.keys[0].y;
    for (int i = 1; i < effect.sizeKeys; i++) {
        size = mix(size, effect.keys[i].y, progress(effect.keys[i - 1].x, effect.keys[i].x, life));
    }
    return size;
}

vec4 colorAt(float life) {
    vec4 mixed = effect.colors[0];
    for (int i = 1; i < effect.colorKeys; i++) {
        mixed = mix(mixed, effect.colors[i], progress(effect.keys[i - 1].z, effect.keys[i].z, life));
    }
    return mixed;
}

// Solves dv/dt = gravity - drag v. Where drag times age is small, series take over from terms that would cancel.
void fly(Particle particle, float age, inout uint state, out vec3 position, out vec3 velocity) {
    float slowed = effect.drag * age;
    float left = exp(-slowed);
    float coasted = age * (slowed < 0.03 ? 1.0 - slowed * (0.5 - slowed / 6.0) : (1.0 - left) / slowed);
    float fallen = slowed < 0.03 ? age * age * (0.5 - slowed / 6.0) : (age - coasted) / effect.drag;
    vec3 down = vec3(0.0, -effect.gravity, 0.0);
    position = particle.position + effect.wind * age + particle.velocity * coasted + down * fallen;
    velocity = effect.wind + particle.velocity * left + down * coasted;
    if (effect.swirl > 0.0) {
        vec3 phase = 2.0 * PI * random3(state);
        vec3 rate = 2.0 * PI * effect.swirlRate * (0.5 + random3(state));
        position += effect.swirl * (sin(phase + rate * age) - sin(phase));
        velocity += effect.swirl * rate * cos(phase + rate * age);
    }
}

float scattered(vec3 toEye, vec3 toLight) {
    float behind = max(-dot(toEye, toLight), 0.0);
    return 0.55 + 0.8 * behind * behind * behind * behind;
}

// Moves a point into the copy of the box that is mostly in front of the camera, and returns how far it shows there.
float repeatAroundCamera(inout vec3 position) {
    vec3 middle = view.position.xyz + 0.3 * effect.repeat * view.skyCentre.xyz;
    vec3 inBox = fract((position - middle) / effect.repeat) - 0.5;
    position = middle + inBox * effect.repeat;
    vec3 edge = abs(inBox);
    return clamp(10.0 * (0.5 - max(edge.x, max(edge.y, edge.z))), 0.0, 1.0)
        * smoothstep(0.4, 1.5, distance(position, view.position.xyz));
}

// As a small matt ball is lit: by the sky from above and around, and by lights that are brighter from behind it.
vec3 lightAt(vec3 position) {
    vec3 toEye = towardsEye(position);
    vec3 direct = lighting.sunlight.rgb * sunShadow(position, vec3(0.0)) * scattered(toEye, lighting.toSun.xyz);
#ifdef LOCAL_LIGHTS
    for (uvec2 range = lampsAt(position); range.x < range.y; range.x++) {
        vec3 toLamp;
        vec3 arriving = lampIlluminance(clusters[range.x], position, toLamp);
        direct += arriving * scattered(toEye, toLamp);
    }
#endif
    return ambientIrradiance(position, unit(vec3(0.0, 1.5, 0.0) + toEye)) + direct / PI;
}

// Returns whether the particle may show.
bool place(Particle particle, out Sprite sprite) {
    uint state = particle.seed;
    float age = max(float(int(effect.now - particle.born)), 0.0) / CLOCK_RATE;
    float life = age / mix(effect.minLifetime, effect.maxLifetime, random(state));
    if (life >= 1.0) return false;

    vec3 position, velocity;
    fly(particle, age, state, position, velocity);
    position = vec4(position, 1.0) * effect.anchor;
    float shown = effect.repeat.x > 0.0 ? repeatAroundCamera(position) : 1.0;
    vec3 chance = random3(state);
    float size = effect.scale * sizeAt(life) * (1.0 - effect.sizeVariation * chance.x);
    vec3 centre = (view.worldToView * vec4(position, 1.0)).xyz;
    vec3 trail = mat3(view.worldToView) * (vec4(velocity, 0.0) * effect.anchor) * effect.stretch;
    vec4 clip = view.projection * vec4(centre, 1.0);
    vec2 margin = (size + length(trail)) * abs(vec2(view.projection[0][0], view.projection[1][1]));
    if (clip.w <= 0.0 || size <= 0.0 || any(greaterThan(abs(clip.xy), 1.01 * clip.w + 2.0 * margin))) return false;

    float turn = effect.spin > 0.0 ? 2.0 * PI * chance.y + effect.spin * (2.0 * chance.z - 1.0) * age : 0.0;
    vec3 right = vec3(cos(turn), sin(turn), 0.0);
    vec3 up = vec3(-right.y, right.x, 0.0);
    vec2 extent = vec2(size);
    if (effect.level) {
        right = mat3(view.worldToView) * vec3(right.x, 0.0, -right.y);
        up = mat3(view.worldToView) * vec3(up.x, 0.0, -up.y);
    } else if (effect.stretch > 0.0) {
        vec3 toEye = viewToEye(centre);
        trail -= toEye * dot(trail, toEye);
        if (length(trail) > 1e-6) {
            up = unit(trail);
            right = cross(up, toEye);
            extent.y += length(trail);
        }
    }
    // What is thinner than a pixel would twinkle, so it is drawn wider and fainter.
    vec2 drawn = max(extent, 1.8 * pixelMetres(-centre.z));
    right *= drawn.x;
    up *= drawn.y;

    vec4 color = max(colorAt(life) * effect.tint, 0.0);
    float cover = extent.x * extent.y / (drawn.x * drawn.y);
    // Of weather that would be very faint, fewer and stronger specks give the same light. Each fades in as it nears.
    if (effect.repeat.x > 0.0 && cover < FAINTEST) {
        float kept = cover / FAINTEST;
        cover = FAINTEST * clamp(0.5 + (kept - random(state)) / (0.5 * min(kept, 1.0 - kept) + 1e-6), 0.0, 1.0);
    }
    color.a = min(color.a, 1.0) * shown * cover;
#ifdef LIT
    color.rgb *= lightAt(position);
#endif
    vec4 fog = fogTowards(position);
    color.rgb = min((color.rgb * fog.a + (effect.glows ? vec3(0.0) : fog.rgb)) * color.a, BRIGHTEST);
    sprite = Sprite(
        centre.x, centre.y, centre.z,
        packHalf2x16(right.xy), packHalf2x16(up.xy), packHalf2x16(vec2(right.z, up.z)),
        packHalf2x16(color.rg), packHalf2x16(color.ba),
        life * effect.frames.x * effect.frames.y);
    return color.a > 0.0;
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    if (i >= effect.count) return;
    Sprite sprite;
    bool shows = place(particles[(effect.first + i) & effect.mask], sprite);
    if (!shows && effect.packs) return;
    if (effect.packs) i = atomicAdd(draws[4u * effect.draw], 6u) / 6u;
    sprites[effect.firstSprite + i] = shows ? sprite : Sprite(0.0, 0.0, 0.0, 0u, 0u, 0u, 0u, 0u, 0.0);
}
