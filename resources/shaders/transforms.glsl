#version 330 core
// A mat3x4 holds an affine matrix's three rows, as Affine does. Quaternions are x, y, z, w.

vec4 multiplyTurns(vec4 a, vec4 b) {
    return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

mat3x4 toMatrix(vec3 t, vec4 q, vec3 s) {
    vec3 d = q.xyz + q.xyz;
    return mat3x4(vec4(vec3(1.0 - q.y * d.y - q.z * d.z, q.x * d.y - q.w * d.z, q.x * d.z + q.w * d.y) * s, t.x),
                  vec4(vec3(q.x * d.y + q.w * d.z, 1.0 - q.x * d.x - q.z * d.z, q.y * d.z - q.w * d.x) * s, t.y),
                  vec4(vec3(q.x * d.z - q.w * d.y, q.y * d.z + q.w * d.x, 1.0 - q.x * d.x - q.y * d.y) * s, t.z));
}

vec4 rowTimes(vec4 row, mat3x4 child) {
    return row.x * child[0] + (row.y * child[1] + (row.z * child[2] + vec4(0.0, 0.0, 0.0, row.w)));
}

mat3x4 compose(mat3x4 parent, mat3x4 child) {
    return mat3x4(rowTimes(parent[0], child), rowTimes(parent[1], child), rowTimes(parent[2], child));
}
