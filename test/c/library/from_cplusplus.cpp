// The installed header from C++, with a lambda as the generator.
#include <amxkem.h>

#include <cstring>
#include <vector>

int main() {
    const amxkem *kem;
    if (amxkem_find(&kem, "Saber", nullptr) != AMXKEM_OK || std::strcmp(amxkem_version(), AMXKEM_VERSION) != 0) {
        return 1;
    }
    std::vector<uint8_t> pk(amxkem_size(kem, AMXKEM_PUBLIC_KEY)), sk(amxkem_size(kem, AMXKEM_SECRET_KEY));
    const amxkem_generator broken = {[](void *, uint8_t *, size_t) { return -1; }, nullptr};
    return amxkem_keypair(kem, pk.data(), pk.size(), sk.data(), sk.size(), &broken) != AMXKEM_ERROR_GENERATOR ||
           amxkem_keypair(kem, pk.data(), pk.size(), sk.data(), sk.size(), nullptr) != AMXKEM_OK;
}
