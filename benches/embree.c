// Embree on the mesh and rays that rays.rs wrote to the file named first. Prints the median
// milliseconds a build, the microseconds a ray, and how many rays hit.
#include <embree3/rtcore.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BUILDS = 5 };

static double now_ms(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

// A count, then that many items of `size` bytes.
static void *read_array(FILE *file, size_t size, unsigned *count) {
    if (fread(count, 4, 1, file) != 1) exit(1);
    void *items = malloc(*count * size + 16);  // Embree reads a little past the end
    if (fread(items, size, *count, file) != *count) exit(1);
    return items;
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;
    unsigned vertex_count, triangle_count, ray_count;
    float *vertices = read_array(file, 12, &vertex_count);
    unsigned *triangles = read_array(file, 12, &triangle_count);
    float *rays = read_array(file, 24, &ray_count);

    RTCDevice device = rtcNewDevice(NULL);
    RTCScene scene = NULL;
    double builds[BUILDS];
    for (int i = 0; i < BUILDS; i++) {
        if (scene) rtcReleaseScene(scene);
        double start = now_ms();
        scene = rtcNewScene(device);
        RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, vertices, 0, 12, vertex_count);
        rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, triangles, 0, 12, triangle_count);
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene, mesh);
        rtcReleaseGeometry(mesh);
        rtcCommitScene(scene);
        builds[i] = now_ms() - start;
    }
    qsort(builds, BUILDS, sizeof *builds, ascending);

    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    unsigned hits = 0;
    double start = now_ms();
    for (float *r = rays; r < rays + 6 * ray_count; r += 6) {
        struct RTCRayHit query = {
            .ray = {.org_x = r[0], .org_y = r[1], .org_z = r[2], .dir_x = r[3], .dir_y = r[4], .dir_z = r[5],
                    .tfar = INFINITY, .mask = ~0u},
            .hit = {.geomID = RTC_INVALID_GEOMETRY_ID},
        };
        rtcIntersect1(scene, &context, &query);
        hits += query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
    }
    printf("%f %f %u\n", builds[BUILDS / 2], (now_ms() - start) * 1e3 / ray_count, hits);
}
