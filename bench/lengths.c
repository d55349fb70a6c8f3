/*
 * Prints, as CSV, the model cycles of the product mod x^n - 1 against n: ours, the paper's, and one
 * level of Karatsuba over ours. The CPU's share is not counted. Build it as amx, on the model.
 *
 *     lengths [N...]      by default, every 16th length from 64 to 1,024
 */
#include <stdio.h>
#include <stdlib.h>

#include "amx/amx.h"
#include "amx/polymul.h"
#include "kernels/ntru_karatsuba.h"
#include "kernels/ntru_paper.h"

enum { LONGEST = 4096 };

static uint16_t a[LONGEST], b[LONGEST], r[LONGEST], scratch[KARATSUBA_SCRATCH(LONGEST)];

/* The model cycles since the last call. */
static unsigned long lap(void) {
    const unsigned long cycles = (unsigned long)(amx_model_state()->quarter_cycles / 4);

    amx_model_state()->quarter_cycles = 0;
    return cycles;
}

static void print_row(size_t n) {
    unsigned long ours, paper, karatsuba;

    amx_begin();
    lap();
    amx_polymul_cyclic(r, a, b, n, scratch);
    ours = lap();
    paper_polymul_cyclic(r, a, b, n);
    paper = lap();
    karatsuba_polymul_cyclic(r, a, b, n, scratch);
    karatsuba = lap();
    amx_end();
    printf("%zu,%lu,%lu,%lu\n", n, ours, paper, karatsuba);
}

int main(int argc, char **argv) {
    puts("length,ours,paper,karatsuba");
    for (size_t n = 64; argc == 1 && n <= 1024; n += 16) {
        print_row(n);
    }
    for (int i = 1; i < argc; i++) {
        char *end;
        const unsigned long n = strtoul(argv[i], &end, 10);

        if (*end != '\0' || n < PAPER_SHORTEST || n > LONGEST) {
            fprintf(stderr, "lengths: '%s' is not a length from %d to %d\n", argv[i], PAPER_SHORTEST, LONGEST);
            return 2;
        }
        print_row(n);
    }
    return 0;
}
