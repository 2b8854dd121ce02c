// A grid of CELLS by CELLS over the sheet, whose cells grow with their distance from the point nearest to the camera.
#include "effects/waves.glsl"

layout(location = 0) out vec3 position;

// The place of a grid line along one axis, and the spacing there.
vec2 gridLine(int line, float camera, float extent) {
    float focus = clamp(camera, -extent, extent);
    float side = float(CELLS / 2);
    float share = float(line) / side - 1.0;
    float room = share < 0.0 ? extent + focus : extent - focus;
    // With this growth the first cell is near the finest spacing, and the last ends on the edge.
    float crowding = room / (side * water.finest);
    float growth = max(log(max(crowding * (1.0 + log(max(crowding, 1.0))), 1.0)), 0.01);
    float scale = room / (exp(growth) - 1.0);
    float grown = exp(growth * abs(share));
    return vec2(focus + sign(share) * scale * (grown - 1.0), scale * grown * growth / side);
}

void main() {
    vec2 across = vec2(-water.axis.y, water.axis.x);
    vec2 camera = view.position.xz - water.centre.xz;
    vec2 x = gridLine(gl_VertexIndex % (CELLS + 1), dot(camera, water.axis), water.extent.x);
    vec2 z = gridLine(gl_VertexIndex / (CELLS + 1), dot(camera, across), water.extent.y);
    vec2 at = water.centre.xz + x.x * water.axis + z.x * across;
    position = vec3(at.x, water.centre.y + waveHeightAt(at, max(x.y, z.y)), at.y);
    gl_Position = view.viewProjection * vec4(position, 1.0);
}
