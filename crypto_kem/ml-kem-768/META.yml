# Generated from tools/sets.py; edit that and run `make generate`.
name: ML-KEM-768
type: kem
claimed-nist-level: 3
claimed-security: IND-CCA2
length-public-key: 1184
length-secret-key: 2400
length-ciphertext: 1088
length-shared-secret: 32
nistkat-sha256: 5352539586b6c3df58be6158a6250aeff402bd73060b0a3de68850ac074c17c3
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
