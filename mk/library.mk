# The library. lib/Makefile does the work, so that other targets never probe the compiler.

.PHONY: library install uninstall dist

library: ## build libamxkem, static and shared (SETS= and IMPLS= build fewer)
	@$(MAKE) --no-print-directory -f lib/Makefile library

install: library ## install the library (PREFIX=, DESTDIR=)
	@$(MAKE) --no-print-directory -f lib/Makefile install

uninstall: ## remove what `make install` put there
	@$(MAKE) --no-print-directory -f lib/Makefile uninstall

dist: ## write the source tarball, amxkem-<version>.tar.gz
	@$(MAKE) --no-print-directory -f lib/Makefile dist
