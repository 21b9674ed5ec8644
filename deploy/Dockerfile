# From the repository's root: docker build -f deploy/Dockerfile -t ethnos-bot .
FROM python:3.11-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/ethnos-bot \
 && /opt/ethnos-bot/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
# For names in Chinese, Japanese, Korean and Arabic. Of these large packages, pictures use two files.
RUN apt-get update \
 && apt-get install -y --no-install-recommends fonts-noto-cjk fonts-noto-core \
 && find /usr/share/fonts -type f ! -name NotoSansCJK-Bold.ttc ! -name NotoSansArabic-Bold.ttf -delete \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/ethnos-bot /opt/ethnos-bot
# A new named volume takes this folder's owner and mode.
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin ethnos-bot \
 && install -d -o ethnos-bot -g ethnos-bot -m 700 /data
USER ethnos-bot
WORKDIR /data
VOLUME /data
ENV PATH=/opt/ethnos-bot/bin:$PATH ETHNOS_BOT_DB=/data/ethnos-bot.db
ENTRYPOINT ["ethnos-bot"]
CMD ["run"]
