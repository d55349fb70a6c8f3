# Generated from tools/sets.py; edit that and run `make generate`.
name: sntrup761
type: kem
claimed-nist-level: 2
claimed-security: IND-CCA2
length-public-key: 1158
length-secret-key: 1763
length-ciphertext: 1039
length-shared-secret: 32
nistkat-sha256: afc42c3a5b10f4ef69654250097ebda9b9564570f4086744b24a6daf2bd1f89a
principal-submitters:
  - Daniel J. Bernstein
auxiliary-submitters:
  - Chitchanok Chuengsatiansup
  - Tanja Lange
  - Christine van Vredendaal
implementations:
  - name: clean
    version: amxkem 0.1.0
