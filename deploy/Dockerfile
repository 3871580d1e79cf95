# From the repository's root: docker build -f deploy/Dockerfile -t runtally:0.1.0 .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY sql sql
COPY service service
# py-rattler only downloads the embedded PostgreSQL and Redis, which the image does not run.
RUN python -m venv /opt/runtally \
    && /opt/runtally/bin/pip install --no-cache-dir -c constraints.txt . \
    && /opt/runtally/bin/pip uninstall --yes py-rattler pip

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin runtally
COPY --from=build /opt/runtally /opt/runtally
ENV PATH=/opt/runtally/bin:$PATH PYTHONUNBUFFERED=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:8000/readyz', timeout=3)"]
ENTRYPOINT ["runtally"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
