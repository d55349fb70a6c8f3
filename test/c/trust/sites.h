/* A trace, kept as one hash for each instruction, so that a difference between two runs names its place.
 *
 * A branch absorbs where it went and a memory access its address. Two runs whose hashes all agree took the
 * same path: where they first parted, one branch would have seen two different sequences of targets. */
#ifndef TRUST_SITES_H
#define TRUST_SITES_H

#include <inttypes.h>
#include <stdio.h>

typedef struct site {
    uint64_t address, hash, expected;
    struct site *next; /* in order of first use */
} site;

typedef struct {
    site *first, *last;
} site_list;

/* Each step is a bijection of the hash, so a single changed value always shows. */
#define SITE_ABSORB(s, value) ((s)->hash = (((s)->hash << 29 | (s)->hash >> 35) + (value) + 1) * 0x9e3779b97f4a7c15U)

#define SITE_APPEND(list, s) (*((list).last ? &(list).last->next : &(list).first) = (s), (list).last = (s))

/* Ends a run. Run 0 becomes the reference; any other prints the first few instructions that differ from it. */
static inline void sites_end_run(const site_list *list, unsigned run) {
    unsigned printed = 0;
    for (site *s = list->first; s; s = s->next) {
        if (run == 0) {
            s->expected = s->hash;
        } else if (s->hash != s->expected && printed++ < 4) {
            printf("finding run %u has another branch, address, mask or dividend at 0x%" PRIx64 "\n", run, s->address);
        }
        s->hash = 0;
    }
    fflush(stdout);
}

#endif
