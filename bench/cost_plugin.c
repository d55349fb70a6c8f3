/*
 * QEMU plugin: counts the AArch64 instructions between pairs of getppid calls, by function, leaving out
 * the generator, AMX words and the handler that traps them. Prints `scalar simd function` lines, then `--`.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/qemu_plugin.h"

enum { SYS_RT_SIGRETURN = 139, SYS_GETPPID = 173, AMX_WORD_PREFIX = 0x00201000 >> 10 };

struct block {
    struct block *next;
    const char *function;
    unsigned long long scalar, simd, runs;
    int traps;
};

int qemu_plugin_version = 1;
static struct block *blocks;
static int counting, in_handler;

static void block_runs(unsigned cpu, void *data) {
    struct block *block = data;
    (void)cpu;
    if (!in_handler) {
        block->runs += (unsigned)counting;
        in_handler = block->traps;
    }
}

static void report(void) {
    for (struct block *block = blocks; block; block = block->next) {
        if (block->runs) {
            fprintf(stderr, "%llu %llu %s\n", block->runs * block->scalar, block->runs * block->simd, block->function);
        }
        block->runs = 0;
    }
    fputs("--\n", stderr);
}

static void system_call(uint64_t id, unsigned cpu, int64_t number) {
    (void)id, (void)cpu;
    if (number == SYS_RT_SIGRETURN) {
        in_handler = 0;
    } else if (number == SYS_GETPPID) {
        if (counting) {
            report();
        }
        counting = !counting;
    }
}

static void block_translated(uint64_t id, struct qemu_plugin_tb *tb) {
    const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(tb, 0));
    (void)id;
    if (function && strcmp(function, "PQCLEAN_randombytes") == 0) {
        return;
    }
    struct block *block = calloc(1, sizeof(struct block));
    if (!block) {
        abort();
    }
    block->function = function ? function : "?";
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(tb) && !block->traps; i++) {
        uint32_t word;
        memcpy(&word, qemu_plugin_insn_data(qemu_plugin_tb_get_insn(tb, i)), sizeof word);
        if (word >> 10 == AMX_WORD_PREFIX) {
            block->traps = 1;
        } else if ((word >> 26 & 3) == 3) { /* SIMD arithmetic, loads and stores */
            block->simd++;
        } else {
            block->scalar++;
        }
    }
    block->next = blocks;
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(tb, block_runs, 0, block);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, block_translated);
    qemu_plugin_register_vcpu_syscall_cb(id, system_call);
    return 0;
}
