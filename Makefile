# make          install what is needed under build/, build, and run the main job
# make test     every check
comma := ,
VERSION := $(shell sed -n 's/^__version__ = "\(.*\)"/\1/p' harness/loopcheck/__init__.py)
CFLAGS ?= -O2 -g
override CFLAGS += -std=c17 -Wall -Wextra $(if $(CI),-Werror)
ENV := build/env
ENV_READY := $(ENV)/.ready
CRITERION := build/criterion/usr
CONDA = $(or $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool)))), \
	$(error micromamba, mamba or conda is needed to install the dependencies))

.DELETE_ON_ERROR:
.PHONY: all
all: refloop harness

include reference/reference.mk harness/harness.mk oracle/oracle.mk

$(ENV_READY):
	touch $@
$(ENV)/bin/python $(ENV)/include/uv.h: | $(ENV_READY) ;
