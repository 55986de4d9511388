FROM python:3.11-slim

COPY . /src
# A copy made on Windows can have CRLF, with which the script would not start.
RUN pip install --no-cache-dir -c /src/constraints.txt "/src[postgres]" \
    && sed -i 's/\r$//' /src/deploy/back-off \
    && install -m 755 /src/deploy/back-off /usr/local/bin/ \
    && useradd --uid 10001 --no-create-home questbot \
    && install -d -o questbot -m 700 /data

USER 10001
WORKDIR /data
VOLUME /data
# The start period covers back-off's wait.
HEALTHCHECK --interval=60s --timeout=20s --start-period=180s --retries=3 CMD ["questbot", "health"]
CMD ["back-off", "questbot", "run"]
