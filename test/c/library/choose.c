/* choose SET [IMPLEMENTATION] prints what lib/find.c picks from catalog.h, or "refused". */
#include <stdio.h>

#include "entry.h"

const amxkem saber_clean = {.name = "saber", .implementation = "clean"};
const amxkem saber_avx2 = {.name = "saber", .implementation = "avx2"};
const amxkem saber_avx512 = {.name = "saber", .implementation = "avx512"};
const amxkem saber_neon = {.name = "saber", .implementation = "neon"};
const amxkem saber_neon_sha3 = {.name = "saber", .implementation = "neon-sha3"};
const amxkem saber_amx = {.name = "saber", .implementation = "amx"};
const amxkem mlkem_clean = {.name = "ml-kem-768", .implementation = "clean"};
const amxkem mlkem_neon = {.name = "ml-kem-768", .implementation = "neon"};
const amxkem mlkem_neon_sha3 = {.name = "ml-kem-768", .implementation = "neon-sha3"};

int main(int argc, char **argv) {
    const amxkem *kem;
    int result = amxkem_find(&kem, argv[1], argc > 2 ? argv[2] : NULL);
    puts(result == AMXKEM_OK ? kem->implementation : "refused");
    return result != AMXKEM_OK && (result != AMXKEM_ERROR_IMPLEMENTATION || kem != NULL);
}
