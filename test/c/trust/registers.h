/* What a function leaves in the registers that its caller does not get back. */
#ifndef TRUST_REGISTERS_H
#define TRUST_REGISTERS_H

/* To be the next call after that function. It sees the registers of the implementation that it is compiled as. */
void save_registers(void);

/* Reports each saved register that differs from the latest run 0's. */
void compare_registers(unsigned run);

#endif
