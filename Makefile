# make          install what is needed under build/, build, and check the suite on Node and on libuv
# make test     every check
# make report   refresh results/
# make bench    measure the speed figures
comma := ,
VERSION := $(shell sed -n 's/^__version__ = "\(.*\)"/\1/p' harness/loopcheck/__init__.py)
CFLAGS ?= -O2 -g
override CFLAGS += -std=c17 -Wall -Wextra $(if $(CI),-Werror)
JOBS ?= $(shell nproc)
SUBMAKE = $(MAKE) --no-print-directory -j$(JOBS)

ENV := build/env
ENV_READY := $(ENV)/.ready
CRITERION := build/criterion/usr
CRITERION_READY := build/criterion/.ready
CONDA = $(or $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool)))), \
	$(error micromamba, mamba or conda is needed to install the dependencies))
ifeq ($(shell command -v $(firstword $(CC))),)
$(error a C compiler is needed: install gcc, or set CC)
endif

.DELETE_ON_ERROR:
.PHONY: all build clean
all:
	@$(SUBMAKE) build
	$(LOOPCHECK) run reference --runs 1 --json build/reference.json
	$(LOOPCHECK) run node --runs 1 --json build/node.json

include reference/reference.mk harness/harness.mk oracle/oracle.mk
-include harness/report.mk harness/mutants.mk harness/adapters.mk harness/bench.mk harness/install.mk
include .ci/checks.mk

build: refloop harness build/lib/libsteer.so

define create_environment
rm -rf $(@D)
$(CONDA) env create --quiet --yes --prefix $(abspath $(@D)) --file $<
touch $@
endef

$(ENV_READY): environment.yml
	$(create_environment)
$(ENV)/bin/python $(ENV)/include/uv.h: | $(ENV_READY) ;

clean:
	rm -rf build
