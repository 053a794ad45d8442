FROM rust:1.95-bookworm AS build
WORKDIR /src
# With an explicit target, the static flag stays off the build scripts and the macros.
ENV RUSTFLAGS='-C target-feature=+crt-static'
# Dependencies get a layer of their own, which an edit to the source leaves alone.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src && echo 'fn main() {}' >src/main.rs \
 && cargo build --profile dist --locked --target "$(rustc --print host-tuple)"
COPY . .
# For `tiltyard --version`, since the build context has no repository.
ARG TILTYARD_COMMIT
# Cargo goes by dates, and the real main.rs may be older than the stand-in.
RUN target="$(rustc --print host-tuple)" \
 && touch src/main.rs \
 && cargo build --profile dist --locked --target "$target" \
 && mkdir -p /out/data \
 && cp "target/$target/dist/tiltyard" /out/

FROM scratch
COPY --from=build /out/tiltyard /usr/local/bin/tiltyard
# A fresh volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
VOLUME /data
USER 65532:65532
WORKDIR /data
# PORT, and not TILTYARD_LISTEN, so that a host which sets its own PORT is obeyed.
ENV PATH=/usr/local/bin PORT=8080 TILTYARD_STORE=/data/tiltyard.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["tiltyard", "healthcheck"]
ENTRYPOINT ["tiltyard"]
