FROM node:24-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json .npmrc ./
COPY scripts/build-packages scripts/build-packages
RUN npm ci --omit=dev --legacy-peer-deps --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && chmod +x dist/server/main.js

FROM base AS packages
COPY package.json package-lock.json .npmrc ./
# Prisma's client names its CLI and TypeScript as optional peers, which `--omit=dev` alone would keep.
RUN npm pkg delete devDependencies workspaces \
  && npm install --omit=dev --omit=peer --ignore-scripts --no-audit --no-fund

FROM base
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 DATA_DIR=/data
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY prisma/catalogue prisma/catalogue
COPY prisma/migrations prisma/migrations
COPY docs docs
COPY package.json LICENSE ./
RUN ln -s /app/dist/server/main.js /usr/local/bin/beanbelt && install -d -o node -g node -m 700 /data

USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["beanbelt"]
