# The checks that take long, or whose result is a figure. See docs/security.md.

.PHONY: fuzz timing stack wiping coverage

fuzz: ## fuzz each family against clean for ten minutes (SET=, ARGS=--seconds=60)
	@$(PYTHON) -m tools.fuzz $(SET) $(ARGS)

timing: $(VENV)/plots.installed ## time zero against random inputs, and valid against forged ciphertexts (SET=, IMPL=)
	@$(VENV)/bin/python -m tools.timing $(SET) $(IMPL) $(ARGS)

stack: ## print the peak stack of each set and function (SET=, IMPL=)
	@$(PYTHON) -m tools.stack $(SET) $(IMPL)

wiping: ## measure what wiping costs (SET=, IMPL=)
	@$(PYTHON) -m tools.wiping $(SET) $(IMPL) $(ARGS)

coverage: ## print the line coverage of src/ and common/ (SET=, IMPL=)
	@$(PYTHON) -m tools.coverage $(SET) $(IMPL)
