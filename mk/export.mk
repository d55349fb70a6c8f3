# Writing our files into other trees. Nothing of another's is overwritten without REPLACE=1.

.PHONY: supercop pqclean vendor

EXPORT = $(PYTHON) -m tools.export $@ --dest="$(DEST)" --replace="$(REPLACE)"

supercop: ## write all implementations into SUPERCOP's tree DEST=; without DEST, the tarball to submit
	@$(EXPORT) --sets="$(SETS)" --impls="$(IMPLS)"

pqclean: ## copy all sets and common/'s folders into PQClean's tree DEST= (REPLACE=1)
	@$(EXPORT) --sets="$(SETS)" --impls="$(IMPLS)"

vendor: ## write one scheme as a flat folder (SET=, IMPL=, DEST=, NAMESPACE=)
	@$(EXPORT) --sets="$(SET)" --impls="$(IMPL)" --namespace="$(NAMESPACE)"
