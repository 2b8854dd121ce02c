// One corner of a particle: moves it from its birth to now, turns it to the camera, and lights it.
#include "effects/particle.glsl"
#include "effects/particle_inputs.glsl"
#include "environment.glsl"
#include "shadows.glsl"
#include "fog.glsl"

layout(set = 1, binding = 1, std430) readonly buffer Ring { Particle particles[]; };

layout(location = 0) out vec4 color;
// The place in the square from 0 to 1, the distance ahead, and the frame with its fraction.
layout(location = 1) out vec4 place;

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

// Moves a point into the copy of the box that is mostly in front of the camera, and returns how far it shows there.
float repeatAroundCamera(inout vec3 position) {
    vec3 middle = view.position.xyz + 0.3 * effect.repeat * view.skyCentre.xyz;
    vec3 inBox = fract((position - middle) / effect.repeat) - 0.5;
    position = middle + inBox * effect.repeat;
    vec3 edge = abs(inBox);
    return clamp(10.0 * (0.5 - max(edge.x, max(edge.y, edge.z))), 0.0, 1.0)
        * smoothstep(0.4, 1.5, distance(position, view.position.xyz));
}

void main() {
    Particle particle = particles[uint(gl_VertexIndex >> 2) & effect.mask];
    uint state = particle.seed;
    float age = max(float(int(effect.now - particle.born)), 0.0) / CLOCK_RATE;
    float life = age / mix(effect.minLifetime, effect.maxLifetime, random(state));
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    color = vec4(0.0);
    place = vec4(0.0);
    if (life >= 1.0) return;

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
    if (clip.w <= 0.0 || size <= 0.0 || any(greaterThan(abs(clip.xy), 1.01 * clip.w + 2.0 * margin))) return;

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
    shown *= extent.x * extent.y / (drawn.x * drawn.y);
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1);
    vec3 point = centre + right * ((corner.x - 0.5) * drawn.x) + up * ((0.5 - corner.y) * drawn.y);
    gl_Position = view.projection * vec4(point, 1.0);
    place = vec4(corner, -point.z, life * effect.frames.x * effect.frames.y);

    color = max(colorAt(life) * effect.tint, 0.0);
    color.a = min(color.a, 1.0) * shown;
    if (effect.lit) {
        // As a small matt ball: the sky from above and around, and a sun that is brighter when it is behind.
        vec3 lit = viewToWorld(point);
        float behind = max(-dot(towardsEye(lit), lighting.toSun.xyz), 0.0);
        float sun = sunShadow(lit, vec3(0.0)) * (0.55 + 0.8 * behind * behind * behind * behind) / PI;
        color.rgb *= ambientIrradiance(lit, unit(vec3(0.0, 1.5, 0.0) + towardsEye(lit))) + lighting.sunlight.rgb * sun;
    }
    vec4 fog = fogTowards(position);
    color.rgb = color.rgb * fog.a + (effect.glows ? vec3(0.0) : fog.rgb);
}
