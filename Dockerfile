FROM python:3.11-slim AS build
COPY pyproject.toml README.md /src/
COPY webhook /src/webhook
RUN python -m venv --without-pip /opt/shortfall && pip --python /opt/shortfall/bin/python install --no-cache-dir /src

FROM python:3.11-slim
COPY --from=build /opt/shortfall /opt/shortfall
# The base image ships no bytecode, and a read-only filesystem could not cache any.
RUN python -m compileall -q /usr/local/lib/python3.11
ENV PATH=/opt/shortfall/bin:$PATH
# A number, so that runAsNonRoot can be verified.
USER 65532:65532
ENTRYPOINT ["shortfall"]
