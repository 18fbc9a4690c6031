/* Planets round a star, by the leapfrog method: chains of dependent multiplications, divisions and square roots.
 * SIZE is the number of steps. */
#include "../../workload.h"
#include <math.h>

enum { BODIES = 7 };

struct body {
    double x, y, z, vx, vy, vz, mass;
};

void advance(struct body *bodies, int count, double dt) {
    for (struct body *a = bodies; a < bodies + count; a++) {
        for (struct body *b = a + 1; b < bodies + count; b++) {
            double dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
            double squared = dx * dx + dy * dy + dz * dz;
            double pull = dt / (squared * sqrt(squared));
            double on_a = b->mass * pull, on_b = a->mass * pull;
            a->vx -= dx * on_a, a->vy -= dy * on_a, a->vz -= dz * on_a;
            b->vx += dx * on_b, b->vy += dy * on_b, b->vz += dz * on_b;
        }
        a->x += a->vx * dt, a->y += a->vy * dt, a->z += a->vz * dt;
    }
}

double energy(const struct body *bodies, int count) {
    double total = 0;
    for (const struct body *a = bodies; a < bodies + count; a++) {
        total += a->mass * (a->vx * a->vx + a->vy * a->vy + a->vz * a->vz) / 2;
        for (const struct body *b = a + 1; b < bodies + count; b++) {
            double dx = a->x - b->x, dy = a->y - b->y, dz = a->z - b->z;
            total -= a->mass * b->mass / sqrt(dx * dx + dy * dy + dz * dz);
        }
    }
    return total;
}

int main(int argc, char **argv) {
    int steps = start(argc, argv, 600000);
    struct body bodies[BODIES] = {{.mass = 1}};
    double radius = 1;
    for (int i = 1; i < BODIES; i++) {
        bodies[i] = (struct body){.x = radius, .z = random_unit() / 20, .vy = 1 / sqrt(radius), .mass = 1e-5};
        radius *= 1.6 + random_unit() / 4;
    }
    double before = energy(bodies, BODIES);
    for (int step = 0; step < steps; step++)
        advance(bodies, BODIES, 0.001);
    CHECK(fabs(energy(bodies, BODIES) / before - 1) < 1e-3);
    for (int i = 0; i < BODIES; i++)
        printf("%.4f %.4f %.4f\n", bodies[i].x, bodies[i].y, bodies[i].z);
    return 0;
}
