PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet
# Two at a time, each with one core. More would need more memory than a laptop has.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist loadgroup
TORCH := $(shell grep '^torch==' requirements.txt)

.PHONY: run setup test test-full bench lint translations browser

run: .venv/installed
	$(BIN)/python manage.py serve --port $(PORT)

setup: .venv/installed
	$(BIN)/python manage.py fetch_models
	$(BIN)/python manage.py migrate --verbosity 0

test: .venv/installed-dev browser
	$(BIN)/python manage.py fetch_models
	$(PYTEST) $(TESTS)

# Adds the cluster and fault tests, and the database tests on PostgreSQL. docs/architecture.md
# lists the servers that they need.
test-full: test
	$(BIN)/python -m pytest tests/cluster
	$(BIN)/python -m tests.services sh -c 'DATABASE_URL=$$POSTGRES $(PYTEST) -m database'

# PARTS narrows it to any of: verdicts browser scale load memory. See docs/speed.md.
bench: .venv/installed-dev browser
	$(BIN)/python -m benchmarks.speed $(PARTS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Gathers new interface strings into the Korean catalogue. It needs GNU gettext.
translations: .venv/installed
	$(BIN)/python manage.py makemessages --locale ko --no-location --no-obsolete --no-wrap \
		--ignore node_modules --ignore tests

# The tests use a Chromium or Chrome that is on PATH, and failing that Playwright's own.
browser: .venv/installed-dev
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq chromium; } \
		|| $(BIN)/playwright install chromium

# On Linux the usual torch brings several gigabytes of CUDA. With no GPU, take the CPU build:
# from a wheel that pip already has, or from PyTorch's own index.
.venv/created:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv
	@command -v nvidia-smi >/dev/null \
		|| $(PIP) --no-deps --no-index $(TORCH) 2>/dev/null \
		|| $(PIP) --no-deps --index-url https://download.pytorch.org/whl/cpu $(TORCH) \
		|| echo "There is no CPU build of torch for this machine, so the usual one is installed."
	@touch $@

.venv/installed: .venv/created requirements.txt pyproject.toml package-lock.json $(wildcard */locale/*/*/*.po)
	@echo "Installing the libraries. The first time, this takes a few minutes."
	$(PIP) --editable .
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt requirements-stanza.txt
	$(PIP) -r requirements-dev.txt -r requirements-stanza.txt
	@touch $@
