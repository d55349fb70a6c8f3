/* The commands of the `check` program. Each takes one number and makes the listed calls in order. */
#ifndef TRUST_CHECK_H
#define TRUST_CHECK_H

#include "calls.h"
#include "support.h"

typedef void check_function(const kem_call *calls, unsigned number);

check_function check_taint, check_runs, check_stepper;          /* secrets.c */
check_function check_buffers, check_generator, print_forgeries; /* misuse.c */

#endif
