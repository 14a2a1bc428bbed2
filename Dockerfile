FROM python:3.15-slim AS build
COPY requirements.txt /src/
RUN python -m venv --without-pip /opt/shortfall \
    && pip --python /opt/shortfall/bin/python install --no-cache-dir --require-hashes --only-binary :all: -r /src/requirements.txt
COPY pyproject.toml README.md /src/
# The version is read from here.
COPY charts/shortfall/Chart.yaml /src/charts/shortfall/
COPY webhook /src/webhook
RUN pip --python /opt/shortfall/bin/python install --no-cache-dir --no-deps /src

FROM python:3.15-slim
COPY --from=build /opt/shortfall /opt/shortfall
# The base image ships no bytecode, and a read-only filesystem could not cache any.
RUN python -m compileall -q /usr/local/lib/python3.15
ENV PATH=/opt/shortfall/bin:$PATH
# A number, so that runAsNonRoot can be verified.
USER 65532:65532
ENTRYPOINT ["shortfall"]
