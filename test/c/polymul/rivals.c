/* The products that the benchmark compares ours with must be right too. */
#include "kernels/ntru_karatsuba.h"
#include "kernels/ntru_paper.h"
#include "polymul/reference.h"

enum { LONGEST = 1024 };

static uint16_t a[LONGEST], b[LONGEST], r[LONGEST], full[2 * LONGEST], wanted[LONGEST];
static uint16_t scratch[KARATSUBA_SCRATCH(LONGEST)];

static void check_length(size_t n, enum pattern pattern) {
    static uint64_t seed = 2;

    fill(&seed, a, LONGEST, pattern);
    fill(&seed, b, LONGEST, pattern);
    schoolbook(full, a, n, b, n);
    fold(wanted, full, n, 1);

    amx_begin();
    paper_polymul_cyclic(r, a, b, n);
    check_equal("the paper's", n, r, wanted, n, 0xffff);
    memset(r, 0, sizeof r);
    karatsuba_polymul_cyclic(r, a, b, n, scratch);
    check_equal("Karatsuba's", n, r, wanted, n, 0xffff);
    amx_end();
}

int main(void) {
    static const size_t longer[] = {509, 677, 701, 821, LONGEST};

    for (size_t n = PAPER_SHORTEST; n <= 128; n++) {
        check_length(n, RANDOM);
    }
    for (size_t i = 0; i < sizeof longer / sizeof longer[0]; i++) {
        check_length(longer[i], RANDOM);
        check_length(longer[i], ALL_ONES);
    }
    puts("ok");
    return 0;
}
