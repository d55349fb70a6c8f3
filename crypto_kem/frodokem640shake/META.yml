# Generated from tools/sets.py; edit that and run `make generate`.
name: FrodoKEM-640-SHAKE
type: kem
claimed-nist-level: 1
claimed-security: IND-CCA2
length-public-key: 9616
length-secret-key: 19888
length-ciphertext: 9720
length-shared-secret: 16
nistkat-sha256: df2b77b8e108c61d16c78a99e79f3351ab15840a690f25c1f87a8e89295e9219
principal-submitters:
  - Michael Naehrig
auxiliary-submitters:
  - Erdem Alkim
  - Joppe Bos
  - Léo Ducas
  - Karen Easterbrook
  - Brian LaMacchia
  - Patrick Longa
  - Ilya Mironov
  - Valeria Nikolaenko
  - Christopher Peikert
  - Ananth Raghunathan
  - Douglas Stebila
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
