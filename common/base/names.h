/* Symbol names: any number of builds of this code can link into one program. */
#ifndef AMXKEM_BASE_NAMES_H
#define AMXKEM_BASE_NAMES_H

#define AMXKEM_PASTE(a, b) a##b
#define AMXKEM_JOIN(a, b) AMXKEM_PASTE(a, b)
#define AMXKEM_QUOTE(text) #text

/* A directory's Makefile sets AMXKEM_PREFIX to its own prefix; the library, to one for each backend. */
#ifndef AMXKEM_PREFIX
#define AMXKEM_PREFIX AMXKEM_COMMON_
#endif
#define COMMON(name) AMXKEM_JOIN(AMXKEM_PREFIX, name)

/* AMXKEM_VARIANT, a further prefix, lets the library hold one directory twice, built for different CPUs. */
#ifdef AMXKEM_VARIANT
#define SCHEME_SYMBOL(name) AMXKEM_JOIN(AMXKEM_VARIANT, name)
#else
#define SCHEME_SYMBOL(name) name
#endif

#endif
