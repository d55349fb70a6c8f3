/* check COMMAND NUMBER [FUNCTION...]: one check of one directory, leaving out the named functions. */
#include "check.h"

#include <string.h>

static const struct {
    const char *name;
    check_function *run;
} COMMANDS[] = {
    {"taint", check_taint}, {"runs", check_runs}, {"stepper", check_stepper},
    {"buffers", check_buffers}, {"generator", check_generator}, {"forge", print_forgeries},
};

int main(int argc, char **argv) {
    call_list all = calls_of(kems[0]), chosen = {0};
    kem_call *next = chosen.call;
    for (const kem_call *call = all.call; call->name; call++) {
        int left_out = 0;
        for (int i = 3; i < argc; i++) {
            left_out |= !strcmp(argv[i], call->name);
        }
        if (!left_out) {
            *next++ = *call;
        }
    }
    for (size_t i = 0; argc >= 3 && i < sizeof COMMANDS / sizeof * COMMANDS; i++) {
        if (!strcmp(argv[1], COMMANDS[i].name)) {
            COMMANDS[i].run(chosen.call, (unsigned)atoi(argv[2]));
            return 0;
        }
    }
    CHECK(0, "usage: check taint|runs|stepper|buffers|generator|forge NUMBER [FUNCTION...]");
}
