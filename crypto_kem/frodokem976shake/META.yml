# Generated from tools/sets.py; edit that and run `make generate`.
name: FrodoKEM-976-SHAKE
type: kem
claimed-nist-level: 3
claimed-security: IND-CCA2
length-public-key: 15632
length-secret-key: 31296
length-ciphertext: 15744
length-shared-secret: 24
nistkat-sha256: 0d3d3a3ad11b69a93e72f1233b310884e97be8d16c9981bf1eb1321880cd0658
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
