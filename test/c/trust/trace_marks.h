/* How a program tells trace_plugin.c where a run begins and ends: getpid with these as its first argument. */
#ifndef TRUST_TRACE_MARKS_H
#define TRUST_TRACE_MARKS_H

enum { TRACE_BEGIN = 0x74726163, TRACE_END };

#endif
