FROM python:3.13-slim

COPY requirements/check.txt /source/locked.txt
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/locked.txt "/source[postgres]" \
    && rm -r /source \
    && useradd --create-home --home-dir /data tia

USER tia
VOLUME /data
ENV TIA_HOST=0.0.0.0 TIA_PORT=8410 TIA_DB=/data/tia.db
EXPOSE 8410
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8410/healthz')"]
CMD ["tia", "serve"]
