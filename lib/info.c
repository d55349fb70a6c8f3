/* Names, sizes and messages. */
#include "entry.h"

const char *amxkem_version(void) {
    return AMXKEM_VERSION;
}

const char *amxkem_name(const amxkem *kem) {
    return kem == NULL ? NULL : kem->name;
}

const char *amxkem_implementation(const amxkem *kem) {
    return kem == NULL ? NULL : kem->implementation;
}

size_t amxkem_size(const amxkem *kem, amxkem_item item) {
    return kem == NULL || (size_t)item >= ITEM_KINDS ? 0 : kem->sizes[item];
}

const char *amxkem_strerror(int result) {
    switch (result) {
    case AMXKEM_OK:
        return "success";
    case AMXKEM_ERROR_NULL:
        return "a required pointer is NULL";
    case AMXKEM_ERROR_LENGTH:
        return "a buffer's length is not the one that the set requires";
    case AMXKEM_ERROR_GENERATOR:
        return "the random generator failed";
    case AMXKEM_ERROR_KEY:
        return "the key is malformed";
    case AMXKEM_ERROR_COINS:
        return "these coins give no key";
    case AMXKEM_ERROR_SET:
        return "no parameter set has that name";
    case AMXKEM_ERROR_IMPLEMENTATION:
        return "the implementation asked for, by the caller or by AMXKEM_IMPLEMENTATION, "
               "is not in this library or cannot run here";
    default:
        return "unknown result";
    }
}
