/* In an amx directory, on the model: checks the paper's kernels against schoolbook arithmetic,
 * and prints the model cycles of those and of the scheme's own. */
#include "frodo/reference.h"

#include "amx/frodo_paper.h"
#include "amx/model.h"

#define SPARE AMX_LANES
#define STACKED ((size_t)FRODO_BATCH * FRODO_NBAR)

static uint16_t s[STACKED * N], expected[STACKED * N + SPARE];

static void report(const char *name) {
    printf("%s %.2f\n", name, (double)amx_model_state()->quarter_cycles / 4);
    amx_model_state()->quarter_cycles = 0;
}

/* With height 0, A S. */
static void run_paper(const char *name, uint16_t *a, size_t height, int pattern) {
    size_t rows = height ? height : FRODO_NBAR, bytes = 2 * (rows * N + SPARE);
    uint16_t *columns = allocate(bytes, 8), *out = allocate(bytes, 8);

    fill(s, rows * N, pattern);
    transposed(columns, s, rows, N);
    fill(out, bytes / 2, RANDOM);
    memcpy(expected, out, bytes);
    if (height == 0) {
        schoolbook(expected, a, columns, N, N, FRODO_NBAR);
        for (size_t top = 0; top < N; top += AMX_LANES) {
            amx_frodo_paper_as(out + FRODO_NBAR * top, a + N * top, columns, smaller(AMX_LANES, N - top), N);
        }
    } else {
        schoolbook(expected, s, a, rows, N, N);
        amx_frodo_paper_sa(out, columns, a, height, N);
    }
    CHECK(memcmp(out, expected, bytes) == 0, "%s: pattern %d", name, pattern);
    report(name);
}

int main(void) {
    uint16_t *a = allocate(2 * (N * N + SPARE), 8);
    matrix *secret = allocate(FRODO_BATCH * sizeof * secret, 128), *out = allocate(FRODO_BATCH * sizeof * out, 128);
    multiply_scratch scratch = new_scratch(FRODO_BATCH);
    tile_source source = {copy_tile, a};

    amx_begin();
    for (int pattern = RANDOM; pattern < PATTERNS; pattern += EXTREMES) {
        fill(a, N * N, pattern);
        run_paper("paper_as", a, 0, pattern);
        run_paper("paper_sa", a, FRODO_NBAR, pattern);
        run_paper("paper_sa_4x", a, STACKED, pattern);
    }
    multiply_as(out, source, secret, scratch);
    report("as");
    multiply_sa(out, secret, 1, source, scratch);
    report("sa");
    multiply_sa(out, secret, FRODO_BATCH, source, scratch);
    report("sa_4x");
    unit_sample(secret);
    report("sample");
    amx_end();
    return 0;
}
