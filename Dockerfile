FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[uvicorn]" \
    && rm -r /source \
    && useradd --system gamenight \
    && install --directory --owner gamenight /data
USER gamenight
ENV GAMENIGHT_DATA_DIR=/data GAMENIGHT_COMMAND="docker exec -it CONTAINER gamenight"
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["gamenight"]
CMD ["serve"]
