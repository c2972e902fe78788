# playgrade with every toolchain. docs/platforms.md says how to run it.
FROM docker.io/library/node:24-trixie-slim AS package
WORKDIR /source
COPY . .
RUN npm ci && mkdir /package && npm pack --pack-destination /package

FROM docker.io/library/node:24-trixie-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends default-jdk-headless python3 gcc g++ bubblewrap tini \
  && rm -rf /var/lib/apt/lists/*
COPY --from=package /package /package
RUN npm install -g /package/playgrade-*.tgz && rm -r /package && npm cache clean --force

# bubblewrap cannot start in a default container, so programs run as a user who cannot enter /course.
RUN useradd --no-create-home --shell /usr/sbin/nologin student && mkdir -m 700 /course
ENV PLAYGRADE_RUN_AS=student
WORKDIR /course/work
# tini reaps the processes that programs leave, which would count against the limit on processes.
ENTRYPOINT ["tini", "--", "playgrade"]
CMD ["doctor"]
