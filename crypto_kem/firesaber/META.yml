# Generated from tools/sets.py; edit that and run `make generate`.
name: FireSaber
type: kem
claimed-nist-level: 5
claimed-security: IND-CCA2
length-public-key: 1312
length-secret-key: 3040
length-ciphertext: 1472
length-shared-secret: 32
nistkat-sha256: 937d9b2e139112e13d4093a6afe715deff476e4d578208b9e8e1809de43835cd
principal-submitters:
  - Jan-Pieter D'Anvers
auxiliary-submitters:
  - Angshuman Karmakar
  - Sujoy Sinha Roy
  - Frederik Vercauteren
implementations:
  - name: clean
    version: amxkem 0.1.0
    supported_platforms:
      - architecture: x86_64
        operating_systems: [Linux, Darwin]
        required_flags: []
      - architecture: arm_8
        operating_systems: [Linux, Darwin]
        required_flags: []
  - name: amx
    version: amxkem 0.1.0
    supported_platforms:
      - architecture: x86_64
        operating_systems: [Linux, Darwin]
        required_flags: []
      - architecture: arm_8
        operating_systems: [Linux, Darwin]
        required_flags: []
  - name: neon
    version: amxkem 0.1.0
    supported_platforms:
      - architecture: arm_8
        operating_systems: [Linux, Darwin]
        required_flags: [asimd]
  - name: avx2
    version: amxkem 0.1.0
    supported_platforms:
      - architecture: x86_64
        operating_systems: [Linux, Darwin]
        required_flags: [avx2, bmi1, bmi2, popcnt, aes, pclmulqdq]
  - name: avx512
    version: amxkem 0.1.0
    supported_platforms:
      - architecture: x86_64
        operating_systems: [Linux, Darwin]
        required_flags: [avx2, bmi1, bmi2, popcnt, aes, pclmulqdq, avx512f, avx512bw, avx512dq, avx512vl, avx512vbmi, avx512_vbmi2, avx512_vnni, vaes, vpclmulqdq, gfni]
