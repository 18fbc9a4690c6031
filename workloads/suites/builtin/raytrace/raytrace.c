/* A Whitted ray tracer of shiny spheres: structures passed by value, and many floats that live across calls, which
 * on x86-64 clobber every vector register. SIZE is the side of the picture in pixels. */
#include "../../workload.h"
#include <math.h>

enum { SPHERES = 14, BOUNCES = 4, TILES = 8 };

typedef struct {
    double x, y, z;
} vec;

static struct sphere {
    vec centre, colour;
    double radius, shine;
} scene[SPHERES];

static vec add(vec a, vec b) { return (vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static vec scale(vec a, double k) { return (vec){a.x * k, a.y * k, a.z * k}; }
static vec subtract(vec a, vec b) { return add(a, scale(b, -1)); }
static double dot(vec a, vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static vec unit(vec a) { return scale(a, 1 / sqrt(dot(a, a))); }

__attribute__((noinline)) const struct sphere *nearest(vec origin, vec direction, double *distance) {
    const struct sphere *hit = NULL;
    *distance = 1e9;
    for (const struct sphere *sphere = scene; sphere < scene + SPHERES; sphere++) {
        vec offset = subtract(sphere->centre, origin);
        double along = dot(offset, direction);
        double depth = along * along - dot(offset, offset) + sphere->radius * sphere->radius;
        if (depth < 0)
            continue;
        double entry = along - sqrt(depth);
        if (entry > 1e-6 && entry < *distance)
            *distance = entry, hit = sphere;
    }
    return hit;
}

vec trace(vec origin, vec direction, int bounces) {
    static const vec lamps[] = {{-9, 12, 0}, {8, 6, 2}};
    double distance, light = 0.1;
    const struct sphere *hit = nearest(origin, direction, &distance);
    if (!hit)
        return (vec){0.3, 0.4, 0.6 + 0.3 * direction.y};
    vec point = add(origin, scale(direction, distance)), normal = unit(subtract(point, hit->centre));
    for (size_t i = 0; i < COUNT(lamps); i++) {
        vec towards = unit(subtract(lamps[i], point));
        if (dot(normal, towards) > 0 && !nearest(point, towards, &distance))
            light += dot(normal, towards) / 2;
    }
    vec colour = scale(hit->colour, light * (1 - hit->shine));
    if (bounces == 0)
        return colour;
    vec mirrored = subtract(direction, scale(normal, 2 * dot(direction, normal)));
    return add(colour, scale(trace(point, mirrored, bounces - 1), hit->shine));
}

static vec random_vec(void) {
    double x = random_unit(), y = random_unit(), z = random_unit();
    return (vec){x, y, z};
}

int main(int argc, char **argv) {
    int side = start(argc, argv, 720);
    scene[0] = (struct sphere){{0, -1003, 10}, {0.8, 0.8, 0.7}, 1000, 0.2};
    for (int i = 1; i < SPHERES; i++) {
        scene[i].centre = add(scale(random_vec(), 8), (vec){-4, -3, 7});
        scene[i].colour = random_vec();
        scene[i].radius = 0.6 + random_unit();
        scene[i].shine = random_unit() * 0.8;
    }
    double tiles[TILES][TILES] = {{0}};
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            vec direction = unit((vec){(double)column / side - 0.5, 0.5 - (double)row / side, 1});
            vec colour = trace((vec){0, 0, 0}, direction, BOUNCES);
            tiles[row * TILES / side][column * TILES / side] += dot(colour, (vec){0.2, 0.7, 0.1});
        }
    }
    for (int row = 0; row < TILES; row++)
        for (int column = 0; column < TILES; column++)
            printf("%.3f%c", tiles[row][column] * TILES * TILES / side / side, column + 1 < TILES ? ' ' : '\n');
    return 0;
}
