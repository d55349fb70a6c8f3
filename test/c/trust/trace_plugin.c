/* A QEMU user-mode plugin that compares the blocks and memory addresses of runs of an AArch64 program.
 * The program marks each run by a system call (trace_marks.h). AMX's trap handler stands for the chip and is left out. */
#include <stdlib.h>
#include <string.h>

#include "sites.h"
#include "trace_marks.h"

/* QEMU's plugin interface, version 1. Debian ships no header for it. */
struct tb;
struct insn;
typedef void syscall_callback(uint64_t, unsigned, int64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, syscall_callback *callback);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*callback)(uint64_t, struct tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct tb *tb, void (*callback)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_insn_exec_cb(struct insn *insn, void (*callback)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(struct insn *insn, void (*callback)(unsigned, uint32_t, uint64_t, void *), int flags, int rw, void *data);
size_t qemu_plugin_tb_n_insns(const struct tb *tb);
struct insn *qemu_plugin_tb_get_insn(const struct tb *tb, size_t index);
uint64_t qemu_plugin_insn_vaddr(const struct insn *insn);
const void *qemu_plugin_insn_data(const struct insn *insn);
const char *qemu_plugin_insn_symbol(const struct insn *insn);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
enum { NO_REGISTERS = 0, LOADS_AND_STORES = 3 };
int qemu_plugin_version = 1;

enum { RT_SIGRETURN = 139, INSTRUCTIONS = 1 << 22 }; /* a static program, in the first 16 MiB */

typedef struct {
    uint64_t start;
    site *last;
} block;

static site *site_table, outside, *previous = &outside;
static site_list sites;
static int tracing, in_handler;
static uint64_t blocks_run;

static site *site_of(const struct insn *insn) {
    uint64_t address = qemu_plugin_insn_vaddr(insn);
    site *s = &site_table[address / 4 % INSTRUCTIONS];
    if (!s->address) {
        s->address = address;
        SITE_APPEND(sites, s);
    }
    return s;
}

static void on_block(unsigned cpu, void *data) {
    const block *b = data;
    (void)cpu;
    if (tracing && !in_handler) {
        SITE_ABSORB(previous, b->start);
        previous = b->last;
        blocks_run++;
    }
}

static void on_access(unsigned cpu, uint32_t info, uint64_t address, void *data) {
    (void)cpu, (void)info;
    if (tracing && !in_handler) {
        SITE_ABSORB((site *)data, address);
    }
}

static void on_amx_word(unsigned cpu, void *data) {
    (void)cpu, (void)data;
    in_handler = 1;
}

static void on_translation(uint64_t id, struct tb *tb) {
    const struct insn *first = qemu_plugin_tb_get_insn(tb, 0);
    const char *symbol = qemu_plugin_insn_symbol(first);
    (void)id;
    if (in_handler && !(symbol && strstr(symbol, "mem"))) {
        return; /* the model runs at full speed: it shares only memcpy and memset with the code under test */
    }
    block *b = malloc(sizeof * b);
    if (!b) {
        abort();
    }
    b->start = qemu_plugin_insn_vaddr(first);
    qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, NO_REGISTERS, b);
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(tb); i++) {
        struct insn *insn = qemu_plugin_tb_get_insn(tb, i);
        uint32_t word;
        memcpy(&word, qemu_plugin_insn_data(insn), sizeof word);
        b->last = site_of(insn);
        if (word >> 10 == 0x00201000 >> 10) {
            qemu_plugin_register_vcpu_insn_exec_cb(insn, on_amx_word, NO_REGISTERS, NULL);
        } else {
            qemu_plugin_register_vcpu_mem_cb(insn, on_access, NO_REGISTERS, LOADS_AND_STORES, b->last);
        }
    }
}

static void on_system_call(uint64_t id, unsigned cpu, int64_t number, uint64_t mark, uint64_t run,
                           uint64_t a3, uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8) {
    (void)id, (void)cpu, (void)a3, (void)a4, (void)a5, (void)a6, (void)a7, (void)a8;
    if (number == RT_SIGRETURN) {
        in_handler = 0;
    } else if (mark == TRACE_BEGIN) {
        tracing = 1;
        blocks_run = 0;
        previous = &outside;
    } else if (mark == TRACE_END) {
        tracing = 0;
        printf("traced %" PRIu64 "\n", blocks_run);
        sites_end_run(&sites, (unsigned)run);
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info, (void)argc, (void)argv;
    site_table = calloc(INSTRUCTIONS, sizeof * site_table);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_system_call);
    return !site_table;
}
