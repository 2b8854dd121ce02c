// Applies morph weights and then joints to one mesh's vertices. GpuPose.java writes the inputs.
layout(local_size_x = 64) in;

// Offsets are in words; a stream that the mesh lacks is at NONE.
layout(push_constant) uniform Streams {
    uint vertexCount;
    uint influences;
    uint jointCount;
    uint targetCount;
    uint positions;
    uint normals;
    uint tangents;
    uint joints;
    uint weights;
    uint morphs;
    uint outPositions;
    uint outNormals;
    uint outTangents;
} at;

layout(binding = 0) readonly buffer Mesh { uint mesh[]; };
// Three rows for each joint; then, for each target that has a weight, its number and that weight.
layout(binding = 1) readonly buffer Pose { vec4 pose[]; };
layout(binding = 2) writeonly buffer Result { float result[]; };

const uint NONE = 0xffffffffu;

vec3 read(uint word) {
    return uintBitsToFloat(uvec3(mesh[word], mesh[word + 1], mesh[word + 2]));
}

void write(uint word, vec3 value) {
    result[word] = value.x;
    result[word + 1] = value.y;
    result[word + 2] = value.z;
}

vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

mat3x4 blendedRows(uint vertex) {
    mat3x4 rows = mat3x4(0.0);
    float total = 0.0;
    for (uint i = vertex * at.influences; i < (vertex + 1) * at.influences; i++) {
        float weight = uintBitsToFloat(mesh[at.weights + i]);
        if (weight == 0.0) continue;
        uint joint = 3 * min(mesh[at.joints + i], at.jointCount - 1);
        rows += weight * mat3x4(pose[joint], pose[joint + 1], pose[joint + 2]);
        total += weight;
    }
    return total > 0.0 ? rows / total : mat3x4(pose[0], pose[1], pose[2]);
}

void main() {
    uint vertex = (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x) * 64 + gl_LocalInvocationID.x;
    if (vertex >= at.vertexCount) return;
    bool hasNormal = at.normals != NONE, hasTangent = at.tangents != NONE;
    vec3 position = read(at.positions + 3 * vertex);
    vec3 normal = hasNormal ? read(at.normals + 3 * vertex) : vec3(0.0);
    vec3 tangent = hasTangent ? read(at.tangents + 4 * vertex) : vec3(0.0);

    uint part = 3 * at.vertexCount, parts = 1 + uint(hasNormal) + uint(hasTangent);
    for (uint i = 0; i < at.targetCount; i++) {
        vec2 target = pose[3 * at.jointCount + i].xy;
        uint word = at.morphs + uint(target.x) * parts * part + 3 * vertex;
        position += target.y * read(word);
        if (hasNormal) normal += target.y * read(word + part);
        if (hasTangent) tangent += target.y * read(word + (parts - 1) * part);
    }

    float handedness = 1.0;
    if (at.jointCount > 0) {
        mat3x4 rows = blendedRows(vertex);
        position = vec4(position, 1.0) * rows;
        mat3 linear = mat3(rows);
        mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
        handedness = dot(linear[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
        normal = normal * cofactors * handedness;
        tangent = tangent * linear;
    }

    write(at.outPositions + 3 * vertex, position);
    if (hasNormal) write(at.outNormals + 3 * vertex, unit(normal));
    if (hasTangent) {
        write(at.outTangents + 4 * vertex, unit(tangent));
        result[at.outTangents + 4 * vertex + 3] = handedness * uintBitsToFloat(mesh[at.tangents + 4 * vertex + 3]);
    }
}
