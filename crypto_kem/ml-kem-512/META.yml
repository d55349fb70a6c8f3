# Generated from tools/sets.py; edit that and run `make generate`.
name: ML-KEM-512
type: kem
claimed-nist-level: 1
claimed-security: IND-CCA2
length-public-key: 800
length-secret-key: 1632
length-ciphertext: 768
length-shared-secret: 32
nistkat-sha256: c70041a761e01cd6426fa60e9fd6a4412c2be817386c8d0f3334898082512782
principal-submitters:
  - Peter Schwabe
auxiliary-submitters:
  - Roberto Avanzi
  - Joppe Bos
  - Léo Ducas
  - Eike Kiltz
  - Tancrède Lepoint
  - Vadim Lyubashevsky
  - John M. Schanck
  - Gregor Seiler
  - Damien Stehlé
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
