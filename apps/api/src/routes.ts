import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { catalogue, describeProblem, findProblem } from "@gridsmith/problems";
import express, { type Express, type RequestHandler } from "express";
import { CONTRACTS, pathOf } from "./contracts.ts";
import { gzippedFile } from "./gzipped-file.ts";
import { openApiDocument } from "./openapi.ts";
import { operationRoute } from "./operation-route.ts";
import { Outbox } from "./outbox.ts";
import type { Pools } from "./pool.ts";
import { Refusal } from "./refusal.ts";
import type { ServerSettings } from "./settings.ts";

const VIEWER = fileURLToPath(new URL("./docs", import.meta.url));
const WEB_APP = fileURLToPath(new URL("../web", import.meta.url));
/** The frame that runs the user's programs states the rest of its policy itself. */
const SANDBOX_POLICY = "sandbox allow-scripts; frame-ancestors 'self'";

function allowOnly(methods: string): RequestHandler {
  return ({ method }) => {
    throw new Refusal(405, `this address takes ${methods}, not ${method}`, { Allow: methods });
  };
}

export function addRoutes(app: Express, settings: ServerSettings, pools: Pools): void {
  const outbox = new Outbox(settings);
  for (const contract of CONTRACTS) {
    app
      .route(pathOf(contract).replace("{id}", ":id"))
      .post(operationRoute(contract, settings, pools[contract.subject], outbox))
      .all(allowOnly("POST"));
  }

  const get = (path: string, handler: RequestHandler<{ id: string }>) =>
    app.route(path).get(handler).all(allowOnly("GET, HEAD"));
  const document = openApiDocument();
  get("/healthz", (_, response) => response.json({ status: "ok" }));
  get("/openapi.json", (_, response) => response.json(document));
  get("/v1/problems", (_, response) => response.json(catalogue.map(describeProblem)));
  get("/v1/problems/:id", ({ params }, response) =>
    response.json(describeProblem(findProblem(params.id))),
  );
  get("/docs", ({ path }, response) => {
    // The page's links are relative, so that it also works behind a proxy that adds a prefix.
    if (path.endsWith("/")) response.redirect(308, "../docs");
    else response.sendFile("index.html", { root: VIEWER });
  });
  get("/", (_, response) => response.sendFile("index.html", { root: WEB_APP }));
  for (const name of ["swagger-ui-bundle.js", "swagger-ui.css"])
    get(`/docs/${name}`, gzippedFile(join(VIEWER, name)));
  app.use("/docs", express.static(VIEWER, { index: false, redirect: false }));
  get("/sandbox.html", (_, response) => {
    response.set("Content-Security-Policy", SANDBOX_POLICY);
    response.sendFile("sandbox.html", { root: WEB_APP });
  });
  app.use(express.static(WEB_APP, { index: false, redirect: false }));
  app.use(() => {
    throw new Refusal(404, "there is no such route; /docs lists them");
  });
}
