# Build from the repository's root: docker build -f docker/Dockerfile .
FROM python:3.11-slim-bookworm AS build
# For a GPU, give an empty value, and pip takes the usual build of torch.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN python -m venv /opt/claim-workspace
ENV PATH=/opt/claim-workspace/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements.txt .
RUN pip install ${TORCH_INDEX:+--index-url $TORCH_INDEX} "$(grep '^torch==' requirements.txt)" \
    && pip install -r requirements.txt
COPY . .
RUN pip install --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home desk \
    && install --directory --owner desk --mode 700 /data /models
COPY --from=build /opt/claim-workspace /opt/claim-workspace
ENV PATH=/opt/claim-workspace/bin:$PATH \
    CLAIM_WORKSPACE_HOME=/data \
    CLAIM_WORKSPACE_MODELS=/models
USER 10001
WORKDIR /home/desk
VOLUME ["/data", "/models"]
EXPOSE 8000
ENTRYPOINT ["claim-workspace"]
CMD ["serve", "--host", "0.0.0.0"]
