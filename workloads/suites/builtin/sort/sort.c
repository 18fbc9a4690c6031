/* Three classic sorts of the same random keys: branches that no predictor can learn. SIZE is the number of keys. */
#include "../../workload.h"

static void swap(uint32_t *a, uint32_t *b) {
    uint32_t kept = *a;
    *a = *b, *b = kept;
}

void insertion_sort(uint32_t *keys, long count) {
    for (long i = 1; i < count; i++)
        for (long j = i; j > 0 && keys[j - 1] > keys[j]; j--)
            swap(keys + j - 1, keys + j);
}

void quicksort(uint32_t *keys, long count) {
    while (count > 12) {
        uint32_t pivot = keys[(count - 1) / 2];
        long low = -1, high = count;
        for (;;) {
            while (keys[++low] < pivot) {}
            while (keys[--high] > pivot) {}
            if (low >= high)
                break;
            swap(keys + low, keys + high);
        }
        quicksort(keys, high + 1);
        keys += high + 1, count -= high + 1;
    }
    insertion_sort(keys, count);
}

void merge_sort(uint32_t *keys, uint32_t *spare, long count) {
    if (count < 2)
        return;
    long half = count / 2, left = 0, right = half, out = 0;
    merge_sort(keys, spare, half);
    merge_sort(keys + half, spare, count - half);
    memcpy(spare, keys, half * sizeof *keys);
    while (left < half)
        keys[out++] = right < count && keys[right] < spare[left] ? keys[right++] : spare[left++];
}

static void sift_down(uint32_t *keys, long parent, long count) {
    for (long child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && keys[child] < keys[child + 1];
        if (keys[parent] >= keys[child])
            return;
        swap(keys + parent, keys + child);
    }
}

void heap_sort(uint32_t *keys, long count) {
    for (long parent = count / 2; parent-- > 0;)
        sift_down(keys, parent, count);
    while (--count > 0) {
        swap(keys, keys + count);
        sift_down(keys, 0, count);
    }
}

int main(int argc, char **argv) {
    long count = start(argc, argv, 300000);
    uint32_t *a = allocate(4 * count, sizeof *a), *b = a + count, *c = b + count;
    for (long i = 0; i < count; i++)
        a[i] = b[i] = c[i] = random_bits();
    quicksort(a, count);
    merge_sort(b, c + count, count);
    heap_sort(c, count);
    uint64_t sum = 0;
    for (long i = 0; i < count; i++) {
        CHECK(a[i] == b[i] && a[i] == c[i] && (i == 0 || a[i - 1] <= a[i]));
        sum = mix(sum, a[i]);
    }
    printf("%ld keys, checksum %016" PRIx64 "\n", count, sum);
    return 0;
}
